import { z } from "zod";
import { ASSIGNMENT } from "../../src/features/classroom/assignment/options.js";
import { assignmentSuggestions, findAssignment } from "../../src/features/classroom/assignment/store.js";
import {
  markButton,
  markForm,
  nextProgram,
  placeSchema,
  standingLine,
} from "../../src/features/classroom/marking/round.js";
import { markingText } from "../../src/features/classroom/marking/text.js";
import { serverOf } from "../../src/features/classroom/server.js";
import { FULL_MARKS, LONGEST_COMMENT, markOf, worthOf } from "../../src/features/classroom/student/entry.js";
import { actOn, loadHomework, markProgram, saveMark } from "../../src/features/classroom/student/store.js";
import { actOf, actSchema } from "../../src/features/classroom/student/student.js";
import { commentEmbeds } from "../../src/features/classroom/student/view.js";
import { laneFor } from "../../src/features/puzzle/lane.js";
import { type BotResponse, type Command, defineCommand } from "../../src/platform/command/command.js";
import { Refusal } from "../../src/platform/errors.js";
import { missing } from "../../src/platform/input/input.js";
import type { IntegerOption, TextOption, UserOption } from "../../src/platform/input/option.js";
import { pick } from "../../src/platform/language/language.js";
import { buttonMaker } from "../../src/platform/message/message.js";
import { unknownControl, unpackState } from "../../src/platform/message/state.js";

const STUDENT: UserOption<"student"> = {
  type: "user",
  name: "student",
  description: pick(markingText, (t) => t.student),
  required: true,
};

const SCORE: IntegerOption<"score"> = {
  type: "integer",
  name: "score",
  description: pick(markingText, (t) => t.score),
  required: true,
  min: 0,
  max: FULL_MARKS,
};

const COMMENT: TextOption<"comment"> = {
  type: "text",
  name: "comment",
  description: pick(markingText, (t) => t.comment),
  maxLength: LONGEST_COMMENT,
};

const typedSchema = z.object({ place: placeSchema, comment: z.string().optional() });

const jobSchema = z.union([
  actSchema.extend({
    score: z.number().optional(),
    comment: z.string().optional(),
    place: placeSchema.optional(),
  }),
  z.object({ serverId: z.string(), after: placeSchema }),
]);

export const markCommand: Command = defineCommand({
  name: "mark",
  description: pick(markingText, (t) => t.description),
  options: [{ ...ASSIGNMENT, required: true }, STUDENT, SCORE, COMMENT],
  example: "assignment:Week 1 student:@Ada score:85",
  isForTutors: true,

  lookUp: (_option, request) => assignmentSuggestions(request.store, serverOf(request)),

  async start(input, request) {
    const student = input.user(STUDENT) ?? missing(STUDENT);
    const mark = { score: input.integer(SCORE), comment: input.text(COMMENT) };
    const { id } = await findAssignment(
      request.store,
      serverOf(request),
      input.text(ASSIGNMENT) ?? missing(ASSIGNMENT),
    );
    return {
      kind: "job",
      job: { ...actOf(request, id, student), ...mark },
      into: "private",
      lane: laneFor(),
    };
  },

  async press({ action, state, fields }, request): Promise<BotResponse<z.output<typeof jobSchema>>> {
    const { language, store } = request;
    if (action === "mend") {
      const { place, comment } = typedSchema.parse(JSON.parse(state));
      return { kind: "form", form: markForm(place, { comment }, language) };
    }
    const place = unpackState(placeSchema, state);
    const queued = { kind: "job", into: "same", lane: laneFor() } as const;
    if (action === "begin" || action === "read" || action === "next") {
      const after = action === "read" ? ({ ...place, scope: "all" } as const) : place;
      return {
        ...queued,
        job: { serverId: serverOf(request), after },
        into: action === "next" ? "same" : "private",
      };
    }
    const act = await actOn(request, place);
    if (action === "remove") return { ...queued, job: act };
    if (action === "open") {
      const { entry } = await loadHomework(store, act);
      const handIn = entry.handIns.find(({ id }) => id === place.handInId);
      const typed = handIn && {
        score: worthOf(handIn, entry)?.toString(),
        comment: markOf(handIn, entry)?.comment,
      };
      return { kind: "form", form: markForm(place, typed ?? {}, language) };
    }
    if (action !== "save") throw unknownControl();
    const comment = fields.text(COMMENT)?.trim();
    try {
      return { ...queued, job: { ...act, score: fields.integer(SCORE), comment, place } };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const mend = buttonMaker({ command: "mark", state: JSON.stringify({ place, comment }) })(
        "mend",
        markingText[language].mend,
      );
      return { kind: "private-reply", message: { content: error.text[language], rows: [[mend]] } };
    }
  },

  worker: {
    job: jobSchema,
    async run(job, work) {
      if ("after" in job) return nextProgram(job.serverId, job.after, work);
      const { score, comment, place, ...act } = job;
      const { store, language } = work;
      const given = score === undefined ? undefined : { score, comment };
      if (place && given) {
        const marked = await markProgram(store, act, place.handInId, given);
        return nextProgram(act.serverId, place, work, `✅ ${standingLine(act.member, marked, language)}`);
      }
      const homework = await saveMark(store, act, given);
      const { mark } = homework.entry;
      const about = placeSchema.parse({ id: act.id, memberId: act.member.id });
      return {
        content: standingLine(act.member, homework, language),
        embeds: commentEmbeds(mark, language),
        rows: mark ? [[markButton(about, "remove", markingText[language].remove)]] : [],
      };
    },
  },
});

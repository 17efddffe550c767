import * as z from "zod";
import { assignmentSuggestions } from "../../src/features/classroom/assignment/store.js";
import {
  markButton,
  markForm,
  nextProgram,
  placeSchema,
  standingLine,
} from "../../src/features/classroom/marking/round.js";
import { markingText } from "../../src/features/classroom/marking/text.js";
import { queued, serverOf } from "../../src/features/classroom/request.js";
import { FULL_MARKS, LONGEST_COMMENT, markOf, worthOf } from "../../src/features/classroom/student/entry.js";
import { actOn, readAct, WORK_OPTIONS } from "../../src/features/classroom/student/options.js";
import { loadHomework, markProgram, saveMark } from "../../src/features/classroom/student/store.js";
import { actSchema } from "../../src/features/classroom/student/student.js";
import { commentEmbeds } from "../../src/features/classroom/student/view.js";
import { type BotResponse, type Command, defineCommand } from "../../src/platform/command/command.js";
import { Refusal } from "../../src/platform/errors.js";
import type { IntegerOption, TextOption } from "../../src/platform/input/option.js";
import { pick } from "../../src/platform/language/language.js";
import { buttonMaker } from "../../src/platform/message/message.js";
import { unknownControl, unpackState } from "../../src/platform/message/state.js";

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
  options: [...WORK_OPTIONS, SCORE, COMMENT],
  example: "assignment:Week 1 student:@Ada score:85",
  isForTutors: true,

  lookUp: (_option, request) => assignmentSuggestions(request.store, serverOf(request)),

  async start(input, request) {
    const mark = { score: input.integer(SCORE), comment: input.text(COMMENT) };
    return queued({ ...(await readAct(input, request)), ...mark }, "private");
  },

  async press({ action, state, fields }, request): Promise<BotResponse<z.output<typeof jobSchema>>> {
    const { language, store } = request;
    if (action === "mend") {
      const { place, comment } = typedSchema.parse(JSON.parse(state));
      return { kind: "form", form: markForm(place, { comment }, language) };
    }
    const place = unpackState(placeSchema, state);
    if (action === "begin" || action === "read" || action === "next") {
      const after = action === "read" ? ({ ...place, scope: "all" } as const) : place;
      return queued({ serverId: serverOf(request), after }, action === "next" ? "same" : "private");
    }
    const act = await actOn(request, place);
    if (action === "remove") return queued(act, "same");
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
      return queued({ ...act, score: fields.integer(SCORE), comment, place }, "same");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const button = buttonMaker({ command: "mark", state: JSON.stringify({ place, comment }) });
      const rows = [[button("mend", markingText[language].mend)]];
      return { kind: "private-reply", message: { content: error.text[language], rows } };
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

import { z } from "zod";
import { hasRevealedAt, quoteTitle } from "../../src/features/classroom/assignment/assignment.js";
import { manageText } from "../../src/features/classroom/assignment/manage-text.js";
import { nameOf } from "../../src/features/classroom/assignment/manage-view.js";
import { ASSIGNMENT, readLaterDeadline } from "../../src/features/classroom/assignment/options.js";
import { assignmentSuggestions, findAssignment } from "../../src/features/classroom/assignment/store.js";
import { clockTime } from "../../src/features/classroom/deadline/clock-time.js";
import { DUE, TIMEZONE } from "../../src/features/classroom/deadline/options.js";
import { saveTimezone } from "../../src/features/classroom/deadline/store.js";
import { timezoneSuggestions } from "../../src/features/classroom/deadline/timezone.js";
import { serverOf } from "../../src/features/classroom/server.js";
import { actOn, saveExtension } from "../../src/features/classroom/student/store.js";
import { actOf, actSchema } from "../../src/features/classroom/student/student.js";
import { laneFor } from "../../src/features/puzzle/lane.js";
import { type Command, defineCommand } from "../../src/platform/command/command.js";
import { missing } from "../../src/platform/input/input.js";
import type { UserOption } from "../../src/platform/input/option.js";
import { pick } from "../../src/platform/language/language.js";
import { buttonMaker, lines } from "../../src/platform/message/message.js";
import { packState, unknownControl, unpackState } from "../../src/platform/message/state.js";

const STUDENT: UserOption<"student"> = {
  type: "user",
  name: "student",
  description: pick(manageText, (t) => t.extension.student),
  required: true,
};

const stateSchema = z.object({ id: z.string(), memberId: z.string() });

export const extendCommand: Command = defineCommand({
  name: "extend",
  description: pick(manageText, (t) => t.extension.description),
  options: [{ ...ASSIGNMENT, required: true }, STUDENT, DUE, TIMEZONE],
  example: "assignment:Week 1 student:@Ada due:5 days",
  isForTutors: true,

  lookUp: async (option, request) =>
    option === "assignment" ? assignmentSuggestions(request.store, serverOf(request)) : timezoneSuggestions(),

  async start(input, request) {
    const student = input.user(STUDENT) ?? missing(STUDENT);
    const assignment = await findAssignment(
      request.store,
      serverOf(request),
      input.text(ASSIGNMENT) ?? missing(ASSIGNMENT),
    );
    const deadline = await readLaterDeadline(assignment, input, request);
    const wasRevealed = hasRevealedAt(assignment, request.receivedAt);
    const job = { ...actOf(request, assignment.id, student), ...deadline, wasRevealed };
    return { kind: "job", job, into: "private", lane: laneFor() };
  },

  async press({ action, state }, request) {
    if (action !== "remove") throw unknownControl();
    return {
      kind: "job",
      job: await actOn(request, unpackState(stateSchema, state)),
      into: "same",
      lane: laneFor(),
    };
  },

  worker: {
    job: actSchema.extend({
      dueAt: z.number().optional(),
      timezone: z.string().optional(),
      wasRevealed: z.boolean().optional(),
    }),
    async run({ dueAt, timezone, wasRevealed, ...act }, { store, language }) {
      const t = manageText[language];
      if (timezone) await saveTimezone(store, act.serverId, timezone);
      const assignment = await saveExtension(store, act, dueAt);
      const [name, title] = [nameOf(act.member), quoteTitle(assignment.title)];
      const own = assignment.extensions?.[act.member.id];
      if (!own) return { content: t.extension.removed(name, title) };
      const state = packState(stateSchema, { id: act.id, memberId: act.member.id });
      return {
        content: lines(t.extension.given(name, title, clockTime(own.dueAt)), wasRevealed && t.answersSeen),
        rows: [[buttonMaker({ command: "extend", state })("remove", t.extension.remove)]],
      };
    },
  },
});

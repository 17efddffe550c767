import * as z from "zod";
import { hasRevealedAt, quoteTitle } from "../../src/features/classroom/assignment/assignment.js";
import { manageText } from "../../src/features/classroom/assignment/manage-text.js";
import { nameOf } from "../../src/features/classroom/assignment/manage-view.js";
import { assignmentSuggestions, loadAssignment } from "../../src/features/classroom/assignment/store.js";
import { clockTime } from "../../src/features/classroom/deadline/clock-time.js";
import { DUE, readDeadline, TIMEZONE } from "../../src/features/classroom/deadline/options.js";
import { saveTimezone } from "../../src/features/classroom/deadline/store.js";
import { timezoneSuggestions } from "../../src/features/classroom/deadline/timezone.js";
import { queued, serverOf } from "../../src/features/classroom/request.js";
import { actOn, readAct, WORK_OPTIONS } from "../../src/features/classroom/student/options.js";
import { saveExtension } from "../../src/features/classroom/student/store.js";
import { actSchema } from "../../src/features/classroom/student/student.js";
import { type Command, defineCommand } from "../../src/platform/command/command.js";
import { pick } from "../../src/platform/language/language.js";
import { buttonMaker, lines } from "../../src/platform/message/message.js";
import { packState, unknownControl, unpackState } from "../../src/platform/message/state.js";

const stateSchema = z.object({ id: z.string(), memberId: z.string() });

export const extendCommand: Command = defineCommand({
  name: "extend",
  description: pick(manageText, (t) => t.extension.description),
  options: [...WORK_OPTIONS, DUE, TIMEZONE],
  example: "assignment:Week 1 student:@Ada due:5 days",
  isForTutors: true,

  lookUp: async (option, request) =>
    option === "assignment" ? assignmentSuggestions(request.store, serverOf(request)) : timezoneSuggestions(),

  async start(input, request) {
    const act = await readAct(input, request);
    const assignment = await loadAssignment(request.store, act);
    const deadline = await readDeadline(input, request, assignment.dueAt);
    return queued({ ...act, ...deadline, wasRevealed: hasRevealedAt(assignment, act.at) }, "private");
  },

  async press({ action, state }, request) {
    if (action !== "remove") throw unknownControl();
    return queued(await actOn(request, unpackState(stateSchema, state)), "same");
  },

  worker: {
    job: actSchema.extend({
      dueAt: z.number().optional(),
      timezone: z.string().optional(),
      wasRevealed: z.boolean().optional(),
    }),
    async run({ dueAt, timezone, wasRevealed, ...act }, { store, language }) {
      const t = manageText[language];
      const assignment = await saveExtension(store, act, dueAt);
      if (timezone) await saveTimezone(store, act.serverId, timezone);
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

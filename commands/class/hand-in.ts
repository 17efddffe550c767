import { isOpenAt } from "../../src/features/classroom/assignment/assignment.js";
import { tooLate } from "../../src/features/classroom/assignment/view.js";
import {
  giveUp,
  type HandInJob,
  handInJobSchema,
  programIn,
  receive,
} from "../../src/features/classroom/program/hand-in.js";
import { openingText } from "../../src/features/classroom/program/opening.js";
import {
  handInForm,
  handInStateSchema,
  readSent,
  typedBesideFile,
} from "../../src/features/classroom/program/options.js";
import { returnedMessage } from "../../src/features/classroom/program/view.js";
import { type Queued, queued } from "../../src/features/classroom/request.js";
import { loadHomework } from "../../src/features/classroom/student/store.js";
import { actOf } from "../../src/features/classroom/student/student.js";
import { loadClimb } from "../../src/features/practice/store.js";
import { type BotResponse, defineHandler, type Handler } from "../../src/platform/command/command.js";
import { unknownControl, unpackState } from "../../src/platform/message/state.js";

/** A student's button and form for handing in a program. */
export const handInHandler: Handler = defineHandler({
  name: "hand-in",

  async press({ action, state, fields }, request): Promise<BotResponse<HandInJob>> {
    const { id, starter, offered } = unpackState(handInStateSchema, state);
    const act = actOf(request, id);
    if (action === "send") {
      const typed = typedBesideFile(fields, offered);
      if (typed) return queued({ typed }, "private");
      const job = { ...act, handInId: request.id, sent: readSent(fields) };
      const response: Queued<HandInJob> = { ...queued(job, "private"), outlivesReply: true };
      if (typeof job.sent.source === "string") return response;
      return {
        ...response,
        withUpload: async (download) => ({ ...job, fetched: await programIn(job.sent, download) }),
      };
    }
    if (action !== "open") throw unknownControl();
    const homework = await loadHomework(request.store, act);
    if (!isOpenAt(homework.assignment, act.at)) throw tooLate(homework.assignment);
    const { code: practised } = await loadClimb(request.store, act.member.id);
    const text = await openingText(request.store, act, homework, { chosen: starter, practised });
    return { kind: "form", form: handInForm(id, text, request.language) };
  },

  worker: {
    job: handInJobSchema,
    async run(job, work) {
      if ("typed" in job) return returnedMessage(job.typed, work.language);
      if ("sent" in job) return receive(job, work);
      return (await import("../../src/features/classroom/program/verdict.js")).judge(job, work);
    },
    giveUp,
  },
});

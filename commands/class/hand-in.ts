import { isOpenAt } from "../../src/features/classroom/assignment/assignment.js";
import { loadAssignment } from "../../src/features/classroom/assignment/store.js";
import { tooLate } from "../../src/features/classroom/assignment/view.js";
import {
  giveUp,
  type HandInJob,
  handInJobSchema,
  judge,
  programIn,
  receive,
} from "../../src/features/classroom/program/hand-in.js";
import { handInForm, readSent } from "../../src/features/classroom/program/options.js";
import { actOf } from "../../src/features/classroom/student/student.js";
import { laneFor } from "../../src/features/puzzle/lane.js";
import { type BotResponse, defineHandler, type Handler } from "../../src/platform/command/command.js";
import { unknownControl } from "../../src/platform/message/state.js";

/** A student's button and form for handing in a program. */
export const handInHandler: Handler = defineHandler({
  name: "hand-in",

  async press({ action, state, fields }, request): Promise<BotResponse<HandInJob>> {
    const act = actOf(request, state);
    if (action === "send") {
      const job = { ...act, handInId: request.id, sent: readSent(fields) };
      const queued = { kind: "job", job, into: "private", lane: laneFor(), outlivesReply: true } as const;
      if (typeof job.sent.source === "string") return queued;
      return {
        ...queued,
        withUpload: async (download) => ({ ...job, fetched: await programIn(job.sent, download) }),
      };
    }
    if (action !== "open") throw unknownControl();
    const assignment = await loadAssignment(request.store, act);
    if (!isOpenAt(assignment, act.at)) throw tooLate(assignment);
    return { kind: "form", form: handInForm(state, request.language) };
  },

  worker: {
    job: handInJobSchema,
    run: (job, work) => ("sent" in job ? receive(job, work) : judge(job, work)),
    giveUp,
  },
});

import { jobSchema, roundSchema } from "../../src/features/classroom/judge-again/job.js";
import { apply, preview, skipStudent } from "../../src/features/classroom/judge-again/run.js";
import { queued, SLOW, serverOf } from "../../src/features/classroom/request.js";
import { defineHandler, type Handler } from "../../src/platform/command/command.js";
import { unknownControl, unpackState } from "../../src/platform/message/state.js";

/** A tutor's buttons for judging an assignment's programs again. */
export const judgeAgainHandler: Handler = defineHandler({
  name: "judge-again",
  isForTutors: true,

  press({ action, state }, request) {
    if (action !== "begin" && action !== "apply") throw unknownControl();
    const order = { ...unpackState(roundSchema, state), serverId: serverOf(request), at: request.receivedAt };
    return action === "apply"
      ? queued(jobSchema.parse({ ...order, kind: action }), "same", SLOW)
      : queued(jobSchema.parse({ ...order, kind: "preview", round: request.id }), "private", SLOW);
  },

  worker: {
    job: jobSchema,
    run: (job, work) => (job.kind === "apply" ? apply(job, work) : preview(job, work)),
    giveUp: skipStudent,
  },
});

import { jobSchema, roundSchema } from "../../src/features/classroom/judge-again/job.js";
import { apply, preview, skipStudent } from "../../src/features/classroom/judge-again/run.js";
import { serverOf } from "../../src/features/classroom/server.js";
import { laneFor } from "../../src/features/puzzle/lane.js";
import { defineHandler, type Handler } from "../../src/platform/command/command.js";
import { unknownControl, unpackState } from "../../src/platform/message/state.js";

/** A tutor's buttons for judging an assignment's programs again. */
export const judgeAgainHandler: Handler = defineHandler({
  name: "judge-again",
  isForTutors: true,

  press({ action, state }, request) {
    if (action !== "begin" && action !== "apply") throw unknownControl();
    const order = { ...unpackState(roundSchema, state), serverId: serverOf(request), at: request.receivedAt };
    const job = jobSchema.parse(
      action === "apply" ? { ...order, kind: action } : { ...order, kind: "preview", round: request.id },
    );
    return {
      kind: "job",
      job,
      into: action === "apply" ? "same" : "private",
      lane: laneFor({ isAlwaysSlow: true }),
    };
  },

  worker: {
    job: jobSchema,
    run: (job, work) => (job.kind === "apply" ? apply(job, work) : preview(job, work)),
    giveUp: skipStudent,
  },
});

// The worker's side of a hand-in: a quick job stores it and gives the receipt, and a heavy one judges it.

import { z } from "zod";
import { MAX_SOURCE_BYTES } from "../../../evaluator/parse/language.js";
import type { Work } from "../../../platform/command/command.js";
import { GoneError } from "../../../platform/discord/failure.js";
import type { Message } from "../../../platform/message/message.js";
import { laneFor } from "../../puzzle/lane.js";
import { PROGRAM_TASKS } from "../assignment/assignment.js";
import { actSchema } from "../student/student.js";
import { judgeProgram } from "./judge.js";
import { sentSchema } from "./options.js";
import { newProgram, programSchema } from "./program.js";
import { storeHandIn, storeScore } from "./store.js";
import { judgedMessage, receiptMessage } from "./view.js";

const sentJobSchema = actSchema.extend({ handInId: z.string(), sent: sentSchema });
const storedJobSchema = actSchema.extend({
  handInId: z.string(),
  task: z.enum(PROGRAM_TASKS),
  program: programSchema,
});

export const handInJobSchema = z.union([sentJobSchema, storedJobSchema]);

export type HandInJob = z.output<typeof handInJobSchema>;

export async function receive(
  { sent, ...job }: z.output<typeof sentJobSchema>,
  work: Work<HandInJob>,
): Promise<undefined> {
  const { source, encoding } = sent;
  const program =
    typeof source === "string"
      ? newProgram(Buffer.from(source))
      : newProgram(Buffer.concat(await work.download(source, MAX_SOURCE_BYTES)), source.name, encoding);
  const { assignment, isNew } = await storeHandIn(work.store, job, job.handInId, program);
  try {
    // On a second run the verdict may be showing already.
    if (isNew) await work.reply(receiptMessage(assignment, job.at, work.language));
  } catch (error) {
    // It is scored even where its student can no longer be told.
    if (!(error instanceof GoneError)) throw error;
  }
  await work.continueIn(laneFor({ isAlwaysSlow: true }), { ...job, task: assignment.task, program });
}

export async function judge(
  job: z.output<typeof storedJobSchema>,
  { store, language }: Work<HandInJob>,
): Promise<Message> {
  const judged = await judgeProgram(job.program, job.task);
  const homework = await storeScore(
    store,
    job,
    { id: job.handInId, at: job.at, score: judged.score },
    judged,
  );
  return judgedMessage(homework, judged, job.at, language);
}

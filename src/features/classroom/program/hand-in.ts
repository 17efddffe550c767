// The worker's side of a hand-in: a quick job stores it and gives the receipt, and `verdict.ts` judges it.

import * as z from "zod";
import { MAX_SOURCE_BYTES } from "../../../evaluator/parse/language.js";
import type { Work } from "../../../platform/command/command.js";
import { pick } from "../../../platform/language/language.js";
import type { Message } from "../../../platform/message/message.js";
import { laneFor } from "../../puzzle/lane.js";
import { loadHomework } from "../student/store.js";
import { actSchema } from "../student/student.js";
import { type Sent, sentSchema } from "./options.js";
import { newProgram, programSchema, type StudentProgram } from "./program.js";
import { loadProgram, storeHandIn, storeScore } from "./store.js";
import { programText } from "./text.js";
import { judgedMessage, receiptMessage } from "./view.js";

const sentJobSchema = actSchema.extend({
  handInId: z.string(),
  sent: sentSchema,
  /** The upload itself, where the bot could fetch it. */
  fetched: programSchema.optional(),
});
/** With its program, so that a second run shows the same verdict even where a better one has taken its place. */
export const storedJobSchema = actSchema.extend({
  handInId: z.string(),
  program: programSchema,
  /** It has its verdict, and its kind of fault is still to be found for the gradebook. */
  isScored: z.boolean().optional(),
});

export const handInJobSchema = z.union([sentJobSchema, storedJobSchema, z.object({ typed: z.string() })]);

export type HandInJob = z.output<typeof handInJobSchema>;

export async function programIn(
  { source, encoding }: Sent,
  download: Work["download"],
): Promise<StudentProgram> {
  if (typeof source === "string") return newProgram(Buffer.from(source));
  return newProgram(Buffer.concat(await download(source, MAX_SOURCE_BYTES)), source.name, encoding);
}

export async function receive(
  { sent, fetched, ...job }: z.output<typeof sentJobSchema>,
  work: Work<HandInJob>,
): Promise<undefined> {
  // On a second run the link may be dead, and the verdict may be showing already.
  const program =
    fetched ??
    (await loadProgram(work.store, job.id, job.handInId)) ??
    (await programIn(sent, work.download));
  const { assignment, isNew } = await storeHandIn(work.store, job, job.handInId, program);
  // It is scored whatever befalls the receipt, which the verdict repeats.
  if (isNew) await Promise.allSettled([work.reply(receiptMessage(assignment, job.at, work.language))]);
  await work.continueIn(laneFor({ isAlwaysSlow: true }), { ...job, program });
}

/** Leaves it to a tutor, so that no stored hand-in waits for ever. */
export async function giveUp(job: HandInJob, { store, language }: Work): Promise<Message | undefined> {
  if ("typed" in job) return undefined;
  const { entry } = await loadHomework(store, job);
  const isWaiting = entry.handIns.some(({ id, score }) => id === job.handInId && score === "waiting");
  const program = isWaiting && (await loadProgram(store, job.id, job.handInId));
  if (!program) return undefined;
  const reason = pick(programText, (t) => t.gaveUp);
  const outcome = { judged: { score: "unfollowed", reason }, program } as const;
  return judgedMessage(await storeScore(store, job, job.handInId, outcome), outcome.judged, job.at, language);
}

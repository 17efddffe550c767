// The heavy jobs about one hand-in: its verdict, and then its kind of fault.
import type * as z from "zod";
import type { Work } from "../../../platform/command/command.js";
import type { Language } from "../../../platform/language/language.js";
import type { Message } from "../../../platform/message/message.js";
import { diagnose } from "../../source/diagnose.js";
import type { SourceReport } from "../../source/report.js";
import { verdictMessage } from "../../source/view/verdict.js";
import { FULL_MARKS, type Judged } from "../student/entry.js";
import { changeEntry, loadHomework } from "../student/store.js";
import { exerciseOf } from "./exercise.js";
import type { HandInJob, storedJobSchema } from "./hand-in.js";
import { withoutHiddenCases } from "./hidden-cases.js";
import { judgeHandIn } from "./judge.js";
import { storeScore } from "./store.js";
import { judgedMessage } from "./view.js";

export async function judge(
  job: z.output<typeof storedJobSchema>,
  work: Work<HandInJob>,
): Promise<Message | undefined> {
  const { store, language } = work;
  const { assignment } = await loadHomework(store, job);
  const outcome = await judgeHandIn(job.program, await exerciseOf(store, assignment));
  const { report, judged } = outcome;
  if (job.isScored) {
    const kinds = report ? (await diagnose(report)).faults.map(({ kind }) => kind) : [];
    await changeEntry(store, job, job.member.id, (it) => ({
      ...it,
      bugs: [...new Set([...it.bugs, ...kinds])],
    }));
    return undefined;
  }
  const homework = await storeScore(store, job, job.handInId, outcome);
  // The search for a fix takes many times as long as a verdict, and nobody is waiting for it.
  if (report && judged.score !== FULL_MARKS) await work.whenIdle({ ...job, isScored: true });
  const told = withoutHiddenCases(judged);
  return judgedMessage(homework, told, job.at, language, report && toldVerdict(report, told, language));
}

function toldVerdict(
  report: SourceReport,
  { verdict, cases }: Judged,
  language: Language,
): Message | undefined {
  if (cases || !report.task.exercise) return verdictMessage(report, language);
  const shown = verdict && report.cases.find((it) => it.verdict === verdict);
  const message = shown && verdictMessage({ ...report, verdict, shown }, language);
  // The footer counts the cases that pass.
  return message && { ...message, embeds: message.embeds?.map((it) => ({ ...it, footer: undefined })) };
}

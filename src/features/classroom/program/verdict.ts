// The heavy jobs about one hand-in: its verdict, its kind of fault, and after the deadline its fix.
import type { z } from "zod";
import type { Work } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import type { Language } from "../../../platform/language/language.js";
import type { Message } from "../../../platform/message/message.js";
import { EXTENSIONS } from "../../exercise/language.js";
import { fixedFile } from "../../exercise/view/fix-file.js";
import { diagnose } from "../../source/diagnose.js";
import type { SourceReport } from "../../source/report.js";
import { diagnosisEmbeds } from "../../source/view/steps.js";
import { verdictEmbed, verdictMessage } from "../../source/view/verdict.js";
import { type Assignment, isOverAt } from "../assignment/assignment.js";
import { loadAssignments } from "../assignment/store.js";
import { FULL_MARKS, type Judged } from "../student/entry.js";
import { changeEntry, loadHomework } from "../student/store.js";
import type { Act } from "../student/student.js";
import { studentText } from "../student/text.js";
import { exerciseOf } from "./exercise.js";
import type { HandInJob, storedJobSchema } from "./hand-in.js";
import { OPEN_CASES, withoutHiddenCases } from "./hidden-cases.js";
import { judgeHandIn } from "./judge.js";
import { codeView } from "./listing.js";
import { bytesOf } from "./program.js";
import { loadProgram, storeScore } from "./store.js";
import { programText } from "./text.js";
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

export async function fixMessage(act: Act, handInId: string, work: Work): Promise<Message> {
  const { store, language } = work;
  const { assignment, entry } = await loadHomework(store, act);
  await requireOver(assignment, act.at, work);
  const program =
    entry.handIns.some(({ id }) => id === handInId) && (await loadProgram(store, act.id, handInId));
  if (!program) throw refusal(studentText, (t) => t.replaced);
  const { report } = await judgeHandIn(program, await exerciseOf(store, assignment));
  const noFault = programText[language].noFault;
  if (!report) return { content: noFault };
  const diagnosis = await diagnose(report);
  const found = diagnosisEmbeds(report, diagnosis, language);
  const sent = { bytes: bytesOf(program), encoding: program.encoding };
  const fixed = diagnosis.fix && report.language && fixedFile(diagnosis.fix, report.language, sent);
  return {
    content: found.length > 0 ? "" : noFault,
    embeds: [verdictEmbed(report, language, OPEN_CASES), ...found],
    files: fixed ? [fixed] : [],
  };
}

export async function modelMessage(act: Act, work: Work): Promise<Message> {
  const { assignment } = await loadHomework(work.store, act);
  const exercise = await exerciseOf(work.store, assignment);
  if (!exercise || assignment.task !== "exercise" || !assignment.isReleased)
    throw refusal(programText, (t) => t.notReleased);
  await requireOver(assignment, act.at, work);
  const { source, language } = exercise.solution;
  const file = { name: `model.${EXTENSIONS[language]}`, data: Buffer.from(source) };
  const { embed, files } = codeView({ title: programText[work.language].model }, source, language, file);
  return { embeds: [embed], files };
}

/** Nor may another assignment with the same model still take work. */
async function requireOver(assignment: Assignment, now: number, { store }: Work): Promise<void> {
  if (!isOverAt(assignment, now)) throw refusal(programText, (t) => t.notOver);
  const modelOf = async (it: Assignment): Promise<string | undefined> =>
    (await exerciseOf(store, it))?.solution.source;
  const model = await modelOf(assignment);
  for (const other of model ? await loadAssignments(store, assignment.serverId) : [])
    if (!isOverAt(other, now) && (await modelOf(other)) === model)
      throw refusal(programText, (t) => t.stillSet);
}

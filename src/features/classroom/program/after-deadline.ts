// What a student gets once nobody can hand in: the fix, and a released model. Only heavy jobs load this.
import type { Work } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import type { Message } from "../../../platform/message/message.js";
import { EXTENSIONS } from "../../exercise/language.js";
import { fixedFile } from "../../exercise/view/fix-file.js";
import { diagnose } from "../../source/diagnose.js";
import { diagnosisEmbeds } from "../../source/view/steps.js";
import { verdictEmbed } from "../../source/view/verdict.js";
import { type Assignment, isOverAt } from "../assignment/assignment.js";
import { loadAssignments } from "../assignment/store.js";
import { loadHomework } from "../student/store.js";
import type { Act } from "../student/student.js";
import { studentText } from "../student/text.js";
import { exerciseOf } from "./exercise.js";
import { OPEN_CASES } from "./hidden-cases.js";
import { judgeHandIn } from "./judge.js";
import { codeView } from "./listing.js";
import { bytesOf } from "./program.js";
import { loadProgram } from "./store.js";
import { programText } from "./text.js";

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

// Judge again: a preview stores what the judge now finds beside each score, and Apply puts that in its place.
import type { Work } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import type { Language } from "../../../platform/language/language.js";
import { buttonMaker, lines, type Message } from "../../../platform/message/message.js";
import { exactly, spreadsheet } from "../../../platform/message/spreadsheet.js";
import { packState } from "../../../platform/message/state.js";
import type { Store } from "../../../platform/store/store.js";
import { laneFor } from "../../puzzle/lane.js";
import { type Assignment, quoteTitle } from "../assignment/assignment.js";
import { manageText } from "../assignment/manage-text.js";
import { nameOf } from "../assignment/manage-view.js";
import { redraw } from "../assignment/post.js";
import { changeAssignment, loadAssignment, loadCopy, writeCopy } from "../assignment/store.js";
import { EXERCISES, type OwnExercise } from "../exercises/shelf.js";
import { loadProgram } from "../program/store.js";
import { versionOf } from "../shelf/shelf.js";
import { ShelfStore } from "../shelf/store.js";
import { type HandIn, type Judged, resultOf, type StudentWork, withJudged } from "../student/entry.js";
import { changeEntry, loadEntrantIds, loadEntries, loadEntry, loadStudents } from "../student/store.js";
import { studentText } from "../student/text.js";
import { type JudgeAgainJob, roundSchema } from "./job.js";
import { judgeAgainText } from "./text.js";

const PROGRESS_EVERY = 25;
const LISTED_STUDENTS = 12;

/** It loads the evaluator. */
const loadExercises = () => import("../program/exercise.js");

export async function preview(job: JudgeAgainJob, work: Work<JudgeAgainJob>): Promise<Message | undefined> {
  const { store, language } = work;
  const assignment = await loadAssignment(store, job);
  const { memberId, done, all } = await nextStudent(job, store);
  if (!memberId) return previewMessage(assignment, job, work);
  if (done % PROGRESS_EVERY === 0)
    await work.reply({ content: judgeAgainText[language].progress(done, all) });

  const { exerciseIn, exerciseOf } = await loadExercises();
  const { judgeHandIn } = await import("../program/judge.js");
  const exercise = job.version
    ? exerciseIn(await editedFile(assignment, job, store))
    : await exerciseOf(store, assignment);
  const found = new Map<string, Judged>();
  for (const { id } of (await loadEntry(store, job, memberId)).handIns) {
    const program = await loadProgram(store, job.id, id);
    if (program) found.set(id, (await judgeHandIn(program, exercise)).judged);
  }
  const proposing = eachHandIn((handIn) => {
    const judged = found.get(handIn.id);
    return judged ? { ...handIn, proposed: judged, round: job.round } : handIn;
  });
  await changeEntry(store, job, memberId, proposing);
  return goOn({ ...job, after: memberId }, work);
}

/** One student's slow program must not end the round. */
export async function skipStudent(job: JudgeAgainJob, work: Work<JudgeAgainJob>): Promise<undefined> {
  const { memberId } = await nextStudent(job, work.store);
  if (memberId && job.kind === "preview")
    await goOn({ ...job, after: memberId, skipped: job.skipped + 1 }, work);
}

async function goOn(job: JudgeAgainJob, work: Work<JudgeAgainJob>): Promise<undefined> {
  await work.continueIn(laneFor({ isAlwaysSlow: true }), job, `after-${job.after}`);
}

async function nextStudent(
  job: JudgeAgainJob,
  store: Store,
): Promise<{ memberId: string | undefined; done: number; all: number }> {
  const ids = (await loadEntrantIds(store, job)).sort();
  const done = ids.filter((id) => id <= job.after).length;
  return { memberId: ids[done], done, all: ids.length };
}

async function findOwn(assignment: Assignment, store: Store): Promise<OwnExercise | undefined> {
  if (assignment.task !== "exercise") return undefined;
  return new ShelfStore(store, EXERCISES, assignment.serverId).find(assignment.exercise);
}

async function editedFile(assignment: Assignment, { version }: JudgeAgainJob, store: Store): Promise<string> {
  const own = await findOwn(assignment, store);
  if (!own || versionOf(own) !== version) throw refusal(judgeAgainText, (t) => t.editedAgain);
  return own.file;
}

function eachHandIn(change: (handIn: HandIn) => HandIn): (entry: StudentWork) => StudentWork {
  return (entry) => ({ ...entry, handIns: entry.handIns.map(change) });
}

function accepting(round: string): (entry: StudentWork) => StudentWork {
  return eachHandIn((it) => (it.proposed && it.round === round ? withJudged(it, it.proposed) : it));
}

function scoreOf(assignment: Assignment, entry: StudentWork, language: Language): string {
  const { percent, needsMarking } = resultOf(assignment, entry);
  const parts = [percent, needsMarking ? studentText[language].needsMarking : undefined];
  return parts.filter((it) => it !== undefined).join(", ");
}

async function previewMessage(assignment: Assignment, job: JudgeAgainJob, work: Work): Promise<Message> {
  const { store, language } = work;
  const t = judgeAgainText[language];
  const [entries, students, own, copy] = await Promise.all([
    loadEntries(store, assignment),
    loadStudents(store, job.serverId),
    findOwn(assignment, store),
    loadCopy(store, assignment),
  ]);
  const changes = [...entries].flatMap(([memberId, entry]) => {
    const student = students.get(memberId);
    const scores = [entry, accepting(job.round)(entry)].map((it) => scoreOf(assignment, it, language));
    return student && scores[0] !== scores[1] ? { ...student, scores } : [];
  });
  const title = quoteTitle(assignment.title);
  const edited = !job.version && own && own.file !== copy?.file ? versionOf(own) : undefined;
  const unlisted = changes.length - LISTED_STUDENTS;
  const buttonFor = (version: string | undefined) =>
    buttonMaker({ command: "judge-again", state: packState(roundSchema, { ...job, version }) });
  const table = changes.map(({ username, name, scores }) => [username, name, ...scores].map(exactly));
  return {
    content: lines(
      changes.length > 0 ? t.changes(title, changes.length) : t.same(title),
      ...changes.slice(0, LISTED_STUDENTS).map((it) => `${nameOf(it)} ${it.scores.join(" → ")}`),
      unlisted > 0 && manageText[language].more(unlisted),
      job.skipped > 0 && t.skipped(job.skipped),
      job.version ? t.byEdited : edited && t.byCopy,
    ),
    files: unlisted > 0 ? [spreadsheet("hanoi-changes.csv", [t.columns, ...table])] : [],
    rows: [
      [buttonFor(job.version)("apply", t.apply, { style: "primary" })],
      ...(edited ? [[buttonFor(edited)("begin", t.useEdited)]] : []),
    ],
  };
}

export async function apply(job: JudgeAgainJob, work: Work): Promise<Message> {
  const { store, language } = work;
  const t = judgeAgainText[language];
  const assignment = await loadAssignment(store, job);
  const entries = await loadEntries(store, assignment);
  const rounds = [...entries.values()].map(({ handIns }) => handIns.map(({ round = "0" }) => round));
  const missed = rounds.filter((own) => own.some((round) => round !== job.round)).length;
  if (rounds.flat().some((round) => BigInt(round) > BigInt(job.round)))
    throw refusal(judgeAgainText, (t) => t.superseded);
  if (job.version) {
    const copy = await (await loadExercises()).copyOf(await editedFile(assignment, job, store));
    const changed = await changeAssignment(store, job, (it, transaction) => {
      writeCopy(transaction, it, copy);
      return { ...it, editedAt: job.at };
    });
    await redraw(changed, work);
  }
  await Promise.all(
    [...entries.keys()].map((memberId) => changeEntry(store, job, memberId, accepting(job.round))),
  );
  return { content: lines(t.applied, missed > 0 && t.missed(missed)) };
}

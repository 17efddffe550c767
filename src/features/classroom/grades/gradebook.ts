// A whole class, worked out from its entries.
import type { Store } from "../../../platform/store/store.js";
import type { Topic } from "../../questions/question.js";
import { type Assignment, forStudent, isOpenAt } from "../assignment/assignment.js";
import { loadAssignments } from "../assignment/store.js";
import { bestOf, type Judged, percentOf, type Result, resultOf, type StudentWork } from "../student/entry.js";
import { eachEntry, loadStudents } from "../student/store.js";
import type { Student } from "../student/student.js";
import { type FailedCase, mostFailedCase, worstCases } from "./failed-cases.js";
import { type AssignmentTally, averageOf, settledPercent, tallyOf } from "./tally.js";

export const STRUGGLING_BELOW = 60;

export interface GradeRow {
  readonly id: string;
  readonly student: Student;
  /** One for each assignment. */
  readonly results: readonly Result[];
  /** Closed assignments in which they did nothing. Each counts as 0 in the average. */
  readonly missed: number;
  readonly average: number | undefined;
}

/** A generated topic, or one question of a deck. */
export type GradedSubject = { readonly topic: Topic } | { readonly title: string; readonly index: number };

interface AnswerCount {
  readonly subject: GradedSubject;
  asked: number;
  right: number;
}

export interface Weakness extends AnswerCount {
  readonly percent: number;
}

export interface Gradebook {
  readonly tallies: readonly AssignmentTally[];
  readonly rows: readonly GradeRow[];
  /** Each of these four has the worst first. */
  readonly weaknesses: readonly Weakness[];
  readonly failedCases: readonly FailedCase[];
  readonly bugs: readonly { readonly kind: string; readonly students: number }[];
  readonly struggling: readonly GradeRow[];
}

/** What is kept of an assignment's entries, which are too large to hold all at once. */
interface GradeColumn {
  readonly assignment: Assignment;
  readonly results: ReadonlyMap<string, Result>;
}

export async function loadGradebook(store: Store, serverId: string, now: number): Promise<Gradebook> {
  const columns: GradeColumn[] = [];
  const answers = new Map<string, AnswerCount>();
  const failedCases: FailedCase[] = [];
  // A student counts once for a bug, however often they handed it in.
  const sufferers = new Map<string, Set<string>>();
  for (const assignment of await loadAssignments(store, serverId)) {
    const results = new Map<string, Result>();
    const questions = subjectsOf(assignment).map((subject) => countOf(answers, subject));
    const cases: Judged["cases"][] = [];
    for (const [id, entry] of await eachEntry(store, assignment)) {
      results.set(id, resultOf(assignment, entry));
      countAnswers(questions, entry);
      cases.push(bestOf(entry)?.cases);
      for (const kind of entry.bugs) sufferers.set(kind, (sufferers.get(kind) ?? new Set<string>()).add(id));
    }
    columns.push({ assignment, results });
    failedCases.push(...mostFailedCase(assignment, cases));
  }
  const students = await loadStudents(store, serverId);

  const byName = new Intl.Collator("zh", { numeric: true }).compare;
  const rows = [...students]
    .map(([id, student]) => rowOf(id, student, columns, now))
    .sort((one, other) => byName(one.student.name, other.student.name) || byName(one.id, other.id));
  return {
    tallies: columns.map(({ assignment, results }) => tallyOf(assignment, results, now)),
    rows,
    weaknesses: [...answers.values()]
      .filter(({ asked, right }) => right < asked)
      .map((count) => ({ ...count, percent: percentOf(count.right, count.asked) }))
      .sort((one, other) => one.percent - other.percent || other.asked - one.asked),
    failedCases: await worstCases(store, failedCases.toReversed()),
    bugs: [...sufferers]
      .map(([kind, ids]) => ({ kind, students: ids.size }))
      .sort((one, other) => other.students - one.students),
    struggling: rows
      .filter(({ average }) => average !== undefined && average < STRUGGLING_BELOW)
      .sort((one, other) => (one.average ?? 0) - (other.average ?? 0)),
  };
}

function rowOf(id: string, student: Student, columns: readonly GradeColumn[], now: number): GradeRow {
  const cells = columns.map(({ assignment: set, results }) => {
    const assignment = forStudent(set, id);
    const result = results.get(id) ?? resultOf(assignment);
    const isMissed = !isOpenAt(assignment, now) && result.percent === undefined && !result.isHandedIn;
    return { result, isMissed, counted: isMissed ? 0 : settledPercent(assignment, result, now) };
  });
  return {
    id,
    student,
    results: cells.map(({ result }) => result),
    missed: cells.filter(({ isMissed }) => isMissed).length,
    average: averageOf(cells.map(({ counted }) => counted)),
  };
}

/** Questions on one subject share its count. */
function countOf(counts: Map<string, AnswerCount>, subject: GradedSubject): AnswerCount {
  const key = JSON.stringify(subject);
  const count = counts.get(key) ?? { subject, asked: 0, right: 0 };
  counts.set(key, count);
  return count;
}

function countAnswers(questions: readonly AnswerCount[], { answers }: StudentWork): void {
  questions.forEach((count, index) => {
    if (answers[index]) count.asked++;
    if (answers[index]?.[1]) count.right++;
  });
}

function subjectsOf(assignment: Assignment): GradedSubject[] {
  if (assignment.task === "quiz") return assignment.slots.map(({ topic }) => ({ topic }));
  if (assignment.task !== "deck") return [];
  return Array.from({ length: assignment.length }, (_, index) => ({ title: assignment.title, index }));
}

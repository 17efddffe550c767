import { keys } from "../../../keys.js";
import { refusal } from "../../../platform/errors.js";
import { unknownControl } from "../../../platform/message/state.js";
import type { Store } from "../../../platform/store/store.js";
import { fromJson } from "../../../platform/store/transaction.js";
import type { ProgramAssignment } from "../assignment/assignment.js";
import { isOpenAt, isQuiz } from "../assignment/assignment.js";
import { tooLate } from "../assignment/view.js";
import { LONGEST_WAIT_MS, withJudged, worthKeeping } from "../student/entry.js";
import { type Homework, withHomework, writeEntry } from "../student/store.js";
import type { Act } from "../student/student.js";
import type { JudgedProgram } from "./judge.js";
import { programSchema, type StudentProgram } from "./program.js";
import { programText } from "./text.js";

/** Hand-ins skip the heavy lane's own limits, so this is what bounds one student's share of its queue. */
const MOST_WAITING = 10;

const REMEMBERED_IDS = 2 * MOST_WAITING;

/** Stores it unjudged, so that whatever befalls the judge, a tutor still has it to mark. */
export function storeHandIn(
  store: Store,
  act: Act,
  id: string,
  program: StudentProgram,
): Promise<{ assignment: ProgramAssignment; isNew: boolean }> {
  return withHomework(store, act, async ({ assignment, entry }, transaction) => {
    if (isQuiz(assignment)) throw unknownControl();
    if (entry.received.includes(id)) return { assignment, isNew: false };
    if (!isOpenAt(assignment, act.at)) throw tooLate(assignment);
    const waiting = entry.handIns.filter(
      ({ score, at }) => score === "waiting" && at > act.at - LONGEST_WAIT_MS,
    );
    if (waiting.length >= MOST_WAITING) throw refusal(programText, (t) => t.tooManyWaiting(MOST_WAITING));
    transaction.setField(keys.assignmentPrograms(act.id), id, program);
    await writeEntry(transaction, act, {
      ...entry,
      handIns: [...entry.handIns, { id, at: act.at, score: "waiting" }],
      received: [...entry.received, id].slice(-REMEMBERED_IDS),
    });
    return { assignment, isNew: true };
  });
}

export async function loadProgram(
  store: Store,
  assignmentId: string,
  handInId: string,
): Promise<StudentProgram | undefined> {
  return fromJson(programSchema, await store.hget(keys.assignmentPrograms(assignmentId), handInId));
}

export function storeScore(
  store: Store,
  act: Act,
  handInId: string,
  { judged, program }: JudgedProgram,
): Promise<Homework> {
  return withHomework(store, act, async ({ assignment, entry }, transaction) => {
    if (!entry.handIns.some(({ id }) => id === handInId)) return { assignment, entry };
    const all = entry.handIns.map((it) => (it.id === handInId ? withJudged(it, judged) : it));
    const kept = worthKeeping({ ...entry, handIns: all });
    const programs = keys.assignmentPrograms(act.id);
    transaction.setField(programs, handInId, program);
    for (const dropped of all.filter((other) => !kept.includes(other)))
      transaction.write("HDEL", programs, dropped.id);
    const scored = { ...entry, handIns: kept };
    await writeEntry(transaction, act, scored, judged.language && { language: judged.language });
    return { assignment, entry: scored };
  });
}

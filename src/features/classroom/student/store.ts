// Students, and their entries in each assignment.
import { z } from "zod";
import { keys } from "../../../keys.js";
import { refusal } from "../../../platform/errors.js";
import { isForgottenSince } from "../../../platform/store/forgetter.js";
import type { Store } from "../../../platform/store/store.js";
import { fromJson, readHash, Transaction } from "../../../platform/store/transaction.js";
import type { Address, Assignment } from "../assignment/assignment.js";
import { loadAssignments, readAssignment } from "../assignment/store.js";
import { entrySchema, NO_WORK, type StudentWork } from "./entry.js";
import { type Act, MAX_STUDENTS, type Student, studentSchema } from "./student.js";
import { studentText } from "./text.js";

/** An assignment, with what one student has done for it. */
export interface Homework {
  readonly assignment: Assignment;
  readonly entry: StudentWork;
}

export async function readHomework(transaction: Transaction, act: Act): Promise<Homework> {
  const [assignment, entry = NO_WORK, isForgotten] = await Promise.all([
    readAssignment(transaction, act),
    transaction.read(entrySchema, keys.assignmentEntries(act.id), act.member.id),
    isForgottenSince(transaction, act.member.id, act.at),
  ]);
  if (isForgotten) throw refusal(studentText, (t) => t.forgotten);
  return { assignment, entry };
}

export function loadHomework(store: Store, act: Act): Promise<Homework> {
  return Transaction.run(store, (transaction) => readHomework(transaction, act));
}

/** Also enrols the student, which is how the gradebook and `forget` find the entry. */
export async function writeEntry(
  transaction: Transaction,
  { serverId, id, member }: Act,
  entry: StudentWork,
  details: Pick<Student, "number"> = {},
): Promise<void> {
  const known = await transaction.read(studentSchema, keys.students(serverId), member.id);
  if (!known && !(await transaction.hasRoom(keys.students(serverId), MAX_STUDENTS)))
    throw refusal(studentText, (t) => t.classFull(MAX_STUDENTS));
  const assignmentIds = [...new Set(known?.assignmentIds).add(id)];
  const student: Student = {
    ...known,
    name: member.name,
    username: member.username,
    assignmentIds,
    ...details,
  };
  transaction.setField(keys.students(serverId), member.id, student);
  transaction.setField(keys.assignmentEntries(id), member.id, entry);
  transaction.write("SADD", keys.memberClasses(member.id), serverId);
}

/** Takes an assignment off a student's list. With the last of them the student goes too, unless their number is to stay. */
export async function withdraw(
  transaction: Transaction,
  { serverId, id }: Address,
  memberId: string,
  keepsNumber: boolean = true,
): Promise<void> {
  const student = await transaction.read(studentSchema, keys.students(serverId), memberId);
  const assignmentIds = student?.assignmentIds.filter((other) => other !== id) ?? [];
  if (assignmentIds.length === 0 && !(keepsNumber && student?.number))
    dropStudent(transaction, serverId, memberId);
  else transaction.setField(keys.students(serverId), memberId, { ...student, assignmentIds });
}

export function dropStudent(transaction: Transaction, serverId: string, memberId: string): void {
  transaction.write("HDEL", keys.students(serverId), memberId);
  transaction.write("SREM", keys.memberClasses(memberId), serverId);
}

export function saveStudentNumber(store: Store, act: Act, number: string | undefined): Promise<void> {
  return Transaction.run(store, async (transaction) => {
    const { entry } = await readHomework(transaction, act);
    await writeEntry(transaction, act, entry, { number });
  });
}

/** Without a score, it takes the mark away. A later mark stays, should this run again. */
export function saveMark(store: Store, act: Act, score: number | undefined): Promise<Homework> {
  return Transaction.run(store, async (transaction) => {
    const { assignment, entry } = await readHomework(transaction, act);
    if ((entry.mark?.at ?? 0) > act.at || (score === undefined && !entry.mark)) return { assignment, entry };
    const marked = { ...entry, mark: score === undefined ? undefined : { score, at: act.at } };
    if (marked.mark || (await hasTakenPart(transaction, act, entry))) {
      await writeEntry(transaction, act, marked);
    } else {
      // Or a member who was picked by mistake would stay in the gradebook, as one who misses everything.
      transaction.write("HDEL", keys.assignmentEntries(act.id), act.member.id);
      await withdraw(transaction, act, act.member.id);
    }
    return { assignment, entry: marked };
  });
}

async function hasTakenPart(
  transaction: Transaction,
  { serverId, id, member }: Act,
  { received }: StudentWork,
): Promise<boolean> {
  const [student, shown] = await Promise.all([
    transaction.read(studentSchema, keys.students(serverId), member.id),
    transaction.read(z.unknown(), keys.assignmentShown(id), member.id),
  ]);
  return received.length > 0 || shown !== undefined || student?.number !== undefined;
}

export async function loadStudent(
  store: Store,
  serverId: string,
  memberId: string,
): Promise<Student | undefined> {
  return fromJson(studentSchema, await store.hget(keys.students(serverId), memberId));
}

export function loadStudents(store: Store, serverId: string): Promise<Map<string, Student>> {
  return readHash(store, studentSchema, keys.students(serverId));
}

export function countStudents(store: Store, serverId: string): Promise<number> {
  return store.hlen(keys.students(serverId));
}

export function loadEntries(store: Store, { id }: Assignment): Promise<Map<string, StudentWork>> {
  return readHash(store, entrySchema, keys.assignmentEntries(id));
}

/** Every assignment of one server, begun or not; or, outside a server, all that they have begun anywhere. */
export async function loadAllHomework(
  store: Store,
  memberId: string,
  serverId?: string,
): Promise<Homework[]> {
  const serverIds = serverId ? [serverId] : await store.smembers(keys.memberClasses(memberId));
  const assignments = await Promise.all(serverIds.map((id) => loadAssignments(store, id)));
  const loading = assignments.flat().map(async (assignment) => {
    const stored = await store.hget(keys.assignmentEntries(assignment.id), memberId);
    return { assignment, entry: fromJson(entrySchema, stored) ?? NO_WORK };
  });
  const all = await Promise.all(loading);
  return serverId ? all : all.filter(({ entry }) => entry !== NO_WORK);
}

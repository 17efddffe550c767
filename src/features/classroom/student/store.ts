// Students, and their entries in each assignment.
import * as z from "zod";
import { keys } from "../../../keys.js";
import { refusal } from "../../../platform/errors.js";
import { isForgottenSince } from "../../../platform/store/forgetter.js";
import type { Store } from "../../../platform/store/store.js";
import { fromJson, parsedFields, readHash, Transaction } from "../../../platform/store/transaction.js";
import {
  type Address,
  type Assignment,
  forStudent,
  MAX_EXTENSIONS,
  withExtension,
} from "../assignment/assignment.js";
import { changeAssignment, loadAssignments, readAssignment } from "../assignment/store.js";
import { entrySchema, isCovered, latestMark, type Mark, NO_WORK, type StudentWork } from "./entry.js";
import { type Act, MAX_STUDENTS, type Student, studentSchema } from "./student.js";
import { studentText } from "./text.js";

/** An assignment, with one student's own deadline and what they have done for it. */
export interface Homework {
  readonly assignment: Assignment;
  readonly entry: StudentWork;
}

async function readHomework(transaction: Transaction, act: Act): Promise<Homework> {
  const [assignment, entry = NO_WORK, isForgotten] = await Promise.all([
    readAssignment(transaction, act),
    transaction.read(entrySchema, keys.assignmentEntries(act.id), act.member.id),
    isForgottenSince(transaction, act.member.id, act.at),
  ]);
  if (isForgotten) throw refusal(studentText, (t) => t.forgotten);
  return { assignment: forStudent(assignment, act.member.id), entry };
}

/** `change` runs again if the assignment or the entry changes meanwhile. */
export function withHomework<T>(
  store: Store,
  act: Act,
  change: (homework: Homework, transaction: Transaction) => Promise<T>,
): Promise<T> {
  return Transaction.run(store, async (transaction) =>
    change(await readHomework(transaction, act), transaction),
  );
}

export function loadHomework(store: Store, act: Act): Promise<Homework> {
  return withHomework(store, act, async (homework) => homework);
}

/** Also enrols the student, which is how the gradebook and `forget` find the entry. */
export async function writeEntry(
  transaction: Transaction,
  { serverId, id, member }: Act,
  entry: StudentWork,
  details: Pick<Student, "number" | "language"> = {},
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

/** It changes only what is still stored, so it brings back nothing that was deleted meanwhile. */
export function changeEntry(
  store: Store,
  { id }: Address,
  memberId: string,
  change: (entry: StudentWork) => StudentWork,
): Promise<void> {
  return Transaction.run(store, async (transaction) => {
    const entry = await transaction.read(entrySchema, keys.assignmentEntries(id), memberId);
    if (entry) transaction.setField(keys.assignmentEntries(id), memberId, change(entry));
  });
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
  return withHomework(store, act, ({ entry }, transaction) =>
    writeEntry(transaction, act, entry, { number }),
  );
}

/** Without a mark, it takes the old one away. A later mark stays, should this run again. */
export function saveMark(store: Store, act: Act, given: Omit<Mark, "at"> | undefined): Promise<Homework> {
  return withHomework(store, act, async ({ assignment, entry }, transaction) => {
    if ((entry.mark?.at ?? 0) > act.at || (!given && !entry.mark)) return { assignment, entry };
    // Correcting a score loses no words.
    const comment = given?.comment ?? latestMark(entry)?.comment;
    const mark = given && { score: given.score, comment, at: act.at };
    await writeOrWithdraw(transaction, act, assignment, { ...entry, mark });
    return { assignment, entry: { ...entry, mark } };
  });
}

/** Where the student's own mark stands for that program, it is that mark which changes. */
export function markProgram(
  store: Store,
  act: Act,
  handInId: string,
  given: Omit<Mark, "at">,
): Promise<Homework> {
  return withHomework(store, act, async ({ assignment, entry }, transaction) => {
    const handIn = entry.handIns.find(({ id }) => id === handInId);
    if (!handIn) throw refusal(studentText, (t) => t.replaced);
    if ((handIn.mark?.at ?? 0) > act.at) return { assignment, entry };
    const handIns = entry.handIns.map((it) =>
      it === handIn ? { ...it, mark: { ...given, at: act.at } } : it,
    );
    const marked =
      entry.mark && isCovered(handIn, entry)
        ? { ...entry, mark: { ...given, at: entry.mark.at } }
        : { ...entry, handIns };
    await writeEntry(transaction, act, marked);
    return { assignment, entry: marked };
  });
}

/** It enrols the student, which is how `forget` finds the extension. Without a deadline, it takes that away. */
export function saveExtension(store: Store, act: Act, dueAt: number | undefined): Promise<Assignment> {
  return changeAssignment(store, act, async (assignment, transaction) => {
    const { entry } = await readHomework(transaction, act);
    const extended = withExtension(assignment, act.member.id, dueAt, act.at);
    if (Object.keys(extended.extensions ?? {}).length > MAX_EXTENSIONS)
      throw refusal(studentText, (t) => t.tooManyExtensions(MAX_EXTENSIONS));
    await writeOrWithdraw(transaction, act, extended, entry);
    return extended;
  });
}

/** Or a member who was picked by mistake would stay in the gradebook, as one who misses everything. */
async function writeOrWithdraw(
  transaction: Transaction,
  act: Act,
  { extensions }: Assignment,
  entry: StudentWork,
): Promise<void> {
  const { serverId, id, member } = act;
  const [student, shown] = await Promise.all([
    transaction.read(studentSchema, keys.students(serverId), member.id),
    transaction.read(z.unknown(), keys.assignmentShown(id), member.id),
  ]);
  const hasTakenPart = entry.received.length > 0 || shown !== undefined || student?.number !== undefined;
  if (hasTakenPart || entry.mark || extensions?.[member.id]) return writeEntry(transaction, act, entry);
  transaction.write("HDEL", keys.assignmentEntries(id), member.id);
  await withdraw(transaction, act, member.id);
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

export function loadEntrantIds(store: Store, { id }: Address): Promise<string[]> {
  return store.hkeys(keys.assignmentEntries(id));
}

export async function loadEntry(store: Store, { id }: Address, memberId: string): Promise<StudentWork> {
  return fromJson(entrySchema, await store.hget(keys.assignmentEntries(id), memberId)) ?? NO_WORK;
}

export function loadEntries(store: Store, { id }: Assignment): Promise<Map<string, StudentWork>> {
  return readHash(store, entrySchema, keys.assignmentEntries(id));
}

/** One at a time: collecting a large class's answers after they were all held takes far longer than reading them. */
export async function eachEntry(store: Store, { id }: Assignment): Promise<Iterable<[string, StudentWork]>> {
  return parsedFields(entrySchema, await store.hgetall(keys.assignmentEntries(id)));
}

/** Every assignment of one server, begun or not; or, outside a server, all that they have begun anywhere. */
export async function loadAllHomework(
  store: Store,
  memberId: string,
  serverId?: string,
): Promise<Homework[]> {
  const serverIds = serverId ? [serverId] : await store.smembers(keys.memberClasses(memberId));
  const assignments = await Promise.all(serverIds.map((id) => loadAssignments(store, id)));
  const loading = assignments.flat().map(async (it) => ({
    assignment: forStudent(it, memberId),
    entry: await loadEntry(store, it, memberId),
  }));
  const all = await Promise.all(loading);
  return serverId ? all : all.filter(({ entry }) => entry !== NO_WORK);
}

import * as z from "zod";
import { keys } from "../../../keys.js";
import type { Suggestion } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import { tidied } from "../../../platform/language/format.js";
import { translated } from "../../../platform/language/language.js";
import type { Store } from "../../../platform/store/store.js";
import { fromJson, readHash, Transaction } from "../../../platform/store/transaction.js";
import { type TutorQuestion, tutorQuestionSchema } from "../../questions/tutor-question.js";
import { loadDeck } from "../deck/store.js";
import {
  type Address,
  type Assignment,
  assignmentSchema,
  copySchema,
  type ExerciseCopy,
  MAX_ASSIGNMENTS,
  quoteTitle,
  unusedTitle,
} from "./assignment.js";
import { assignmentText } from "./text.js";

export async function loadAssignment(store: Store, { serverId, id }: Address): Promise<Assignment> {
  return fromJson(assignmentSchema, await store.hget(keys.assignments(serverId), id)) ?? assignmentGone();
}

/** The transaction starts again if the assignment is closed, extended or deleted meanwhile. */
export async function readAssignment(
  transaction: Transaction,
  { serverId, id }: Address,
): Promise<Assignment> {
  return (await transaction.read(assignmentSchema, keys.assignments(serverId), id)) ?? assignmentGone();
}

function assignmentGone(): never {
  throw refusal(assignmentText, (t) => t.gone);
}

/** In the order in which they were set. */
export async function loadAssignments(store: Store, serverId: string): Promise<Assignment[]> {
  const assignments = await readHash(store, assignmentSchema, keys.assignments(serverId));
  return [...assignments.values()].sort((one, other) => Number(BigInt(one.id) - BigInt(other.id)));
}

/** By its id, which a picked suggestion sends, or by its title as typed. */
export async function findAssignment(store: Store, serverId: string, typed: string): Promise<Assignment> {
  const wanted = tidied(typed).toLowerCase();
  const assignments = await loadAssignments(store, serverId);
  const found = assignments.find(({ id, title }) => id === wanted || title.toLowerCase() === wanted);
  if (!found) throw refusal(assignmentText, (t) => t.unknown(quoteTitle(typed)));
  return found;
}

export async function assignmentSuggestions(store: Store, serverId: string): Promise<Suggestion[]> {
  const assignments = await loadAssignments(store, serverId);
  return assignments.toReversed().map(({ id, title }) => ({ name: title, value: id }));
}

export function requireRoom(store: Store, serverId: string): Promise<void> {
  return Transaction.run(store, (transaction) => reserveRoom(transaction, serverId));
}

async function reserveRoom(transaction: Transaction, serverId: string): Promise<void> {
  if (!(await transaction.hasRoom(keys.assignments(serverId), MAX_ASSIGNMENTS)))
    throw refusal(assignmentText, (t) => t.tooMany(MAX_ASSIGNMENTS));
}

/** It keeps a copy of its deck's questions or of its exercise, so that changing those changes nobody's score. */
export function createAssignment(store: Store, draft: Assignment, copy?: ExerciseCopy): Promise<Assignment> {
  const { id, serverId } = draft;
  return Transaction.run(store, async (transaction) => {
    const existing = await transaction.read(assignmentSchema, keys.assignments(serverId), id);
    if (existing) return existing;
    await reserveRoom(transaction, serverId);
    const assignment = { ...draft, title: await ownTitle(store, draft) };
    if (assignment.task === "deck") {
      const deck = await loadDeck(store, serverId, assignment.deck);
      const questions = deck.questions.slice(0, assignment.length);
      // The deck may have been replaced by a shorter one while the job waited.
      assignment.length = questions.length;
      transaction.write("SET", keys.assignmentDeck(id), JSON.stringify(questions));
    }
    if (copy) writeCopy(transaction, assignment, copy);
    transaction.setField(keys.assignments(serverId), id, assignment);
    return assignment;
  });
}

export async function loadAssignedQuestions(store: Store, { id }: Assignment): Promise<TutorQuestion[]> {
  return fromJson(z.array(tutorQuestionSchema), await store.get(keys.assignmentDeck(id))) ?? assignmentGone();
}

export async function loadCopy(store: Store, { id, task }: Assignment): Promise<ExerciseCopy | undefined> {
  if (task !== "exercise") return undefined;
  return fromJson(copySchema, await store.get(keys.assignmentExercise(id))) ?? assignmentGone();
}

export function writeCopy(transaction: Transaction, { id }: Address, copy: ExerciseCopy): void {
  transaction.write("SET", keys.assignmentExercise(id), JSON.stringify(copy));
}

export function changeAssignment(
  store: Store,
  address: Address,
  change: (assignment: Assignment, transaction: Transaction) => Assignment | Promise<Assignment>,
): Promise<Assignment> {
  return Transaction.run(store, async (transaction) => {
    const changed = await change(await readAssignment(transaction, address), transaction);
    transaction.setField(keys.assignments(address.serverId), address.id, changed);
    return changed;
  });
}

/** A statement that is given takes the place of those in both languages. */
export function correctAssignment(
  store: Store,
  address: Address,
  { title, statement, at }: { title: string; statement?: string | undefined; at: number },
): Promise<Assignment> {
  return changeAssignment(store, address, async (assignment, transaction) => {
    if (at < (assignment.editedAt ?? 0)) return assignment;
    const copy = await loadCopy(store, assignment);
    if (copy && statement && !Object.values(copy.statement).some((it) => it.trim() === statement))
      writeCopy(transaction, address, { ...copy, statement: translated(statement, statement) });
    return { ...assignment, title: await ownTitle(store, { ...assignment, title }), editedAt: at };
  });
}

async function ownTitle(store: Store, { serverId, id, title }: Assignment): Promise<string> {
  const others = (await loadAssignments(store, serverId)).flatMap((it) => (it.id === id ? [] : it.title));
  return unusedTitle(title, others);
}

// Deleting: an assignment, a student, or a whole class.
import { keys } from "../../keys.js";
import type { Forgetter } from "../../platform/store/forgetter.js";
import type { Store } from "../../platform/store/store.js";
import { Transaction } from "../../platform/store/transaction.js";
import { type Address, type Assignment, assignmentSchema, withExtension } from "./assignment/assignment.js";
import { entrySchema } from "./student/entry.js";
import { dropStudent, withdraw } from "./student/store.js";
import { studentSchema } from "./student/student.js";

/** Gives what it deleted, unless that had gone already. With `clearsStudents`, a number alone keeps nobody in the gradebook. */
export function deleteAssignment(
  store: Store,
  { serverId, id }: Address,
  clearsStudents: boolean = false,
): Promise<Assignment | undefined> {
  return Transaction.run(store, async (transaction) => {
    const assignment = await transaction.read(assignmentSchema, keys.assignments(serverId), id);
    if (!assignment) return undefined;
    const affected = await transaction.fields(
      clearsStudents ? keys.students(serverId) : keys.assignmentEntries(id),
    );
    await Promise.all(
      affected.map((memberId) => withdraw(transaction, { serverId, id }, memberId, !clearsStudents)),
    );
    dropAssignment(transaction, { serverId, id });
    transaction.makesRoom();
    return assignment;
  });
}

export const forgetClasses: Forgetter = {
  async member(transaction, memberId) {
    for (const serverId of await transaction.store.smembers(keys.memberClasses(memberId))) {
      const student = await transaction.read(studentSchema, keys.students(serverId), memberId);
      for (const id of student?.assignmentIds ?? []) await dropEntry(transaction, { serverId, id }, memberId);
      dropStudent(transaction, serverId, memberId);
    }
  },

  async server(transaction, serverId) {
    for (const id of await transaction.fields(keys.assignments(serverId)))
      dropAssignment(transaction, { serverId, id });
    for (const memberId of await transaction.fields(keys.students(serverId)))
      dropStudent(transaction, serverId, memberId);
    const settings = [keys.decks, keys.exercises, keys.tutorRole, keys.timezone];
    transaction.write("DEL", ...settings.map((key) => key(serverId)));
  },
};

function dropAssignment(transaction: Transaction, { serverId, id }: Address): void {
  const parts = [
    keys.assignmentDeck,
    keys.assignmentExercise,
    keys.assignmentEntries,
    keys.assignmentShown,
    keys.assignmentPrograms,
  ];
  transaction.write("HDEL", keys.assignments(serverId), id);
  transaction.write("DEL", ...parts.map((key) => key(id)));
}

async function dropEntry(
  transaction: Transaction,
  { serverId, id }: Address,
  memberId: string,
): Promise<void> {
  const assignment = await transaction.read(assignmentSchema, keys.assignments(serverId), id);
  if (assignment?.extensions?.[memberId]) {
    const without = withExtension(assignment, memberId, undefined, Infinity);
    transaction.setField(keys.assignments(serverId), id, without);
  }
  const entry = await transaction.read(entrySchema, keys.assignmentEntries(id), memberId);
  for (const handIn of entry?.handIns ?? [])
    transaction.write("HDEL", keys.assignmentPrograms(id), handIn.id);
  transaction.write("HDEL", keys.assignmentEntries(id), memberId);
  transaction.write("HDEL", keys.assignmentShown(id), memberId);
}

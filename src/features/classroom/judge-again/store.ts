import { keys } from "../../../keys.js";
import type { Store } from "../../../platform/store/store.js";
import { Transaction } from "../../../platform/store/transaction.js";
import type { Address } from "../assignment/assignment.js";
import { entrySchema, type HandIn } from "../student/entry.js";

/** It changes only what is still stored, so it brings back nothing that was deleted meanwhile. */
export function changeHandIns(
  store: Store,
  { id }: Address,
  memberId: string,
  change: (handIn: HandIn) => HandIn,
): Promise<void> {
  return Transaction.run(store, async (transaction) => {
    const entry = await transaction.read(entrySchema, keys.assignmentEntries(id), memberId);
    if (entry)
      transaction.setField(keys.assignmentEntries(id), memberId, {
        ...entry,
        handIns: entry.handIns.map(change),
      });
  });
}

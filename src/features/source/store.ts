// A fix is kept with its program, since a second search may run out of time where the first promised one.
import { createHash } from "node:crypto";
import * as z from "zod";
import { keys } from "../../keys.js";
import type { Store } from "../../platform/store/store.js";
import { fromJson, Transaction } from "../../platform/store/transaction.js";
import type { FaultKind } from "../exercise/repair/fix.js";
import { faultText } from "../exercise/view/fix-text.js";
import { diagnose } from "./diagnose.js";
import type { Diagnosis, SourceReport } from "./report.js";

const kindSchema = z.custom<FaultKind>((kind) => Object.hasOwn(faultText.en.kinds, `${kind}`));
const fixSchema = z.object({
  /** A hash of the program that it mends, which another may have replaced. */
  mends: z.string(),
  source: z.string(),
  faults: z.array(z.object({ line: z.number(), kind: kindSchema })).readonly(),
});
const holderSchema = z.object({ fix: fixSchema.optional().catch(undefined) });

export function wherePasted(memberId: string, id: string): [key: string, field: string] {
  return [keys.pastes(memberId), id];
}

/** `key` and `field` hold the program as JSON. The fix joins it there, and so expires and is forgotten with it. */
export async function keptDiagnosis(
  report: SourceReport,
  store: Store,
  key: string,
  field: string,
): Promise<Diagnosis> {
  const mends = createHash("sha256").update(report.source).digest("base64url");
  const kept = fromJson(holderSchema, await store.hget(key, field))?.fix;
  if (kept?.mends === mends) return { faults: kept.faults, fix: kept };
  const diagnosis = await diagnose(report);
  if (diagnosis.fix)
    await Transaction.run(store, async (transaction) => {
      const holder = await transaction.read(z.looseObject({}), key, field);
      if (holder) transaction.setField(key, field, { ...holder, fix: { ...diagnosis.fix, mends } });
    });
  return diagnosis;
}

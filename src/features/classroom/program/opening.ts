import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import type { Store } from "../../../platform/store/store.js";
import { loadCopy } from "../assignment/store.js";
import { type Homework, loadStudent } from "../student/store.js";
import type { Act } from "../student/student.js";
import { sourceOf } from "./program.js";
import { loadProgram } from "./store.js";

/** What Hand in opens with: the starter that was chosen, their last program, or the starter in their language. */
export async function openingText(
  store: Store,
  act: Act,
  { assignment, entry }: Homework,
  { chosen, practised }: Record<"chosen" | "practised", SourceLanguage | undefined>,
): Promise<string | undefined> {
  const last = chosen ? undefined : entry.handIns.at(-1);
  const program = last && (await loadProgram(store, act.id, last.id));
  if (program) return sourceOf(program);
  const { starters = {} } = (await loadCopy(store, assignment)) ?? {};
  const language = chosen ?? (await loadStudent(store, act.serverId, act.member.id))?.language ?? practised;
  return (language && starters[language]) ?? Object.values(starters)[0];
}

// Draws from the questions that listings/bank.ts made during the build.
import { createRequire } from "node:module";
import type { Maker, QuestionDraft } from "./draft.js";

export type Bank = Readonly<
  Record<"output" | "stack" | "return" | "missing" | "recurrence", QuestionDraft[]>
>;

export function banked(topic: keyof Bank): Maker {
  return (random, level) => {
    const bank: Bank = createRequire(import.meta.url)(`#questions/${level}`);
    return random.pick(bank[topic]);
  };
}

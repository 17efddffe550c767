import { formatNumber, tidied } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { codeBlock, lines } from "../../../platform/message/message.js";
import { mismatchText } from "../mismatch-text.js";
import { readingText } from "../reading-text.js";
import type { Contradiction } from "../report.js";

const LONGEST_STACK = 60;

export function contradictionLines(fault: Contradiction, language: Language): string {
  const t = mismatchText[language];
  const line = readingText[language].at(fault.line);
  if (fault.kind === "state") {
    const shown = fault.actual ? t.state(line, towers(fault.printed), towers(fault.actual)) : t.see(line);
    return lines(shown, fault.cause && t.stateCauses[fault.cause]);
  }
  const [printed, actual] = [fault.printed.slice(0, LONGEST_STACK), formatNumber(fault.actual, language)];
  const shown = fault.cause === "missing" ? t.see(line) : t[fault.kind](line, printed, actual);
  return lines(shown, fault.cause && t.counterCauses[fault.cause]);
}

function towers(state: string): string {
  const stacks = state.split("\n").map(tidied);
  return codeBlock(
    stacks.map((it) => (it.length > LONGEST_STACK ? `${it.slice(0, LONGEST_STACK)}…` : it)).join("\n"),
  );
}

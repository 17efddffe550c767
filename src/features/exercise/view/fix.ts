// A student's faulty and mended lines in a message.
import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import type { Language } from "../../../platform/language/language.js";
import { codeBlock, lines } from "../../../platform/message/message.js";
import type { Fault, Fix } from "../repair/fix.js";
import { codeLines, safeLine } from "./code.js";
import { faultText } from "./fix-text.js";

const MOST_FAULTS = 6;
const MOST_ROWS = 20;

/** Each faulty line with its number, and why it is wrong. It does not say what to write. */
export function faultLines(
  source: string,
  faults: readonly Fault[],
  sourceLanguage: SourceLanguage,
  language: Language,
): string {
  const t = faultText[language];
  const code = codeLines(source);
  const shown = faults.slice(0, MOST_FAULTS);
  const quoted = ({ line }: Fault): string =>
    lines(t.line(line), codeBlock(safeLine(code[line - 1]?.trim() || " "), sourceLanguage));
  const kinds = [...new Set(shown.map(({ kind }) => kind))];
  return lines(
    ...kinds.flatMap((kind) => [...shown.filter((it) => it.kind === kind).map(quoted), t.kinds[kind][1]]),
  );
}

/** The lines that differ, as `-` and `+`, each with its number and indentation, between their neighbours. */
export function fixLines(source: string, fix: Pick<Fix, "source">, language: Language): string {
  const rows = compared(codeLines(source), codeLines(fix.source)).filter(({ text }) => text !== "");
  const isNear = (index: number): boolean =>
    rows.slice(Math.max(0, index - 1), index + 2).some(({ sign }) => sign !== " ");
  const digits = String(rows.findLast((_, index) => isNear(index))?.number).length;
  const texts = rows.flatMap(({ sign, number, text }, index) => {
    if (isNear(index)) return `${sign}${String(number).padStart(digits)} ${safeLine(text)}`;
    return index > 0 && isNear(index - 1) && rows.slice(index).some((it) => it.sign !== " ") ? " …" : [];
  });
  const block = codeBlock(texts.slice(0, MOST_ROWS).join("\n"), "diff");
  return lines(block, texts.length > MOST_ROWS && faultText[language].more);
}

interface Row {
  readonly sign: "-" | "+" | " ";
  /** In the mended program, but for a line that is taken out. */
  readonly number: number;
  readonly text: string;
}

/** A fix is small, so after each difference the two texts soon agree again. */
function compared(before: readonly string[], after: readonly string[]): Row[] {
  const rows: Row[] = [];
  let [old, now] = [0, 0];
  while (old < before.length || now < after.length) {
    const [removed, added] = nearestAgreement((x, y) => before[old + x] === after[now + y]);
    for (const text of before.slice(old, old + removed)) rows.push({ sign: "-", number: ++old, text });
    for (const text of after.slice(now, now + added)) rows.push({ sign: "+", number: ++now, text });
    rows.push({ sign: " ", number: ++now, text: before[old++] ?? "" });
  }
  return rows;
}

/** The fewest lines to skip on each side. Past their ends, the two texts agree. */
function nearestAgreement(agree: (removed: number, added: number) => boolean): [number, number] {
  for (let skipped = 0; ; skipped++)
    for (let removed = skipped; removed >= 0; removed--)
      if (agree(removed, skipped - removed)) return [removed, skipped - removed];
}

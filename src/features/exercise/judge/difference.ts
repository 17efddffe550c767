// Compares two texts as online judges do.
import { halfWidth } from "../../../platform/input/whole-number.js";

export interface Difference {
  readonly expected: string;
  readonly got: string;
  /** Where they first differ, both from 0. */
  readonly line: number;
  readonly column: number;
}

/** Without the spaces at their ends, or the empty lines at the end. */
export function linesOf(text: string): string[] {
  const kept = text.trimEnd();
  return kept ? kept.split("\n").map((line) => line.trimEnd()) : [];
}

export function differenceOf(expected: string, got: string): Difference | undefined {
  const [due, given] = [linesOf(expected), linesOf(got)];
  const line = firstUnlike(due, given);
  if (line < 0) return undefined;
  const column = Math.max(0, firstUnlike([...(due[line] ?? "")], [...(given[line] ?? "")]));
  return { expected: due.join("\n"), got: given.join("\n"), line, column };
}

function firstUnlike(one: readonly string[], other: readonly string[]): number {
  const [longer, shorter] = one.length < other.length ? [other, one] : [one, other];
  return longer.findIndex((item, index) => item !== shorter[index]);
}

/** The first line that differs in more than its form, for a wrong answer whose form is wrong too. */
export function differenceInSubstance(expected: string, got: string): Difference | undefined {
  const [due, given] = [linesOf(expected), linesOf(got)];
  const first = differenceOf(expected, got);
  const line = firstUnlike(due.map(squeezed), given.map(squeezed));
  if (!first || line <= first.line) return first;
  return { ...first, line, column: differenceOf(due[line] ?? "", given[line] ?? "")?.column ?? 0 };
}

/** In lower case and half width, with every other character in its place. */
export function plain(text: string): string {
  return halfWidth(text).replaceAll("。", ".").toLowerCase();
}

function squeezed(text: string): string {
  return plain(text).replace(/\s+/g, "");
}

/** Whether they differ at most in spacing, letter case and full-width marks. `1 23` is not `12 3`. */
export function areAlike(one: string, other: string): boolean {
  if (squeezed(one) !== squeezed(other)) return false;
  const [some, others] = [gapsInNumbers(one), gapsInNumbers(other)];
  return [...some].every((gap) => others.has(gap)) || [...others].every((gap) => some.has(gap));
}

function gapsInNumbers(text: string): Set<number> {
  const gaps = new Set<number>();
  let [offset, previous] = [0, ""];
  for (const word of plain(text).split(/\s+/)) {
    if (/\d/.test(previous.slice(-1)) && /^\d/.test(word)) gaps.add(offset);
    offset += word.length;
    previous = word;
  }
  return gaps;
}

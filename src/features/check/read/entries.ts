// What a text is cut into. Every character belongs to a move, a state or a note.
import type { Peg, Trip } from "../../../hanoi/puzzle.js";
import { halfWidth } from "../../../platform/input/whole-number.js";

/** A stretch of the text, as it was written. */
export interface TextPage {
  readonly text: string;
  readonly firstLine: number;
  /** How many characters come before it. */
  readonly offset: number;
}

export interface TextPlace {
  readonly page: TextPage;
  readonly start: number;
  readonly end: number;
}

/** A class, since V8 would allocate every literal as long-lived once it saw a run's opening survive. */
export class MoveEntry implements TextPlace, Trip {
  readonly kind = "move";

  /** `disk` and `step` are the numbers that were printed with it. */
  constructor(
    readonly page: TextPage,
    readonly start: number,
    readonly end: number,
    readonly from: Peg,
    readonly to: Peg,
    readonly disk: number | undefined,
    readonly step: number | undefined,
  ) {}
}

export interface PrintedStack {
  readonly name: string | undefined;
  readonly disks: readonly string[];
}

export interface StateEntry extends TextPlace {
  readonly kind: "state";
  readonly stacks: readonly PrintedStack[];
}

/** Prompts, headings, totals, debugging lines and blank lines. */
export interface Note extends TextPlace {
  readonly kind: "note";
  readonly text: string;
}

export type Entry = MoveEntry | StateEntry | Note;

/** A line as it was written; of a very long one, only the part that matters. */
export interface QuotedLine {
  readonly number: number;
  readonly text: string;
}

const LONGEST_LINE = 100;

export const isMove = (entry: Entry): entry is MoveEntry => entry.kind === "move";
export const isState = (entry: Entry): entry is StateEntry => entry.kind === "state";
export const isNote = (entry: Entry): entry is Note => entry.kind === "note";

export function lineOf({ page, start, end }: TextPlace): QuotedLine {
  const { text } = page;
  // A list on one line has no line break for a long way in either direction.
  const nearStart = Math.max(0, start - LONGEST_LINE);
  const lineStart = nearStart + text.slice(nearStart, start).lastIndexOf("\n") + 1;
  const lineEnd = start + `${text.slice(start, start + LONGEST_LINE)}\n`.indexOf("\n");
  const isShort = lineEnd - lineStart < LONGEST_LINE;
  const shown = isShort ? text.slice(lineStart, lineEnd) : text.slice(start, Math.min(end, lineEnd));
  return { number: page.firstLine + lineBreaksIn(text, start), text: shown.trim() };
}

export function lineBreaksIn(text: string, end: number): number {
  let count = 0;
  for (let index = text.indexOf("\n"); index >= 0 && index < end; index = text.indexOf("\n", index + 1))
    count++;
  return count;
}

export function noteOf({ page, start, end }: TextPlace): Note {
  return { kind: "note", page, start, end, text: halfWidth(page.text.slice(start, end)) };
}

/** A note for each line, or part of one, that has a letter or a digit, and an empty one for a blank or ruled line. */
export function linesOf({ page, start, text }: Note): Note[] {
  return [...text.matchAll(/(?<![^\n])[^\n]*/g)].flatMap(({ 0: piece, index }): Note[] => {
    const [hasWords, end] = [/[\p{L}\d]/u.test(piece), index + piece.length];
    const note = {
      kind: "note",
      page,
      start: start + index,
      end: start + end,
      text: hasWords ? piece : "",
    } as const;
    return hasWords || (index > 0 && end < text.length) ? [note] : [];
  });
}

export function linesIn(text: string, start: number = 0): Note[] {
  return linesOf(noteOf(restOf(text, start)));
}

export function restOf(text: string, start: number): TextPlace {
  return { page: { text, firstLine: 1, offset: 0 }, start, end: text.length };
}

/** The same for all lines that one print statement wrote. */
export function wordingOf(line: string, pegs: readonly string[] = []): string {
  const unnamed = line.replace(/[a-z]+|\p{L}/giu, (word) => (pegs.includes(word) ? "#" : word));
  const singular = unnamed.replace(/(?<=\w{3})s\b/g, "");
  return singular.replace(/\d+/g, "#").replace(/\s+/g, " ").trim();
}

/** Finds the peg that a printed name stands for, in either case. */
export function pegFinder(order: readonly string[]): (name: string) => Peg | undefined {
  const lower = order.map((name) => name.toLowerCase());
  return (name) => {
    // For a handful of names, a plain loop is quicker than hashing each printed one.
    for (let peg = 0; peg < order.length; peg++) if (order[peg] === name) return peg;
    const peg = lower.indexOf(name.toLowerCase());
    return peg < 0 ? undefined : peg;
  };
}

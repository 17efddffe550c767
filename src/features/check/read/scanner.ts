// Cuts a text of any size into entries, by running the inferred patterns over it once, piece by piece.
import { MAX_DISKS, type Peg } from "../../../hanoi/puzzle.js";
import { halfWidth } from "../../../platform/input/whole-number.js";
import { quote } from "../../../platform/language/format.js";
import { Doubt } from "../doubt.js";
import { FROM_WORDS, TRACE } from "../infer/lexicon.js";
import type { Field } from "../infer/move-format.js";
import type { Reading } from "../infer/readings.js";
import { TALLEST_STACK } from "../infer/state-layouts.js";
import type { CheckTask } from "../report.js";
import {
  type Entry,
  lineBreaksIn,
  lineOf,
  MoveEntry,
  type Note,
  type PrintedStack,
  pegFinder,
  type TextPage,
  type TextPlace,
} from "./entries.js";

/** Longer than any one move or stack, so that none is cut in two. */
const HELD_BACK = 4096;
/** For the patterns to look behind, and for quoting a line. */
const KEPT_BEHIND = 200;

/** Without a word, a number or a line to itself, a gap is only what separates two moves. */
const SAYS_SOMETHING = /[\p{L}\d]|\n[^\n]*\n/u;
const FROM = new RegExp(`(?<![a-z])(?:${[...FROM_WORDS].join("|")})(?![a-z]).{0,12}$`);
const ENDS_IN_DISK = /\bdis[ck] #?(\d{1,5})[a-z :]*$/i;

export class Scanner {
  private readonly pattern: RegExp;
  /** Two for a field where moves have two wordings, of which a match fills one. */
  private readonly groups: Readonly<Record<Field, readonly number[]>>;
  private readonly findPeg: (name: string) => Peg | undefined;
  private readonly skip: RegExp;
  private page: TextPage = { text: "", firstLine: 1, offset: 0 };
  /** The page, with full-width characters as ASCII and drawn disks as numbers, and still of the same length. */
  private text = "";
  /** Where each disk went last. */
  private readonly places = new Map<number, Peg>();
  private position = 0;
  private note: Note | undefined;
  private separator = "\n";
  private state: (TextPlace & { stacks: PrintedStack[] }) | undefined;

  constructor(
    private readonly reading: Reading,
    private readonly task: CheckTask,
    private readonly take: (entry: Entry) => void,
  ) {
    const { moves, states, trace } = reading;
    this.pattern = new RegExp([trace, states?.pattern, moves?.pattern].filter(Boolean).join("|"), "gim");
    const groupsOf = (field: Field): number[] =>
      moves?.fields.flatMap((it, index) => (it === field ? index + (states ? 3 : 1) : [])) ?? [];
    this.groups = {
      from: groupsOf("from"),
      to: groupsOf("to"),
      disk: groupsOf("disk"),
      step: groupsOf("step"),
    };
    this.findPeg = pegFinder(reading.pegs.order);
    this.skip = new RegExp(String.raw`^(?:\s*\S+(?!\S)){${states ? 0 : (moves?.wordsBefore ?? 0)}}`);
  }

  push(piece: string, isLast: boolean): void {
    const { pattern, groups } = this;
    this.turnPage(piece);
    const { text } = this;
    const limit = isLast ? text.length : text.length - HELD_BACK;
    pattern.lastIndex = this.position || (this.skip.exec(text)?.[0].length ?? 0);
    for (let match = pattern.exec(text); match && match.index <= limit; match = pattern.exec(text)) {
      const to = fieldIn(match, groups.to);
      if (to === undefined ? this.isNoStack(match) : this.isAnnouncement(match)) continue;
      this.passGap(match.index);
      this.position = pattern.lastIndex;
      if (to === undefined) this.readStacks(match);
      else this.readMove(match, to);
    }

    if (isLast) this.endState();
    if (isLast) this.passGap(limit);
    else if (limit - this.position > HELD_BACK) this.passGap(this.lineStartNear(limit));
  }

  private readMove(match: RegExpExecArray, target: string): void {
    const { groups, page, position: end } = this;
    const start = match.index;
    const source = fieldIn(match, groups.from);
    const disk = numberIn(match, groups.disk) ?? this.diskBefore(start);
    const to = this.pegNamed(target, start);
    const from = source === undefined ? this.lift(disk ?? 0, to) : this.pegNamed(source, start);
    this.endState();
    this.take(new MoveEntry(page, start, end, from, to, disk, numberIn(match, groups.step)));
  }

  /** In "Move disk 1 to C", a disk leaves the peg that it last went to. */
  private lift(disk: number, to: Peg): Peg {
    const from = this.places.get(disk) ?? this.task.from;
    if (disk <= MAX_DISKS) this.places.set(disk, to);
    return from;
  }

  private readStacks({ 0: text, 1: label, 2: list = "", index: start }: RegExpExecArray): void {
    const { states } = this.reading;
    const name = label || undefined;
    const stacks = (states?.split(list) ?? []).map((disks) => ({ name, disks }));
    if (stacks.some(({ disks }) => disks.length >= TALLEST_STACK))
      throw new Doubt((t) => t.tooTall(TALLEST_STACK));
    if (states?.isWhole && stacks.every(({ disks }) => disks.length === 0)) return;
    if (name && this.state?.stacks.some((it) => it.name === name)) this.endState();
    // A drawing is quoted by its first row with a disk.
    const shown = start + (states?.isWhole ? text.search(/[1-9]|$/) : 0);
    this.state ??= { page: this.page, start: shown, end: this.position, stacks: [] };
    this.state.stacks.push(...stacks);
    if (this.state.stacks.length >= this.task.pegs) this.endState();
  }

  private endState(): void {
    const { state } = this;
    this.state = undefined;
    if (state) this.take({ kind: "state", ...state });
  }

  /** Where only some moves name their disk, the number stands outside the pattern that all of them share. */
  private diskBefore(start: number): number | undefined {
    const { note } = this;
    const digits =
      note?.end === start && note.page === this.page && ENDS_IN_DISK.exec(note.text.slice(-40))?.[1];
    return digits ? Number(digits) : undefined;
  }

  /** A trace fills no group, and the `n` of `n = 3` is no peg. */
  private isNoStack({ 1: label, 2: disks }: RegExpExecArray): boolean {
    if (disks === undefined) return true;
    const names = this.reading.states?.names ?? [];
    return label !== undefined && label !== "" && names.length > 0 && !names.includes(label);
  }

  /** "Moving 3 disks from A to C:" holds what looks like a move, among words that the moves lack. */
  private isAnnouncement({ 0: move, index }: RegExpExecArray): boolean {
    const { text, position } = this;
    if (index - position <= this.separator.length || text[index - 1] === "\n") return false;
    const lead = text.slice(Math.max(position, index - KEPT_BEHIND), index);
    const clause = lead.slice(Math.max(lead.lastIndexOf("\n"), lead.lastIndexOf(": ")) + 1);
    const endsInColon = /\d/.test(clause) && text.startsWith(":\n", index + move.length);
    return FROM.test(clause + move.slice(0, 5)) && (TRACE.test(clause + move.slice(0, 5)) || endsInColon);
  }

  private passGap(end: number): void {
    const { page, position: start, separator } = this;
    if (end <= start) return;
    this.position = end;
    const text = this.text.slice(start, end);
    if (text === separator) return;
    this.note = SAYS_SOMETHING.test(text) ? { kind: "note", page, start, end, text } : undefined;
    if (this.note) this.take(this.note);
    else this.separator = text;
  }

  private lineStartNear(place: number): number {
    const lineBreak = this.text.lastIndexOf("\n", place);
    return lineBreak > place - HELD_BACK ? lineBreak : place;
  }

  private turnPage(piece: string): void {
    const { text, firstLine, offset } = this.page;
    const dropped = Math.max(0, this.position - KEPT_BEHIND);
    this.position -= dropped;
    this.page = {
      text: text.slice(dropped) + piece,
      firstLine: firstLine + lineBreaksIn(text, dropped),
      offset: offset + dropped,
    };
    const plain = halfWidth(this.page.text);
    this.text = this.reading.states?.redraw?.(plain) ?? plain;
  }

  private pegNamed(name: string, start: number): Peg {
    const peg = this.findPeg(name);
    if (peg !== undefined) return peg;
    const line = lineOf({ page: this.page, start, end: this.position });
    const names = this.reading.pegs.order.map((it) => quote(it));
    throw new Doubt((t, option) =>
      t.unknownPeg(t.at(line), quote(name), names, option("pegs"), option("names")),
    );
  }
}

function fieldIn(match: RegExpExecArray, groups: readonly number[]): string | undefined {
  for (const group of groups) if (match[group] !== undefined) return match[group];
  return undefined;
}

function numberIn(match: RegExpExecArray, groups: readonly number[]): number | undefined {
  const digits = fieldIn(match, groups);
  return digits === undefined ? undefined : Number(digits);
}

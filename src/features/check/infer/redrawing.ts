// Rewrites a drawing so that a layout can read it: a disk that has only a width becomes a number.
import { at } from "../../../hanoi/puzzle.js";
import { escaped } from "./lexicon.js";
import { groupBy } from "./tokens.js";

/** Keeps every character in its place. */
export type Redraw = (text: string) => string;

/** A row of signs, alone or after a peg's label. */
const SIGN_ROW = /(?<=^(?:(?:\p{L}{1,12} )?\w ?[:|])?)(?:[^\p{L}\d\n]|[xXoO]){1,400}$/gmu;
/** `***`, `==|==`, `[==]`, `(   )` */
const SHAPE = /[[(<{] *[\])>}]|[[(<{]?([^\s|│┃║![\](){}<>])\1*(?:[|│┃║!]{1,2}\1+)?[\])>}]?/gu;
const NUMBER_ROW = /^[^\p{L}\d\n]{0,60}(?:\d[^\p{L}\d\n]{1,60}){2,7}\d[^\p{L}\d\n]{0,60}$/gmu;
const LOOKED_AT = 20_000;
/** In characters: the smallest disk, and how much wider each is than the one before. */
const WIDEST = { first: 8, step: 6 };
const FEWEST_CAPTIONS = 2;

/** Rules out the row `1 2 3` where it is a caption. Disks that first fill a row never stand in that order. */
export function withoutCaption(text: string, pegs: number): Redraw | undefined {
  const rows = text.slice(0, LOOKED_AT).match(NUMBER_ROW) ?? [];
  const [caption = ""] = rows;
  const counts = ["01234567", "12345678"].some((all) => all.slice(0, pegs) === caption.replace(/\D/g, ""));
  if (!counts || rows.filter((row) => row === caption).length < FEWEST_CAPTIONS) return undefined;
  const line = new RegExp(`^${escaped(caption.trimEnd())} *$`, "gm");
  return (page) => page.replace(line, ruled);
}

/** Disks are shapes of one kind whose widths rise evenly. */
export function byWidths(text: string, pegs: number): Redraw | undefined {
  const isFloor = (row: string): boolean => {
    const parts = row.match(SHAPE) ?? [];
    return parts.length >= pegs && new Set(parts).size === 1 && at(parts, 0).length > 2;
  };
  const rows = (text.slice(0, text.lastIndexOf("\n", LOOKED_AT)).match(SIGN_ROW) ?? []).filter(
    (row) => !isFloor(row),
  );
  const kinds = groupBy(new Set(rows.flatMap((row) => row.match(SHAPE) ?? [])), (shape) => shape.charAt(0));
  const [shapes = []] = kinds.map(risingEvenly).sort((one, other) => other.length - one.length);
  if (shapes.length < 2) return undefined;

  function numbered(shape: string): string {
    const number = `${shapes.indexOf(shape) + 1}`;
    return number === "0" ? shape : (" ".repeat((shape.length - 1) >> 1) + number).padEnd(shape.length);
  }
  const caption = withoutCaption(text, pegs);
  return (page) => {
    const redrawn = page.replace(SIGN_ROW, (row) =>
      isFloor(row) ? ruled(row) : row.replace(SHAPE, numbered),
    );
    return caption?.(redrawn) ?? redrawn;
  };
}

/** Every layout takes a ruled line for the floor. */
function ruled(row: string): string {
  return "=".repeat(row.length);
}

function risingEvenly(kind: readonly string[]): string[] {
  const sorted = kind.toSorted((one, other) => one.length - other.length);
  const first = at(sorted, 0).length;
  const step = (sorted[1]?.length ?? first) - first;
  if (first > WIDEST.first || step === 0 || step > WIDEST.step) return [];
  return sorted.filter(({ length }, rank) => length === first + rank * step);
}

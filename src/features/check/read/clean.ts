import { stripVTControlCharacters } from "node:util";
import type { Pieces } from "./sample.js";
import { bounded } from "./sample.js";

/** Longer than any colour code. */
const LONGEST_ESCAPE = 32;
const MARKS = ["\r", "`", "*", "\u00a0", "\u200b", "\ufeff"];
/** Stars make bold only where they touch words. Elsewhere they may draw a disk. */
const BOLD = String.raw`(?<!\*)\*\*(?=[\p{L}\d→]|-+>)|(?<=[\p{L}\d:：.。!>→)])\*\*(?!\*)`;
const MARKUP = new RegExp(`\`\`\`(?:\\w+(?=\\n))?|${BOLD}|[\`\u200b\ufeff]`, "gu");
const LONGEST_LINE = 200;

/** A text without what terminals, editors and Markdown add to it, in pieces of bounded size. */
export async function* cleaned(pieces: Pieces): AsyncGenerator<string> {
  let held = "";
  for await (const piece of bounded(pieces)) {
    const text = held + piece;
    // What may go on in the next piece waits for it.
    const open = text.lastIndexOf("\x1b");
    const cut = open >= 0 && open > text.length - LONGEST_ESCAPE ? open : text.length - unfinished(text);
    held = text.slice(cut);
    yield clean(text.slice(0, cut));
  }
  yield `${clean(held)}\n`;
}

/** Gives, for rising offsets in the clean text, those in the written one. */
export function offsetsIn(written: string): (offset: number) => number {
  const text = clean(written);
  let [place, passed] = [0, 0];
  if (text === written) return (offset) => Math.min(offset, text.length);
  return (offset) => {
    for (; passed < offset && place < written.length; place++)
      if (
        written[place] === text[passed] ||
        (written[place] === "\u00a0" && text[passed] === " ") ||
        (written[place] === "\r" && !/[\r\n]/.test(written.charAt(place + 1)))
      )
        passed++;
    return place;
  };
}

export function clean(text: string): string {
  const visible = text.includes("\0") ? text.replaceAll("\0", "") : text;
  const uncoloured = visible.includes("\x1b") ? stripVTControlCharacters(visible) : visible;
  // Looking for one character is many times as quick as a search by pattern.
  const isPlain = !MARKS.some((mark) => uncoloured.includes(mark));
  return isPlain
    ? uncoloured
    : uncoloured
        .replace(/\r+\n?/g, "\n")
        .replace(MARKUP, "")
        .replaceAll("\u00a0", " ");
}

function unfinished(text: string): number {
  const line = text.length - 1 - text.lastIndexOf("\n");
  if (line <= LONGEST_LINE) return line;
  return /(?:\r\0?|\*\*?)$/.exec(text.slice(-2))?.[0].length ?? 0;
}

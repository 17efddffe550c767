// The student's program in a phone's width, with no part of a line left out.
import { codeLines, safeLine } from "../../exercise/view/code.js";
import { PHONE_COLUMNS, widthOf } from "../../puzzle/columns.js";

const MOST_ROWS = 18;

/** The rows round a line. Each level of indentation takes one column. */
export function programRows(source: string, line: number, isActive: boolean): string[] {
  const lines = codeLines(source).map(safeLine);
  const margins = [...new Set(lines.map((text) => text.search(/\S/)))].filter((it) => it >= 0);
  const digits = String(lines.length).length;
  const wrappedLines = lines.map((text, index) => {
    const level = margins.filter((margin) => margin < text.search(/\S/)).length;
    const mark = isActive && index + 1 === line ? "▶" : " ";
    const head = String(index + 1).padStart(digits) + mark + " ".repeat(Math.min(level, 8));
    return wrapped(text.trim(), PHONE_COLUMNS - head.length).map(
      (row, number) => (number === 0 ? head : " ".repeat(head.length + 2)) + row,
    );
  });
  const rows = wrappedLines.flat();
  const centred = wrappedLines.slice(0, line - 1).flat().length - MOST_ROWS / 2;
  const top = Math.max(0, Math.min(centred, rows.length - MOST_ROWS));
  return rows.slice(top, top + MOST_ROWS);
}

/** Breaks after a space, a comma or a bracket, and within a word only if it is too long. Later rows are two shorter. */
function wrapped(text: string, columns: number): string[] {
  const rows: string[] = [];
  const words = text.match(/[^ ,(]*[ ,(]* */g) ?? [];
  for (const piece of words.flatMap((word) => (widthOf(word) > columns - 2 ? [...word] : word))) {
    const joined = (rows.at(-1) ?? "") + piece;
    if (rows.length > 0 && widthOf(joined.trimEnd()) <= columns - (rows.length > 1 ? 2 : 0))
      rows.splice(-1, 1, joined);
    else if (piece) rows.push(piece);
  }
  return rows.map((row) => row.trimEnd());
}

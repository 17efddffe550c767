// Finds the header and the rows of a deck in a CSV, however a spreadsheet saved it.
import { CsvError, parse } from "csv-parse/sync";
import { refusal } from "../../../platform/errors.js";
import { halfWidth } from "../../../platform/input/whole-number.js";
import { quote } from "../../../platform/language/format.js";
import { fileText } from "./file-text.js";

const DELIMITERS = [",", ";", "\t", "|"];

/** How far down a title and notes may push the header. */
const HEADER_WITHIN_ROWS = 50;

/** Matched against a heading in lower case, with only its letters and digits. */
const HEADINGS = {
  question: /^(questions?(text)?|prompt|问题|题目|题干)$/,
  right: /^((right|correct)(answer)?|answer|(正确|参考|标准)?答案)$/,
  wrong: /^(wrong|incorrect|distractor|错误|干扰)(?!.*(feedback|explanation|解析|反馈|率))/,
  explanation: /^(explanation|why|(答案)?解析|解释)/,
  /** A list of options with the right one among them. Ignoring these would turn `B` into a typed answer. */
  option: /^((option|choice|answer|选项|答案)[a-f\d]|[a-f]|options|choices|选项)$/,
} as const;

type DeckColumn = keyof typeof HEADINGS | "ignored" | "unnamed";

export interface DeckRow {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
  /** The cells that are not empty, under the headings of one kind. */
  under(column: DeckColumn): string[];
}

export function readTable(text: string): { rows: DeckRow[]; ignoredHeadings: string[] } {
  const delimiter = DELIMITERS.find((it) => recordsOf(text, it, HEADER_WITHIN_ROWS).records.some(isHeader));
  if (delimiter === undefined) throw refusal(fileText, (t) => t.noHeader);
  const { records, isBroken } = recordsOf(text, delimiter);
  if (isBroken) throw refusal(fileText, (t) => t.badRows([t.row(records.length + 1, t.openQuote)], 0));

  const place = records.findIndex(isHeader);
  const header = records[place] ?? [];
  const columns = header.map(columnOf);
  const option = header[columns.indexOf("option")];
  if (option !== undefined) throw refusal(fileText, (t) => t.optionColumn(quote(option)));
  const doubled = header.find((_, index) => isRepeat(columns, index));
  if (doubled !== undefined) throw refusal(fileText, (t) => t.doubledColumn(quote(doubled)));

  const rows = records.flatMap((cells, index) => {
    const under = (column: DeckColumn): string[] =>
      cells.filter((cell, at) => cell && (columns[at] ?? "unnamed") === column);
    const isFilled = cells.filter(Boolean).length > under("ignored").length;
    const repeatsHeader = isHeader(cells) && columnOf(under("question")[0] ?? "") === "question";
    return index > place && isFilled && !repeatsHeader ? { number: index + 1, cells, under } : [];
  });
  return { rows, ignoredHeadings: header.filter((_, index) => columns[index] === "ignored") };
}

/** Gives the records before the first that cannot be read. */
function recordsOf(text: string, delimiter: string, to?: number): { records: string[][]; isBroken: boolean } {
  const records: string[][] = [];
  const on_record = (cells: string[]): undefined => void records.push(cells.map(textOf));
  const leniency = { relax_column_count: true, relax_quotes: true, ltrim: true };
  try {
    parse(text.replace(/\r\n?/g, "\n"), { delimiter, to, on_record, ...leniency });
    return { records, isBroken: false };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records, isBroken: true };
  }
}

/** A downloaded deck writes `="007"`, so that a spreadsheet keeps the zeros. */
function textOf(cell: string): string {
  return cell.replace(/^="([\d.][^"]*)"$/, "$1").trim();
}

function columnOf(heading: string): DeckColumn {
  if (heading === "") return "unnamed";
  const bare = halfWidth(heading)
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\p{N}]/gu, "");
  const known = Object.keys(HEADINGS) as (keyof typeof HEADINGS)[];
  return known.find((column) => HEADINGS[column].test(bare)) ?? "ignored";
}

function isHeader(cells: readonly string[]): boolean {
  const columns = cells.map(columnOf);
  return columns.includes("question") && columns.includes("right");
}

function isRepeat(columns: readonly DeckColumn[], index: number): boolean {
  const column = columns[index];
  const isSingle = column === "question" || column === "right" || column === "explanation";
  return isSingle && columns.indexOf(column) < index;
}

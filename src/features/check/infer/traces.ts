// Lines that trace a program's calls. They name pegs as moves do, so they are told by their form.
import { at } from "../../../hanoi/puzzle.js";
import { escaped, SPACES } from "./lexicon.js";
import { groupBy, isValue, type OutputToken, shapeOf, splitTokens, withNames } from "./tokens.js";

type Line = readonly OutputToken[];

const LONGEST_LINE = 40;
const PEGS_OF_A_CALL = 3;

/** A pattern for the lines that name all three pegs in turn, or that begin by counting down to the base case. */
export function tracePattern(text: string, hint: readonly string[]): string | undefined {
  const lines: OutputToken[][] = [[]];
  for (const token of withNames(splitTokens(text), new Set(hint)))
    if (token.kind === "break") lines.push([]);
    else lines.at(-1)?.push(token);
  const short = lines.filter(({ length }) => length <= LONGEST_LINE);
  const traces = groupBy(short, (line) => line.map(shapeOf).join(" ")).filter(isTrace);
  return traces.map(patternOf).join("|") || undefined;
}

function isTrace(lines: readonly Line[]): boolean {
  const columns = at(lines, 0).flatMap((token, place) =>
    isValue(token) ? [lines.map((line) => at(line, place))] : [],
  );
  const names = columns.filter((column) =>
    column.some(({ kind, text }) => kind === "name" && text !== column[0]?.text),
  );
  const namesAll = names.length === PEGS_OF_A_CALL && lines.every(repeatsNoName);
  return namesAll || (columns.length >= PEGS_OF_A_CALL && columns.some(countsDown));
}

function repeatsNoName(line: Line): boolean {
  const names = line.filter(({ kind }) => kind === "name").map(({ text }) => text);
  return new Set(names).size === names.length;
}

function countsDown(column: readonly OutputToken[]): boolean {
  const first = Number(at(column, 0).text);
  return (
    first >= 2 &&
    first < column.length &&
    column.slice(0, first).every(({ text }, row) => Number(text) === first - row)
  );
}

function patternOf(lines: readonly Line[]): string {
  const pieces = at(lines, 0).map(({ kind }, place) =>
    kind === "number"
      ? String.raw`\d{1,9}`
      : `(?:${[...new Set(lines.map((line) => escaped(at(line, place).text)))].join("|")})`,
  );
  return `${pieces.join(SPACES)}${SPACES}$`;
}

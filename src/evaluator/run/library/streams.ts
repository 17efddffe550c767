// C++'s `cin` and `cout`.
import { CHAR } from "../../lower/types.js";
import { writeText } from "../c-strings.js";
import { store } from "../collections.js";
import { fixed, general } from "../decimals.js";
import { padded } from "../format.js";
import { DECIMAL, WHOLE_NUMBER, WORD } from "../input.js";
import type { Machine } from "../machine.js";
import { character, float, int, text } from "../make.js";
import { show, standIn } from "../show.js";
import type { Library, Value, ValueCell } from "../values.js";
import { type LibraryRow, named, type RowTable } from "./row.js";
import { giving, ignore } from "./shared.js";

const MAX_PRECISION = 40;

const MANIPULATORS = new Map<string, (m: Machine, argument: number) => unknown>([
  ["endl", (m) => m.output.print("\n", "cout")],
  ["flush", () => {}],
  ["left", (m) => Object.assign(m.output.stream, { isLeft: true })],
  ["right", (m) => Object.assign(m.output.stream, { isLeft: false })],
  ["fixed", (m) => Object.assign(m.output.stream, { isFixed: true })],
  ["boolalpha", (m) => Object.assign(m.output.stream, { isAlpha: true })],
  ["setw", (m, width) => Object.assign(m.output.stream, { width })],
  ["setfill", (m, code) => Object.assign(m.output.stream, { fill: String.fromCharCode(code) })],
  ["setprecision", (m, precision) => Object.assign(m.output.stream, { precision })],
]);

const setting =
  (name: string): LibraryRow =>
  (use) => ({ kind: "library", name, self: int(use.integer(0)) });

/** The manipulators that take no argument. */
export const STREAM_VALUES: RowTable = Object.fromEntries(
  ["endl", "flush", "left", "right", "fixed", "boolalpha"].map((name) => [name, () => named(name)]),
);

export const STREAM_ROWS: RowTable = {
  setw: setting("setw"),
  setfill: setting("setfill"),
  setprecision: setting("setprecision"),
  "cin.tie cout.tie": giving(named("cout"), ignore),
  "cout.flush": ignore,
  "cin.sync_with_stdio cout.sync_with_stdio ios::sync_with_stdio ios_base::sync_with_stdio": (use, m) => {
    m.output.isUnsynced ||= use.number(0, 1) === 0;
  },
  "cin.get": (_, m) => int(m.input.character()?.charCodeAt(0) ?? -1),
  "cin.ignore": (_, m) => m.input.skip(/^[\s\S]/),
  "cin.fail": (_, m) => m.input.isClosed,
  getline: (use, m) => {
    const line = m.input.isClosed ? undefined : m.input.line();
    store(m, use.cell(1), text(m, line ?? ""));
    m.input.isClosed = line === undefined;
    return use.value(0);
  },
};

/** `cout << value`. */
export function useStream(m: Machine, operator: string, stream: Library, value: Value): Value {
  if (operator !== "<<" || stream.name !== "cout") m.decline();
  if (value.kind === "library") {
    if (value.name.startsWith("set") && !value.self) m.decline();
    const manipulate = MANIPULATORS.get(value.name) ?? m.decline();
    manipulate(m, value.self?.kind === "int" ? Number(value.self.value) : 0);
    return stream;
  }
  const { width, fill, isLeft, isFixed, isAlpha, precision } = m.output.stream;
  const unknown = standIn(m, value);
  let shown = unknown ?? (value.kind === "bool" && isAlpha ? String(value.value) : show(m, value));
  if (value.kind === "float" && !unknown) {
    if (precision < 0 || precision > MAX_PRECISION) m.decline();
    shown = isFixed ? fixed(value.value, precision) : general(value.value, precision || 1);
  }
  m.output.stream.width = 0;
  m.output.print(unknown ?? padded(m, shown, width, isLeft ? "<" : ">", fill), "cout");
  return stream;
}

/** `cin >> variable`. */
export function extract(m: Machine, cell: ValueCell, stream: Library): Value {
  if (!m.input.isClosed) m.input.isClosed = readInto(m, cell) !== "read";
  return stream;
}

/** Reads what the cell's type takes, after any white space. */
export function readInto(m: Machine, cell: ValueCell): "read" | "ended" {
  const { type } = cell;
  const isNumber = type.kind === "float" || (type.kind === "int" && type !== CHAR);
  const token = isNumber
    ? m.input.token("number", type.kind === "float" ? DECIMAL : WHOLE_NUMBER)
    : type === CHAR
      ? m.input.token("character", /^./)
      : m.input.token("word", WORD);
  // Nothing that the judge feeds a program is unreadable on purpose.
  if (token === "") m.input.fail("unreadable");
  if (token === undefined) return "ended";
  if (type === CHAR) store(m, cell, character(m, token));
  else if (type.kind === "int") store(m, cell, int(BigInt(token), { ...type }));
  else if (type.kind === "float") store(m, cell, float(Number(token)));
  else if (type.kind === "text") store(m, cell, text(m, token));
  else writeText(m, cell.value ?? m.crash("unset", cell.name), token);
  return "read";
}

import { Buffer } from "node:buffer";
import type { IntegerType, Type } from "../../lower/form.js";
import { CHAR, INT, LONG, NULL, SIZE, VOID } from "../../lower/types.js";
import { writeText } from "../c-strings.js";
import { store } from "../collections.js";
import { isTrue } from "../comparing.js";
import { cPrintf } from "../format.js";
import type { Machine } from "../machine.js";
import { array, character, decayed, float, int, pointerTo } from "../make.js";
import { fit } from "../numbers.js";
import { sizeOf } from "../sizes.js";
import { blank, elementAt } from "../typing.js";
import { unknown } from "../unknown.js";
import type { List, Value } from "../values.js";
import { CPP_CALLS, CPP_METHODS } from "./cpp.js";
import { NO_POSITION, STRING_METHODS } from "./cpp-text.js";
import { type LibraryRow, OPAQUE, Rows } from "./row.js";
import { abs, clock, exit, ignore, onFloat, pow, reading } from "./shared.js";
import { readInto, STREAM_ROWS, STREAM_VALUES } from "./streams.js";
import type { Use } from "./use.js";

const EOF_VALUE = int(-1);
const [STDIN, STDOUT, STDERR] = [{ ...OPAQUE }, { ...OPAQUE }, { ...OPAQUE }];
const SCANNED = /\s+|%(?:d|i|u|ll?[du]|I64d|l?f|s|c)|([\s\S])/g;

const { byteLength } = Buffer;

function print(m: Machine, shown: string): Value {
  m.output.print(shown);
  return m.hasUnknown ? unknown(m, int(0)) : int(byteLength(shown));
}

/** Standard error is no part of the output. */
function printTo(m: Machine, file: Value, shown: string): void {
  if (file === STDOUT) m.output.print(shown);
  else if (file !== STDERR) m.decline();
}

const toNumber =
  (type: IntegerType): LibraryRow =>
  (use, m) =>
    /^\s*-?\d{1,18}\s*$/.test(use.text(0)) && fit(m, BigInt(use.text(0)), type).value === BigInt(use.text(0))
      ? int(use.text(0), type)
      : m.decline();

const scanf: LibraryRow = (use, m) => {
  const targets = use.values(1);
  let count = 0;
  let skipsSpace = false;
  for (const [conversion, other] of use.text(0).matchAll(SCANNED)) {
    if (other) m.decline();
    if (!conversion.startsWith("%")) {
      m.input.skip(/^\s+/);
      skipsSpace = true;
      continue;
    }
    const given = targets[count] ?? m.decline();
    // `&word` is where `word` is.
    const pointer =
      given.kind === "int" ? m.crash("type") : decayed(conversion === "%s" ? arrayAt(given) : given);
    if (pointer.kind !== "pointer") return m.decline();
    const cell =
      conversion === "%s" ? { value: pointer, type: VOID } : elementAt(m, pointer.list, pointer.index);
    if (conversion !== "%s" && !isScannedAs(conversion, cell.type)) m.decline();
    if (conversion === "%c" && !skipsSpace) {
      const letter = m.input.character();
      if (letter === undefined) return count > 0 ? int(count) : EOF_VALUE;
      store(m, cell, character(m, letter));
    } else if (readInto(m, cell) === "ended") return count > 0 ? int(count) : EOF_VALUE;
    count++;
    skipsSpace = false;
  }
  return int(count);
};

const arrayAt = (given: Value): Value =>
  (given.kind === "pointer" && given.list.of.kind === "array" && given.list.cells[given.index]?.value) ||
  given;

function isScannedAs(conversion: string, type: Type): boolean {
  if (conversion === "%c") return type === CHAR;
  const isWide = /[lI]/.test(conversion);
  return (
    type.kind === (conversion.endsWith("f") ? "float" : "int") &&
    "bits" in type &&
    type.bits === (isWide ? 64 : 32)
  );
}

function block(m: Machine, bytes: number, isZeroed: boolean): Value {
  return bytes < 0 ? m.decline() : pointerTo({ ...array(m, VOID, 0, isZeroed), bytes, isFreed: false });
}

/** The array at whose start the argument points. */
function wholeArray(use: Use, m: Machine): List {
  const start = decayed(use.value(0));
  return start.kind === "pointer" && start.index === 0 ? start.list : m.decline();
}

const memset: LibraryRow = (use, m) => {
  const target = wholeArray(use, m);
  const byte = use.integer(1);
  if ((byte !== 0 && byte !== -1) || use.integer(2) !== target.cells.length * sizeOf(m, target.of))
    m.decline();
  const fill = (filled: List): void => {
    m.spend(filled.cells.length >> (byte === 0 ? 6 : 2));
    filled.isZeroed = true;
    // An element that has not been used yet is zero when it is.
    for (const [index, used] of filled.cells.entries()) {
      const cell = byte === 0 ? used : elementAt(m, filled, index);
      if (cell?.value?.kind === "list") fill(cell.value);
      else if (cell && byte === 0) cell.value = blank(m, cell.type, true);
      else if (cell) cell.value = cell.type.kind === "int" ? fit(m, -1n, cell.type) : m.decline();
    }
  };
  fill(target);
};

export const C_ROWS = new Rows({
  calls: {
    "printf printf_s": (use, m) => print(m, cPrintf(m, use.text(0), use.values(1))),
    puts: (use, m) => print(m, `${use.written()}\n`),
    fprintf: (use, m) => printTo(m, use.value(0), cPrintf(m, use.text(1), use.values(2))),
    fputs: (use, m) => printTo(m, use.value(1), use.written()),
    fgets: (use, m) => {
      const line = m.input.line()?.concat("\n");
      if (use.value(2) !== STDIN || (line && byteLength(line) >= use.integer(1))) m.decline();
      if (line) writeText(m, use.value(0), line);
      return line ? decayed(use.value(0)) : NULL;
    },
    putchar: (use, m) => print(m, cPrintf(m, "%c", [use.value(0)])) && use.value(0),
    sprintf: (use, m) => writeText(m, use.value(0), cPrintf(m, use.text(1), use.values(2))),
    "scanf scanf_s": scanf,
    getchar: (_, m) => int(m.input.character()?.charCodeAt(0) ?? -1),
    "fflush setbuf setvbuf getch _getch sleep Sleep usleep clrscr": ignore,
    system: (use, m) => (/^(?:pause|cls|clear$|color|title|chcp)/i.test(use.text(0)) ? int(0) : m.decline()),
    exit,
    assert: (use, m) => (isTrue(m, use.value(0)) ? undefined : m.crash("raised")),
    malloc: (use, m) => block(m, use.integer(0), false),
    calloc: (use, m) => block(m, use.integer(0) * use.integer(1), true),
    free: (use, m) => {
      if (use.value(0).kind === "none") return;
      const freed = wholeArray(use, m);
      if (freed.isFreed ?? m.decline()) m.crash("freed");
      freed.isFreed = true;
    },
    memset,
    strlen: (use) => int(byteLength(use.text(0)), SIZE),
    strcpy: (use, m) => writeText(m, use.value(0), use.text(1)),
    strcmp: (use) => Buffer.compare(Buffer.from(use.text(0)), Buffer.from(use.text(1))),
    strcat: (use, m) => writeText(m, use.value(0), use.text(0) + use.text(1)),
    "atoi stoi": toNumber(INT),
    "atol atoll stol stoll": toNumber(LONG),
    "clock chrono::now chrono::duration": clock(int(0, LONG)),
    time: (use, m) => (use.value(0).kind === "pointer" ? m.decline() : unknown(m, int(0, LONG))),
    difftime: clock(float(0)),
    pow,
    "abs labs llabs": abs,
    fabs: onFloat(Math.abs),
    sqrt: onFloat(Math.sqrt),
    floor: onFloat(Math.floor),
    ceil: onFloat(Math.ceil),
    ...STREAM_ROWS,
    ...CPP_CALLS,
  },
  methods: {
    ...CPP_METHODS,
    ...STRING_METHODS,
    "int.count": reading,
  },
  properties: {
    ...STREAM_VALUES,
    EOF: () => EOF_VALUE,
    EXIT_SUCCESS: () => int(0),
    EXIT_FAILURE: () => int(1),
    INT_MIN: () => int(-(2n ** 31n)),
    INT_MAX: () => int(2n ** 31n - 1n, INT),
    "string::npos": () => NO_POSITION,
    CLOCKS_PER_SEC: () => int(1_000_000, LONG),
    "LONG_MAX LLONG_MAX": () => int(2n ** 63n - 1n, LONG),
    stdin: () => STDIN,
    stdout: () => STDOUT,
    stderr: () => STDERR,
  },
});

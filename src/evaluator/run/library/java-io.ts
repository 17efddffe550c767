// Java's readers and writers.
import type { IntegerType } from "../../lower/form.js";
import { INT, LONG, TRUE } from "../../lower/types.js";
import { javaPrintf } from "../format.js";
import { WORD } from "../input.js";
import type { Machine } from "../machine.js";
import { bool, int, textList } from "../make.js";
import { printable } from "../show.js";
import { valuesOf } from "../typing.js";
import type { Value } from "../values.js";
import { type LibraryRow, methodsOf, named, type RowTable } from "./row.js";
import { ignore, joinedBy, readLine, removeFirst } from "./shared.js";
import type { Use } from "./use.js";

export function parsed(m: Machine, digits: string, type: IntegerType): Value {
  const fits = /^[-+]?\d{1,19}$/.test(digits) && BigInt(digits) === BigInt.asIntN(type.bits, BigInt(digits));
  return fits ? int(BigInt(digits), type) : m.input.fail("unreadable");
}

/** As `print` and `String.valueOf` show it, which take an array of characters for a text. */
export function printed(use: Use, m: Machine): string {
  const value = use.value(0);
  const isLetters =
    value.kind === "list" && value.style === "array" && value.of.kind === "int" && value.of.character;
  return isLetters ? printable(m, joinedBy(m, "", valuesOf(m, value))) : use.shown();
}

const reader =
  (name: string): LibraryRow =>
  (use, m) => {
    const source = use.value(0);
    return source.kind === "library" && /^(?:System\.in|InputStreamReader)$/.test(source.name)
      ? named(name)
      : m.decline();
  };

/** Writers that wrap one another hold one text. A `PrintWriter` keeps whether it flushes each line. */
const writer =
  (name: string): LibraryRow =>
  (use, m) => {
    const target = use.value(0);
    if (target.kind !== "library" || (target.name !== "System.out" && !target.held)) return m.decline();
    const flushes = name === "PrintWriter" ? use.optional(1) : undefined;
    return { ...named(name, flushes ?? bool(false)), held: target.held ?? { text: "" } };
  };

const next =
  (type: IntegerType): LibraryRow =>
  (_, m) =>
    parsed(m, m.input.token("number", WORD) ?? m.input.fail("ended"), type);

/** `print`, `println` and `printf`, for a stream to which `write` sends a text. */
const printing = (
  stream: string,
  write: (use: Use, m: Machine, text: string, endsLine: boolean) => void,
): RowTable =>
  methodsOf(stream, {
    print: (use, m) => write(use, m, printed(use, m), false),
    println: (use, m) => write(use, m, `${use.count > 0 ? printed(use, m) : ""}\n`, true),
    "printf format": (use, m) => write(use, m, javaPrintf(m, use.text(0), use.values(1)), true),
  });

export const IO_CALLS: RowTable = {
  ...printing("System.out", (_, m, shown) => m.output.print(shown)),
  "System.out.flush System.err.print System.err.println": ignore,
  "new:Scanner": reader("Scanner"),
  "new:InputStreamReader": reader("InputStreamReader"),
  "new:BufferedReader": reader("BufferedReader"),
  "new:OutputStreamWriter new:BufferedWriter new:BufferedOutputStream": writer("Writer"),
  "new:PrintWriter": writer("PrintWriter"),
  "new:StringTokenizer": (use, m) => {
    const words = use.text(1, " ") === " " ? use.text(0).match(/\S+/g) : m.decline();
    return Object.assign(textList(m, words ?? []), { style: "StringTokenizer" });
  },
};

export const IO_METHODS: RowTable = {
  ...methodsOf("Scanner", {
    nextInt: next(INT),
    nextLong: next(LONG),
    next: (_, m) => m.input.token("word", WORD) ?? m.input.fail("ended"),
    nextLine: (_, m) => m.input.line() ?? m.input.fail("ended"),
    hasNext: (_, m) => m.input.peek() !== undefined,
    "hasNextInt hasNextLong": (_, m) => /^[-+]?\d{1,9}(?!\S)/.test(m.input.peek() ?? ""),
    hasNextLine: (_, m) => m.input.hasMore,
  }),
  "Scanner.close BufferedReader.close": (_, m) => {
    m.input.isShut = true;
  },
  "BufferedReader.readLine": readLine,
  ...methodsOf("StringTokenizer", {
    nextToken: (use, m) => (use.list.cells.length > 0 ? removeFirst(use, m) : m.input.fail("ended")),
    hasMoreTokens: ({ list }) => list.cells.length > 0,
  }),
  ...printing("PrintWriter", (use, m, shown, endsLine) => {
    m.output.hold(use.held, shown);
    if (endsLine && use.self === TRUE) m.output.flush(use.held);
  }),
  "Writer.newLine": (use, m) => m.output.hold(use.held, "\n"),
  ...methodsOf("Writer PrintWriter", {
    "write append": (use, m) => {
      // A number is the code of a character.
      const isCode = use.value(0).kind === "int";
      m.output.hold(use.held, isCode ? javaPrintf(m, "%c", [use.value(0)]) : printed(use, m));
      return { ...named("Writer", use.self), held: use.held };
    },
    flush: (use, m) => m.output.flush(use.held),
    close: (use, m) => {
      m.output.flush(use.held);
      m.output.isClosed = true;
    },
  }),
};

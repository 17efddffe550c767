import { NULL, UNLIMITED } from "../../lower/types.js";
import { allOf } from "../collections.js";
import { isTrue } from "../comparing.js";
import { fixed } from "../decimals.js";
import { formatted } from "../format.js";
import type { Machine } from "../machine.js";
import { float, int, list, text, textList, whole } from "../make.js";
import { fit, numeric, truncated } from "../numbers.js";
import { binary } from "../operators.js";
import { printable, repr, show } from "../show.js";
import { isUnknown, unknown } from "../unknown.js";
import type { Value } from "../values.js";
import { COLLECTION_CALLS, COLLECTION_METHODS } from "./python-collections.js";
import { PYTHON_TEXT_METHODS } from "./python-text.js";
import { type LibraryRow, named, Rows } from "./row.js";
import { abs, clock, exit, onFloat, pow, toText } from "./shared.js";
import { slice } from "./slices.js";

const TYPES = /^(?:int|float|bool|str|list|tuple|dict|set|NoneType)$/;

function typeName(m: Machine, value: Value): string {
  const name =
    value === NULL ? "NoneType" : "style" in value ? value.style : value.kind.replace("text", "str");
  return TYPES.test(name) && !("fallback" in value) ? name : m.decline();
}

const print: LibraryRow = (use, m) => {
  const word = (name: string, otherwise: string): string => {
    const given = use.keyword(name);
    if (!given || given.kind === "none") return otherwise;
    return given.kind === "text" ? given.value : m.crash("type");
  };
  const [separator, end] = [word("sep", " "), word("end", "\n")];
  use.keyword("flush");
  const shown = use.values().map((value) => printable(m, value));
  m.spend((shown.length * separator.length) >> 4);
  m.output.print(shown.join(separator) + end);
};

const input: LibraryRow = (use, m) => {
  if (use.count > 0) m.output.print(use.shown());
  return text(m, m.input.line() ?? m.input.fail("ended"));
};

const toInteger: LibraryRow = (use, m) => {
  const value = use.optional(0) ?? whole(m, 0);
  if (value.kind !== "text") {
    const number = numeric(m, value) ?? m.decline();
    if (isUnknown(number)) return unknown(m, int(0, UNLIMITED));
    return number.kind === "int" ? number : truncated(m, number.value, UNLIMITED);
  }
  if (/_|[^\0-\x7f]|.{1000}/.test(use.text(0))) m.decline();
  return /^\s*[-+]?\d+\s*$/.test(value.value)
    ? fit(m, BigInt(value.value), UNLIMITED)
    : m.input.fail("unreadable");
};

const range: LibraryRow = (use, m) => {
  if (use.values().some(({ kind }) => kind === "bool")) m.decline();
  const bounds = use.values().map((bound) => (bound.kind === "int" ? bound.value : m.crash("type")));
  const [start = 0n, stop, step = 1n, more] = bounds.length === 1 ? [0n, ...bounds] : bounds;
  if (stop === undefined || step === 0n || more !== undefined) return m.decline();
  const length = (stop - start + step - (step > 0n ? 1n : -1n)) / step;
  return { kind: "range", start, step, length: length > 0n ? length : 0n };
};

const isInstance: LibraryRow = (use, m) => {
  const [name, given] = [typeName(m, use.value(0)), use.value(1)];
  return (given.kind === "list" ? allOf(m, given) : [given]).some((type) => {
    if (type.kind !== "library" || !TYPES.test(type.name)) return m.decline();
    return type.name === name || (type.name === "int" && name === "bool");
  });
};

const round: LibraryRow = (use, m) => {
  const [number, digits] = [use.value(0), use.integer(1, 0)];
  if (isUnknown(number)) return unknown(m, float(0));
  if (number.kind === "int" && digits >= 0) return number;
  if (number.kind !== "float" || !Number.isFinite(number.value) || digits < 0 || digits > 20)
    return m.decline();
  const rounded = Number(fixed(number.value, digits));
  return use.count > 1 ? float(rounded) : truncated(m, rounded, UNLIMITED);
};

export const PYTHON_ROWS = new Rows({
  calls: {
    print,
    input,
    int: toInteger,
    range,
    ...COLLECTION_CALLS,
    abs,
    "[:]": slice,
    isinstance: isInstance,
    "exit quit sys.exit": exit,
    // Only a plain number means the same to `eval` as to `int`.
    eval: (use, m) => (/^\s*(?:0|[1-9]\d*)\s*$/.test(use.text(0)) ? toInteger(use, m) : m.decline()),
    float: (use, m) => {
      if (use.value(0).kind !== "text") return float(use.number(0));
      const isPlain = /^\s*-?(?:\d+(?:\.\d*)?|inf)\s*$/.test(use.text(0));
      return isPlain ? float(Number(use.text(0).replace("inf", "Infinity"))) : m.decline();
    },
    str: toText,
    repr: (use, m) => repr(m, use.value(0)),
    format: (use, m) => formatted(m, use.value(0), use.text(1, "")),
    bool: (use, m) => isTrue(m, use.value(0)),
    type: (use, m) => named(typeName(m, use.value(0))),
    round,
    divmod: (use, m) => {
      const parts = ["//", "%"].map((operator) => binary(m, operator, use.value(0), use.value(1)));
      return list(m, "tuple", parts);
    },
    pow: (use, m) => binary(m, "**", use.value(0), use.value(1)),
    chr: (use, m) =>
      use.integer(0) >= 0 && use.integer(0) < 0xd800
        ? text(m, String.fromCharCode(use.integer(0)))
        : m.decline(),
    ord: (use, m) => (use.text(0).length === 1 ? whole(m, use.text(0).charCodeAt(0)) : m.decline()),
    "math.pow": pow,
    "math.sqrt": onFloat(Math.sqrt),
    "math.floor": (use, m) => truncated(m, Math.floor(use.number(0)), UNLIMITED),
    "math.ceil": (use, m) => truncated(m, Math.ceil(use.number(0)), UNLIMITED),
    "time.sleep": (use, m) => (use.number(0) < 0 ? m.decline() : undefined),
    "sys.stdout.flush": () => undefined,
    "time.time time.perf_counter time.process_time time.monotonic timeit.default_timer": clock(float(0)),
    "os.system": (use, m) =>
      /^(?:cls|clear|pause)$/i.test(use.text(0)) ? unknown(m, int(0, UNLIMITED)) : m.decline(),
    "sys.setrecursionlimit": (use, m) => {
      if (use.integer(0) < 10 || use.integer(0) >= 2 ** 31) m.decline();
      m.maxDepth = Math.min(m.limits.depth, use.integer(0) - 1);
    },
    "sys.stdin.read": (_, m) => m.input.all(),
    "sys.stdout.write": (use, m) => m.output.print(use.written()),
    "sys.stdin.readline": (_, m) => m.input.line()?.concat("\n") ?? "",
  },
  methods: {
    ...COLLECTION_METHODS,
    "int.bit_length": (use, m) => BigInt(show(m, use.self)).toString(2).replace(/^[-0]/, "").length,
    ...PYTHON_TEXT_METHODS,
  },
  properties: {
    __name__: () => "__main__",
    "sys.argv": (_, m) => textList(m, ["hanoi.py", m.input.argument()]),
    "os.name": () => "posix",
    "sys.maxsize": () => int(2n ** 63n - 1n, UNLIMITED),
    "typing.Any typing.List typing.Tuple typing.Dict typing.Optional typing.Union": () => named("typing.Any"),
    "math.inf": () => float(Number.POSITIVE_INFINITY),
  },
  modules: ["sys", "math", "time", "timeit", "collections", "os", "typing"],
});

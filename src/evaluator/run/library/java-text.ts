// Java's `String` and `StringBuilder`.
import { JAVA_CHAR, TEXT } from "../../lower/types.js";
import { isEqual } from "../comparing.js";
import { javaPrintf } from "../format.js";
import type { Machine } from "../machine.js";
import { bool, character, list, text, textList } from "../make.js";
import { joined, show } from "../show.js";
import { read, valuesOf } from "../typing.js";
import type { Value, ValueCell } from "../values.js";
import { printed } from "./java-io.js";
import { type LibraryRow, methodsOf, type RowTable } from "./row.js";
import * as shared from "./shared.js";
import type { Use } from "./use.js";

/** A builder is a list of one text. */
const contentsCell = ({ list }: Use): ValueCell => list.cells[0] as ValueCell;
const lettersIn = (use: Use, m: Machine): string => m.scanned(show(m, use.self));

/** Argument `index` as a position from `least` to `most`, or else `most`. */
function within(use: Use, m: Machine, index: number, least: number, most: number): number {
  const position = use.integer(index, most);
  return position < least || position > most ? m.crash("index") : position;
}

const editing =
  (edit: (old: string, use: Use, m: Machine) => string): LibraryRow =>
  (use, m) => {
    contentsCell(use).value = text(m, edit(lettersIn(use, m), use, m));
    return use.self;
  };

/** Puts what follows the position in place of so many characters. */
const splicing = (dropped: number): LibraryRow =>
  editing((old, use, m) => {
    const at = within(use, m, 0, 0, old.length - dropped);
    return old.slice(0, at) + (use.count > 1 ? show(m, use.value(1)) : "") + old.slice(at + dropped);
  });

export const TEXT_CALLS: RowTable = {
  "String.format": (use, m) => javaPrintf(m, use.text(0), use.values(1)),
  "String.valueOf Character.toString new:String": (use, m) => printed(use, m),
  "new:StringBuilder new:StringBuffer": (use, m) => {
    const start = use.count === 0 || use.value(0).kind === "int" ? "" : use.shown();
    return list(m, "StringBuilder", [text(m, start)], TEXT);
  },
};

export const TEXT_METHODS: RowTable = {
  ...methodsOf("text StringBuilder", {
    length: (use, m) => show(m, use.self).length,
    isEmpty: (use, m) => show(m, use.self) === "",
    charAt: (use, m) => character(m, lettersIn(use, m)[use.integer(0)] ?? m.crash("index")),
    substring: (use, m) => {
      const all = lettersIn(use, m);
      const start = within(use, m, 0, 0, all.length);
      return text(m, all.slice(start, within(use, m, 1, start, all.length)));
    },
  }),
  ...methodsOf("StringBuilder", {
    append: (use, m) => {
      const added: Value = use.value(0).kind === "list" ? text(m, printed(use, m)) : use.value(0);
      contentsCell(use).value = joined(m, use.self, added);
      return use.self;
    },
    toString: (use: Use, m: Machine) => joined(m, read(m, contentsCell(use)), text(m, "")),
    reverse: editing((old) => [...old].reverse().join("")),
    insert: splicing(0),
    "setCharAt deleteCharAt": splicing(1),
  }),
  ...methodsOf("text int bool", { equals: (use, m) => bool(isEqual(m, use.self, use.value(0))) }),
  ...methodsOf("text int", { toString: (use: Use, m: Machine) => text(m, show(m, use.self)) }),
  ...methodsOf("text", {
    equalsIgnoreCase: (use) => use.string.toLowerCase() === use.text(0).toLowerCase(),
    ...shared.TEXT,
    contains: shared.includes,
    toCharArray: ({ string }, m) => {
      m.allocate(2 * string.length);
      const letters = string.split("").map((letter) => character(m, letter));
      return list(m, "array", letters, JAVA_CHAR);
    },
    split: (use, m) => {
      const words = use.string.split(shared.patternOf(m, use.text(0)));
      while (use.string && words.at(-1) === "") words.pop();
      return list(m, "array", valuesOf(m, textList(m, words)), TEXT);
    },
  }),
};

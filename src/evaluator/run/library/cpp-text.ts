// C++'s `string`. Its text never changes, so a method that changes it puts another in its cell.
import { Buffer } from "node:buffer";
import { CHAR, SIZE } from "../../lower/types.js";
import { asciiOf } from "../c-strings.js";
import { store } from "../collections.js";
import { character, int, sizeValue, text } from "../make.js";
import { joined } from "../show.js";
import { convert } from "../typing.js";
import { type LibraryRow, methodsOf, named, type RowTable } from "./row.js";

export const NO_POSITION = int(2n ** 64n - 1n, SIZE);

const iterator =
  (name: string): LibraryRow =>
  ({ holder }) => ({ ...named(name), holder });

export const STRING_METHODS: RowTable = methodsOf("text", {
  "size length": ({ string }, m) => sizeValue(m, Buffer.byteLength(string)),
  empty: ({ string }) => string === "",
  c_str: ({ string }) => ({ kind: "text", value: string }),
  at: (use, m) => character(m, asciiOf(m, use.self)[use.integer(0)] ?? m.crash("index", undefined, true)),
  back: (use, m) => character(m, asciiOf(m, use.self).at(-1) ?? m.crash("empty")),
  substr: (use, m) => {
    const [all, start, count] = [asciiOf(m, use.self), use.integer(0, 0), use.integer(1, -1)];
    if (start < 0 || start > all.length) m.crash("index", undefined, true);
    return all.slice(start, count < 0 ? undefined : start + count);
  },
  find: (use, m) => {
    const from = use.integer(1, 0);
    const all = asciiOf(m, use.self);
    const index = all.indexOf(asciiOf(m, use.value(0)), from);
    return index < 0 || from < 0 || from > all.length ? NO_POSITION : int(index, SIZE);
  },
  "push_back append": (use, m) => {
    const added = use.value(0).kind === "int" ? convert(m, use.value(0), CHAR) : use.value(0);
    store(m, use.holder, joined(m, use.self, added));
  },
  pop_back: (use, m) =>
    void store(m, use.holder, text(m, (asciiOf(m, use.self) || m.crash("empty")).slice(0, -1))),
  begin: iterator("begin"),
  end: iterator("end"),
});

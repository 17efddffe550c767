// C++'s `string`. Its text never changes, so a method that changes it puts another in its cell.
import { Buffer } from "node:buffer";
import { SIZE } from "../../lower/types.js";
import { asciiOf } from "../c-strings.js";
import { store } from "../collections.js";
import type { Machine } from "../machine.js";
import { bool, character, int, sizeValue, text } from "../make.js";
import { joined } from "../show.js";
import { type LibraryRow, methodsOf, named, type RowTable } from "./row.js";
import type { Use } from "./use.js";

export const NO_POSITION = int(2n ** 64n - 1n, SIZE);

/** The start and the end of the stretch that the first two arguments give by its start and length. */
function stretch(use: Use, m: Machine, { length }: string): [number, number] {
  const [start, count] = [use.integer(0, 0), use.integer(1, length)];
  if (start < 0 || start > length) m.crash("index", undefined, true);
  return [start, count < 0 ? length : start + count];
}

const editing =
  (edit: (old: string, use: Use, m: Machine) => string): LibraryRow =>
  (use, m) =>
    void store(m, use.holder, text(m, edit(asciiOf(m, use.self), use, m)));

const iterator =
  (name: string): LibraryRow =>
  ({ holder }) => ({ ...named(name), holder });

export const STRING_METHODS: RowTable = methodsOf("text", {
  "size length": ({ string }, m) => sizeValue(m, Buffer.byteLength(string)),
  empty: ({ string }) => bool(string === ""),
  c_str: ({ string }) => ({ kind: "text", value: string }),
  at: (use, m) => character(m, asciiOf(m, use.self)[use.integer(0)] ?? m.crash("index", undefined, true)),
  front: (use, m) => character(m, asciiOf(m, use.self)[0] ?? m.crash("empty")),
  back: (use, m) => character(m, asciiOf(m, use.self).at(-1) ?? m.crash("empty")),
  substr: (use, m) => text(m, asciiOf(m, use.self).slice(...stretch(use, m, use.string))),
  find: (use, m) => {
    const from = use.integer(1, 0);
    const all = asciiOf(m, use.self);
    const index = all.indexOf(asciiOf(m, use.value(0)), from);
    return index < 0 || from < 0 || from > all.length ? NO_POSITION : int(index, SIZE);
  },
  "push_back append": (use, m) => {
    const added = use.value(0);
    store(
      m,
      use.holder,
      joined(m, use.self, added.kind === "int" ? character(m, String.fromCharCode(use.integer(0))) : added),
    );
  },
  pop_back: editing((old, _, m) => (old ? old.slice(0, -1) : m.crash("empty"))),
  clear: editing(() => ""),
  erase: editing((old, use, m) => {
    const [start, end] = stretch(use, m, old);
    return old.slice(0, start) + old.slice(end);
  }),
  begin: iterator("begin"),
  end: iterator("end"),
  rbegin: iterator("rbegin"),
  rend: iterator("rend"),
});

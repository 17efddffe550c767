import type { Machine } from "../machine.js";
import { text, textList } from "../make.js";
import { printable, standIn } from "../show.js";
import { type LibraryRow, methodsOf, type RowTable } from "./row.js";
import * as shared from "./shared.js";
import type { Use } from "./use.js";

/** The first argument, as a text or one of the known patterns. */
function sought(use: Use, m: Machine): string | RegExp {
  const given = use.value(0);
  if (given.kind !== "library" || given.self?.kind !== "text") return use.text(0);
  const [, source = "", flags] = /^\/(.*)\/(g?)$/.exec(given.self.value) ?? m.decline();
  return new RegExp(shared.patternOf(m, source), flags);
}

const replace: LibraryRow = (use, m) => {
  const [pattern, replacement] = [sought(use, m), use.text(1)];
  if (replacement.includes("$")) m.decline();
  const isEverywhere = typeof pattern !== "string" && pattern.global;
  return isEverywhere ? shared.replacing(use, m, pattern) : use.string.replace(pattern, replacement);
};

const stretch = (use: Use): [number, number] => [use.integer(0, 0), use.integer(1, use.string.length)];

export const JAVASCRIPT_TEXT_METHODS: RowTable = {
  ...methodsOf("text list float int", { toString: (use: Use, m: Machine) => printable(m, use.self) }),
  "float.toFixed": (use, m) => {
    const [{ self }, digits] = [use, use.integer(0, 0)];
    if (self.kind !== "float" || digits < 0 || digits > 100) return m.decline();
    return text(m, standIn(m, self) ?? self.value.toFixed(digits));
  },
  ...methodsOf("text", {
    ...shared.TEXT,
    trimEnd: ({ string }) => string.trimEnd(),
    padStart: shared.justify(">"),
    padEnd: shared.justify("<"),
    includes: shared.includes,
    slice: (use) => use.string.slice(...stretch(use)),
    substring: (use) => use.string.substring(...stretch(use)),
    substr: (use) => use.string.substr(...stretch(use)),
    charAt: (use) => use.string.charAt(use.integer(0, 0)),
    charCodeAt: (use) => use.string.charCodeAt(use.integer(0, 0)),
    split: (use, m) => textList(m, use.string.split(sought(use, m))),
    replace,
  }),
};

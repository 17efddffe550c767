import type { Machine } from "../machine.js";
import { float, text, textList } from "../make.js";
import { printable, standIn } from "../show.js";
import { methodsOf, type RowTable } from "./row.js";
import * as shared from "./shared.js";
import type { Use } from "./use.js";

const stretch = (use: Use): [number, number] => [use.integer(0, 0), use.integer(1, use.string.length)];

export const JAVASCRIPT_TEXT_METHODS: RowTable = {
  ...methodsOf("text list float int", { toString: (use: Use, m: Machine) => printable(m, use.self) }),
  "float.toFixed": (use, m) => {
    const [{ self }, digits] = [use, use.integer(0, 0)];
    if (self.kind !== "float" || digits < 0 || digits > 100) return m.decline();
    return text(m, standIn(m, self) ?? self.value.toFixed(digits));
  },
  ...methodsOf("text", {
    trim: shared.trim,
    trimEnd: ({ string }) => string.trimEnd(),
    toUpperCase: shared.upperCase,
    toLowerCase: shared.lowerCase,
    padStart: shared.justify(">"),
    padEnd: shared.justify("<"),
    repeat: shared.repeatText,
    startsWith: shared.startsWith,
    endsWith: shared.endsWith,
    includes: shared.includes,
    indexOf: shared.find,
    slice: (use) => use.string.slice(...stretch(use)),
    substring: (use) => use.string.substring(...stretch(use)),
    substr: (use) => use.string.substr(...stretch(use)),
    charAt: (use) => use.string.charAt(use.integer(0, 0)),
    charCodeAt: (use) => float(use.string.charCodeAt(use.integer(0, 0))),
    split: (use, m) => {
      const by = use.value(0);
      const separator =
        by.kind === "library" && by.self?.kind === "text" ? shared.patternOf(m, by.self.value) : use.text(0);
      return textList(m, use.string.split(separator));
    },
  }),
};

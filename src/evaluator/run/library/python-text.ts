import { allOf } from "../collections.js";
import { formatted, padded } from "../format.js";
import type { Machine } from "../machine.js";
import { bool, reserveText, text, textList, whole } from "../make.js";
import { type LibraryRow, methodsOf } from "./row.js";
import { endsWith, fillOf, joinedBy, justify, lowerCase, startsWith, upperCase } from "./shared.js";
import type { Use } from "./use.js";

const FIELD = /\{\{|\}\}|\{(\w*)(?::([^{}]*))?\}|[{}]|[^{}]+/g;

const format: LibraryRow = (use, m) => {
  const args = use.values();
  const keywords = use.keywords();
  const fields = [...use.string.matchAll(FIELD)];
  if (fields.some(([, name]) => name === "") && fields.some(([, name]) => /^\d/.test(name ?? "")))
    m.decline();
  let next = 0;
  const parts = fields.map(([all, name, specification = ""]) => {
    if (all === "{" || all === "}") m.decline();
    if (name === undefined) return /^[{}]/.test(all) ? all.charAt(0) : all;
    const value = /^\d*$/.test(name)
      ? (args[name ? Number(name) : next++] ?? m.crash("arguments"))
      : (keywords.get(name) ?? m.crash("key"));
    return formatted(m, value, specification);
  });
  return text(m, parts.join(""));
};

const strip =
  (fromStart: boolean, fromEnd: boolean): LibraryRow =>
  (use, m) => {
    const letters = [...use.string];
    const unwanted = new Set(use.text(0, " \t\n\r\f\v\u00a0\u3000"));
    const isKept = (letter: string): boolean => !unwanted.has(letter);
    if (!letters.some(isKept)) return text(m, "");
    return text(
      m,
      letters
        .slice(
          fromStart ? letters.findIndex(isKept) : 0,
          fromEnd ? letters.findLastIndex(isKept) + 1 : undefined,
        )
        .join(""),
    );
  };

const isAll =
  (kind: RegExp): LibraryRow =>
  ({ string }, m) =>
    /[^\0-\x7f]/.test(string) ? m.decline() : bool(kind.test(string));

/** In characters, or -1. */
function positionOf(use: Use, m: Machine): number {
  const index = use.string.indexOf(use.text(0));
  return index < 0 ? -1 : m.rules.lettersOf(m, use.string.slice(0, index)).length;
}

export const PYTHON_TEXT_METHODS = methodsOf("text", {
  format,
  strip: strip(true, true),
  lstrip: strip(true, false),
  rstrip: strip(false, true),
  startswith: startsWith,
  endswith: endsWith,
  find: (use, m) => whole(m, positionOf(use, m)),
  index: (use, m) => whole(m, positionOf(use, m) < 0 ? m.decline() : positionOf(use, m)),
  count: (use, m) => whole(m, use.string.split(use.text(0) || m.decline()).length - 1),
  zfill: (use, m) =>
    text(m, /^[-+]/.test(use.string) ? m.decline() : padded(m, use.string, use.integer(0), ">", "0")),
  splitlines: (use, m) =>
    textList(m, use.string.match(/[^\n]*\n|[^\n]+/g)?.map((line) => line.replace(/\r?\n/, "")) ?? []),
  upper: upperCase,
  lower: lowerCase,
  ljust: justify("<"),
  rjust: justify(">"),
  // With an odd width, the odd space goes on the left.
  center: (use, m) => {
    const isOdd =
      use.integer(0) % 2 === 1 && [...use.string].length % 2 === 0 && use.string.length < use.integer(0);
    const fill = fillOf(use, m);
    return text(m, padded(m, (isOdd ? fill : "") + use.string, use.integer(0), "^", fill));
  },
  "isdigit isnumeric isdecimal": isAll(/^\d+$/),
  isalpha: isAll(/^[a-z]+$/i),
  isalnum: isAll(/^[a-z\d]+$/i),
  split: (use, m) => {
    const words =
      use.count > 0 ? use.string.split(use.text(0) || m.decline()) : (use.string.match(/\S+/g) ?? []);
    return textList(m, words);
  },
  join: (use, m) => {
    const items = allOf(m, use.value(0));
    return items.every(({ kind }) => kind === "text") ? joinedBy(m, use.string, items) : m.crash("type");
  },
  replace: (use, m) => {
    const parts = use.string.split(use.text(0) || m.decline());
    reserveText(m, parts.length * use.text(1).length);
    return text(m, parts.join(use.text(1)));
  },
});

import { allOf } from "../collections.js";
import { formatted, padded } from "../format.js";
import { bool, text, textList } from "../make.js";
import { type LibraryRow, methodsOf } from "./row.js";
import { fillOf, joinedBy, justify, replacing, TEXT } from "./shared.js";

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

const isAll =
  (kind: RegExp): LibraryRow =>
  ({ string }, m) =>
    /[^\0-\x7f]/.test(string) ? m.decline() : bool(kind.test(string));

export const PYTHON_TEXT_METHODS = methodsOf("text", {
  format,
  strip: TEXT.trim,
  rstrip: ({ string }) => string.trimEnd(),
  startswith: TEXT.startsWith,
  endswith: TEXT.endsWith,
  find: (use, m) => {
    const index = use.string.indexOf(use.text(0));
    return index < 0 ? -1 : m.rules.lettersOf(m, use.string.slice(0, index)).length;
  },
  count: (use, m) => use.string.split(use.text(0) || m.decline()).length - 1,
  splitlines: ({ string }, m) => textList(m, string ? string.replace(/\r?\n$/, "").split(/\r?\n/) : []),
  upper: TEXT.toUpperCase,
  lower: TEXT.toLowerCase,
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
  replace: (use, m) => replacing(use, m, use.text(0)),
});

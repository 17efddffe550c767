import { allOf } from "../collections.js";
import { formatted, type Given, padded } from "../format.js";
import { bool, composed, piecesOf, reserveText, text, textList } from "../make.js";
import { unknownPieces } from "../show.js";
import type { Piece } from "../values.js";
import { type LibraryRow, methodsOf } from "./row.js";
import { fillOf, justify, lowerCase, onText, trim, upperCase } from "./shared.js";

const FIELD = /\{\{|\}\}|\{(\w*)(?::([^{}]*))?\}|[{}]|[^{}]+/g;

const format: LibraryRow = (use, m) => {
  const args = use.rest();
  const keywords = use.keywords();
  const fields = [...use.string.matchAll(FIELD)];
  if (fields.some(([, name]) => name === "") && fields.some(([, name]) => /^\d/.test(name ?? "")))
    m.decline();
  let next = 0;
  const pieces = fields.flatMap(([all, name, specification = ""]): Piece[] => {
    if (all === "{" || all === "}") m.decline();
    if (name === undefined) return [{ text: /^[{}]/.test(all) ? all.charAt(0) : all }];
    const isNumbered = /^\d*$/.test(name);
    const { value, from }: Given = isNumbered
      ? (args[name ? Number(name) : next++] ?? m.crash("arguments"))
      : { value: keywords.get(name) ?? m.crash("key") };
    return unknownPieces(value) ?? piecesOf(value, formatted(m, value, specification), from);
  });
  return composed(m, pieces);
};

export const PYTHON_TEXT_METHODS = methodsOf("text", {
  format,
  strip: trim,
  rstrip: onText((value) => value.trimEnd()),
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
  "isdigit isnumeric isdecimal": ({ string }, m) =>
    /[^\0-\x7f]/.test(string) ? m.decline() : bool(/^\d+$/.test(string)),
  split: (use, m) => {
    const words =
      use.count > 0 ? use.string.split(use.text(0) || m.decline()) : (use.string.match(/\S+/g) ?? []);
    return textList(m, words);
  },
  join: (use, m) => {
    const separator = { text: use.string };
    const pieces = allOf(m, use.value(0)).flatMap((item) => [
      separator,
      ...piecesOf(item, item.kind === "text" ? item.value : m.crash("type")),
    ]);
    return composed(m, pieces.slice(1));
  },
  replace: (use, m) => {
    const parts = use.string.split(use.text(0) || m.decline());
    reserveText(m, parts.length * use.text(1).length);
    return text(m, parts.join(use.text(1)));
  },
});

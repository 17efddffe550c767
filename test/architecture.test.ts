// Imports point down. docs/architecture.md says what each folder is for.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/program.js";

/** A part may import from itself and from the rows below it. */
const ROWS = [
  ["cli"],
  ["bot", "worker", "playground"],
  ["commands"],
  ["member", "help"],
  ["classroom", "practice"],
  ["source"],
  ["exercise"],
  ["quiz", "review", "play", "explain", "solve"],
  ["check"],
  ["scores"],
  ["questions"],
  ["puzzle"],
  ["platform", "evaluator"],
  ["hanoi", "keys"],
];

/** Features do no input or output of their own, so they may use only these packages. */
const PURE_PACKAGES =
  /^(zod|yaml|marked|omggif|csv-(parse|stringify)\/sync|fflate|luxon|chrono-node(\/\w+)?|fastest-levenshtein|@vscode\/tree-sitter-wasm|@napi-rs\/canvas|discord-api-types\/v10|node:(buffer|crypto|module|util|zlib))$/;

const partOf = (path) => /^(?:src\/(?:features\/)?)?(\w+)/.exec(path)[1];
const rowOf = (part) => ROWS.findIndex((row) => row.includes(part));

const sources = ["commands", "src"]
  .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((path) => join(top, path)))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => ({ file, text: readFileSync(join(ROOT, file), "utf8") }));

const imports = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:^import |^(?:import|export|}).* from |import\()"([\w./@:-]+)"[;)]/gm)].map(
    ([, name]) => ({
      file,
      from: partOf(file),
      name,
      to: name.startsWith(".") ? partOf(relative(ROOT, join(ROOT, dirname(file), name))) : undefined,
    }),
  ),
);

const filesWith = (pattern, folder) =>
  sources.filter(({ file, text }) => file.startsWith(folder) && pattern.test(text)).map(({ file }) => file);

test("every part has its row, and imports only from the rows below", () => {
  expect(sources.filter(({ file }) => rowOf(partOf(file)) < 0).map(({ file }) => file)).toEqual([]);
  expect(imports.filter(({ from, to }) => to && to !== from && rowOf(to) <= rowOf(from))).toEqual([]);
});

test("the library imports no package, and a feature none that does input or output", () => {
  const packages = imports.filter(({ to }) => !to);
  expect(packages.filter(({ from }) => from === "hanoi")).toEqual([]);
  const impure = packages.filter(
    ({ file, name }) => file.startsWith("src/features") && !PURE_PACKAGES.test(name),
  );
  // The built-in exercises are files of the package itself.
  expect(impure).toMatchObject([{ file: "src/features/exercise/built-in.ts", name: "node:fs" }]);
});

test("the platform knows nothing of quizzes or towers", () => {
  expect(imports.filter(({ from, to }) => from === "platform" && to === "hanoi")).toEqual([]);
  expect(filesWith(/quiz|tower|\bpegs?\b|\bdisks\b/i, "src/platform")).toEqual([]);
});

test("of a feature, only its stores name keys in Redis", () => {
  const naming = imports.filter(({ file, to }) => to === "keys" && /^(commands|src\/features)/.test(file));
  expect(naming.length).toBeGreaterThan(0);
  expect(naming.filter(({ file }) => !/store(\/.*)?\.ts$/.test(file))).toEqual([]);
});

const types = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/^ *(?:export )?(?:abstract )?(?:(?:interface|class) (\w+)|type (\w+)(?:<| =))/gm)].map(
    ([, named, alias]) => ({ name: named ?? alias, file }),
  ),
);

/** Those that only the compiler has. Node's own are in `globalThis`. */
const BUILT_IN_TYPES =
  /^(Record|Partial|Required|Readonly|Pick|Omit|Exclude|Extract|Parameters|Awaited|Iterable|Iterator|Generator)$/;

test("no type hides a global such as Request", () => {
  expect(types.map(({ name }) => name)).toEqual(expect.arrayContaining(["Solution", "Puzzle", "Translated"]));
  const hiding = types.filter(({ name }) => name in globalThis || BUILT_IN_TYPES.test(name));
  expect(hiding).toEqual([]);
});

// `hanoi check --exercise`, as a tutor runs it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { fileOf, solver } from "../features/exercise/exercises.js";
import { students } from "../features/source/students.js";
import { hanoi, scratchFolder } from "../support/program.js";

const RIGHT = solver('print(a, "to", c)');
const EXERCISE = fileOf({ settings: 'move: "{from} to {to}"', inputs: ["2", "1", "4"], model: RIGHT });

const cwd = scratchFolder();
const FILES = {
  "week 1.md": EXERCISE,
  "bad.md": EXERCISE.replace('"{from} to {to}"', "{from} to {to}"),
  "ada.py": RIGHT,
  "bo.py": RIGHT.replace("a, c, b", "a, b, c"),
  "cy.py": RIGHT.replace('"to"', '"To"'),
  "di.txt": "A to C",
  "total.c": students["total.c"].source,
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);

const check = (...args) => hanoi(["check", ...args], { cwd });

test("a class's programs get a row each against a tutor's file", () => {
  const { stdout, status } = check("ada.py", "bo.py", "cy.py", "di.txt", "--exercise", "week 1.md", "--csv");
  const rows = parse(stdout, { columns: true, bom: true });
  expect(rows.map(({ verdict }) => verdict)).toEqual(["optimal", "illegal", "wrong-format", "not-judged"]);
  expect(status).toBe(2);
});

test("the JSON has each case in the file's order, and the fix", () => {
  const { stdout, status } = check("bo.py", "--exercise", "week 1.md", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "illegal",
    cases: [{ verdict: "illegal" }, { verdict: "optimal" }, { verdict: "illegal" }],
    faults: [{ line: 5 }],
    fixedSource: RIGHT,
  });
  expect(status).toBe(1);
});

test("a built-in exercise goes by its name", () => {
  expect(check("total.c", "--exercise", "count")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("✅"),
  });
});

test.each([
  [["--exercise", "bad.md"], /Line 2 of the exercise.*quotes/],
  [["--exercise", "cuont"], /no exercise `cuont`.*`count`/],
  [["--exercise", "count", "--to", "B"], /leave out `to`/],
])("%s is refused, with the fix", (flags, words) => {
  expect(check("ada.py", ...flags)).toMatchObject({ status: 2, stderr: expect.stringMatching(words) });
});

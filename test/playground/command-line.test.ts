// How a typed line becomes the options of a command.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readLine } from "../../dist/src/playground/discord/option-values.js";
import { runnablesOf } from "../../dist/src/playground/discord/runnables.js";

const text = (name, max_length = 100) => ({ name, type: 3, max_length });
const peg = (name) => ({ ...text(name), autocomplete: true });
const disks = { name: "disks", type: 4, min_value: 1, max_value: 10_000 };
const choice = (name, labels) => ({
  name,
  type: 3,
  choices: Object.entries(labels).map(([value, [english, chinese]]) => ({
    value,
    name: `${english} (${value})`,
    name_localizations: { "zh-CN": `${chinese} (${value})` },
  })),
});
const variant = choice("variant", { classic: ["Any move", "经典"], cyclic: ["Clockwise only", "循环"] });
const SUBCOMMANDS = {
  show: [
    { ...disks, required: true },
    text("step", 6000),
    variant,
    text("from"),
    { name: "private", type: 5 },
  ],
  check: [
    { name: "file", type: 11 },
    text("moves", 6000),
    disks,
    variant,
    peg("from"),
    peg("to"),
    text("goal"),
    { name: "private", type: 5 },
  ],
  mark: [{ name: "student", type: 6 }, text("title"), text("due"), { name: "score", type: 4, min_value: 0 }],
};
const options = Object.entries(SUBCOMMANDS).map(([name, options]) => ({ name, type: 1, options }));
const runnables = runnablesOf([{ type: 1, name: "hanoi", options }]);
const users = [
  { id: "1", name: "Ada King", username: "ada" },
  { id: "2", name: "Alex", username: "alex1" },
  { id: "3", name: "Alex", username: "alex2" },
];

function read(line) {
  const result = readLine(line, runnables, { files: {}, users });
  return result.values
    ? Object.fromEntries([...result.values].map(([{ name }, value]) => [name, value]))
    : result;
}

test.each([
  ["show 4 cyclic step:2^3 + 1", { disks: 4, variant: "cyclic", step: "2^3 + 1" }],
  ["show disks: 4 step: last Private: True", { disks: 4, step: "last", private: true }],
  ["show --disks 1,000 variant=cyclic", { disks: 1000, variant: "cyclic" }],
  ["show disks:4 cyclic", { disks: 4, variant: "cyclic" }],
  ["show ４ variant：循环", { disks: 4, variant: "cyclic" }],
  ["show 4 循环", { disks: 4, variant: "cyclic" }],
  ["show 4 variant:循环 (cyclic) step:1", { disks: 4, variant: "cyclic", step: "1" }],
  ["show 4 variant:clockwise only", { disks: 4, variant: "cyclic" }],
  ["show 3 --private", { disks: 3, private: true }],
  ["show --private 3", { disks: 3, private: true }],
  ["show 3 --private false", { disks: 3, private: false }],
  ["show variant:cyclic 3", { disks: 3, variant: "cyclic" }],
  ["check A->C --private", { moves: "A->C", private: true }],
  ["check A->B\nA->C private: True", { moves: "A->B\nA->C", private: true }],
  ["check A->B\nA->C private=true", { moves: "A->B\nA->C", private: true }],
  ["check class A {\nprivate:\n};", { moves: "class A {\nprivate:\n};" }],
  ["check private:true\n{\nprivate:\n};", { moves: "{\nprivate:\n};", private: true }],
  ["mark title:Why size=3", { title: "Why size=3" }],
  ["mark title:See https://example.org", { title: "See https://example.org" }],
  ["check disks: 2 A->B A->C", { disks: 2, moves: "A->B A->C" }],
  ["check moves:A->B A->C disks:2 to:B", { moves: "A->B A->C", disks: 2, to: "B" }],
  ["check to:B A->B", { to: "B", moves: "A->B" }],
  ["check from:A to:B\nA->C\nA->B", { from: "A", to: "B", moves: "A->C\nA->B" }],
  ["check goal:2 | 1 |\nA->B\nTotal moves: 1", { goal: "2 | 1 |", moves: "A->B\nTotal moves: 1" }],
  ["check A->C --disks 1", { moves: "A->C", disks: 1 }],
  ["check disks:2 moves: A->B\nA->C", { disks: 2, moves: "A->B\nA->C" }],
  [
    "mark student:@Ada King title:Week one: towers due:Friday 17:00",
    { student: "1", title: "Week one: towers", due: "Friday 17:00" },
  ],
  ["mark student:@alex2", { student: "3" }],
  ["mark student:<@2>", { student: "2" }],
])("%j is understood", (line, values) => {
  expect(read(`/hanoi ${line}`)).toEqual(values);
});

test.each([
  ["show steps:2", { kind: "misspelt", name: "steps", allowed: "step" }],
  ["show 3 steps:2", { kind: "misspelt", allowed: "step" }],
  ["show 3 step:2 form:B", { kind: "misspelt", allowed: "from" }],
  ["check disk:3", { kind: "misspelt", allowed: "disks" }],
  ["shwo 3", { kind: "misspelt", allowed: "show" }],
  ["show colour:red", { kind: "stray", name: "colour:red" }],
  ["show 3 step:2 colour:red", { kind: "stray", name: "colour:red" }],
  ["show 3 --privat", { kind: "misspelt", allowed: "private" }],
  ["show 3 5", { kind: "stray", name: "5", allowed: "disks, step, variant, from, private" }],
  ["show 10 step 500", { kind: "unjoined", name: "step", allowed: "step:500" }],
  ["show disks 60", { kind: "unjoined", name: "disks", allowed: "disks:60" }],
  ["show 3 private", { kind: "unjoined", allowed: "private:true" }],
  ["show 3 private:", { kind: "empty", name: "private", allowed: "private:true" }],
  ["check A->C private:", { kind: "empty", name: "private" }],
  ["show 4 step: from:B", { kind: "empty", name: "step" }],
  ["show 4 variant:round", { kind: "choice", text: "round" }],
  ["show 2²", { kind: "number", name: "disks", text: "2²" }],
  ["show 0", { kind: "range", allowed: "1–10000" }],
  ["mark score:-1", { kind: "too-small", allowed: "0" }],
  ["show", { kind: "required", name: "disks" }],
  ["mark student:Alex", { kind: "user" }],
  [`check ${"x".repeat(6001)}`, { kind: "length", name: "moves" }],
])("%#: a wrong line gets its real fault", (line, fault) => {
  expect(read(`/hanoi ${line}`)).toMatchObject(fault);
});

const PASTES = [
  "A->C A->B C->B Total moves: 7",
  "A->C\nA->B\nTotal moves:7",
  "disks: 3\nA->C\nA->B",
  "Number of disks: 3\nA->C",
  "Enter disks: 3 A->C A->B",
  "from: A to: C\nfrom: A to: B",
  "from: A to: C from: A to: B",
  "disk 1 from:A to:C\ndisk 2 from:A to:B",
  "Move: A->C\nMove: A->B",
  "Moves: 3\nA->B\nA->C",
  'def hanoi(disks: int, to: str):\n    pass\nhanoi(3, to="C")',
  "```c\nwhile (n) {\n  --disks ;\n}\n```",
];

test.each(PASTES)("the paste %j stays whole", (moves) => {
  expect(read(`/hanoi check moves:${moves}`)).toEqual({ moves });
  expect(read(`/hanoi check ${moves}`)).toEqual({ moves });
  expect(read(`/hanoi check variant:cyclic moves:${moves}`)).toEqual({ moves, variant: "cyclic" });
  expect(read(`/hanoi check variant:cyclic\n${moves}`)).toEqual({ moves, variant: "cyclic" });
  expect(read(`/hanoi check moves:${moves} variant:cyclic`)).toEqual({ moves, variant: "cyclic" });
});

test("any line gets an answer, and no paste loses a line before its last", () => {
  const pieces = fc.constantFrom(" ", "\n", "moves:", "disks:", "from=", "--to", "steps:", "3", "A", ":");
  const scraps = fc.array(pieces).map((all) => all.join(""));
  fc.assert(
    fc.property(scraps, (scrap) => {
      for (const name of Object.keys(SUBCOMMANDS))
        expect(read(`/hanoi ${name} ${scrap}`)).toBeTypeOf("object");
      expect(read(`/hanoi check moves:x${scrap}\nA`)).toEqual({ moves: `x${scrap}\nA` });
    }),
    { seed: 1, numRuns: 500 },
  );
});

// Towers with no disk numbers, or with no labels.
import { expect, test } from "vitest";
import { fullTower, replay, textbookMoves } from "../../support/brute-force.js";
import { checked, explained } from "../../support/checking.js";

const MOVES = textbookMoves(3);
const STATES = replay(fullTower(3), MOVES);

/** `shown` is given the step, and gives the towers to print after it. */
const output = (write, shown = (step) => STATES[step]) =>
  write(shown(0)) +
  MOVES.map(({ from, to }, index) => `${"ABC"[from]} to ${"ABC"[to]}\n${write(shown(index + 1))}`).join("");

const centred = (text) => text.padStart((11 + text.length) >> 1).padEnd(11);
const row = (cells) => `${cells.map(centred).join("")}\n`;
const upright =
  (shape, pole, floor = "") =>
  (towers) =>
    [2, 1, 0].map((level) => row(towers.map((it) => (it[level] ? shape(it[level]) : pole)))).join("") + floor;
const lines = (write) => (towers) => towers.map((stack, peg) => `${write(stack, "ABC"[peg])}\n`).join("");
const stars = (disk) => "*".repeat(2 * disk - 1);
const oneLate = (step) => STATES[step === 5 ? 4 : step];

test.each([
  [upright(stars, "|", `${"=".repeat(33)}\n`)],
  [upright(stars, " ", row([..."ABC"]))],
  [upright(stars, "|", row([..."123"]))],
  [upright(String, "|", `${"-".repeat(33)}\n${row([..."123"])}`)],
  [upright((disk) => `[${"==".repeat(disk - 1)}]`, "||")],
  [upright((disk) => `(${"  ".repeat(disk)})`, "|")],
  [upright((disk) => `${"█".repeat(disk)}│${"█".repeat(disk)}`, "│", row(Array(3).fill("█".repeat(9))))],
  [lines((stack, name) => `${name} | ${stack.map(stars).join(" ")}`)],
  [lines((stack, name) => [`Tower ${name}`, ...stack.toReversed().map(stars)].join("\n"))],
  [lines((stack, name) => `Tower ${name} has ${stack.length} disks: ${stack.join(" ")}`)],
  [lines((stack) => `${stack.map((disk) => `${disk} -> `).join("")}NULL`)],
])("a drawing is compared with the moves (%#)", async (write) => {
  expect((await checked(output(write))).verdict).toBe("optimal");
  expect((await checked(output(write, oneLate))).contradictions).toMatchObject([{ cause: "before-move" }]);
});

test("a drawing that never changes is shown as it was read", async () => {
  expect((await checked(output(upright(stars, "|"), () => STATES[0]))).contradictions).toMatchObject([
    { cause: "unchanged", printed: "A: 3 2 1\nB:\nC:", actual: "A: 3 2\nB:\nC: 1" },
  ]);
});

test("a table has a column for each peg", async () => {
  const write = (towers) => `        ${towers.map((stack) => stack.join("").padEnd(8)).join("")}\n`;
  const table = (shown) => `Move    A       B       C\n${output(write, shown)}`;
  expect((await checked(table())).verdict).toBe("optimal");
  expect((await checked(table(oneLate))).verdict).toBe("wrong-output");
});

test("named disks are sized by which moves first", async () => {
  const named = (names) => lines((stack, peg) => `${peg}: [${stack.map((disk) => names[disk - 1])}]`);
  const topFirst = (step) => STATES[step].map((stack) => stack.toReversed());
  expect((await checked(output(named(["red", "tan", "blue"]), topFirst))).verdict).toBe("optimal");
  expect((await checked(output(named(["large", "medium", "small"])))).verdict).toBe("optimal");
});

test("stacks with no labels, in a call's order or without the empty pegs, are not judged", async () => {
  const asArguments = (step) => {
    const { from, to } = MOVES[step - 1] ?? { from: 0, to: 2 };
    return [from, 3 - from - to, to].map((peg) => STATES[step][peg]);
  };
  const filled = (towers) => lines((stack) => stack.join(" "))(towers.filter(({ length }) => length > 0));
  for (const text of [output((it) => `${JSON.stringify(it)}\n`, asArguments), output(filled)]) {
    const { verdict, unjudged } = await checked(text);
    expect([verdict, unjudged.length > 0]).toEqual(["optimal", true]);
  }
});

test.each([
  output(upright((disk) => "@%&"[disk - 1], "|")),
  output(upright(stars, " "), () => STATES[0]),
  output(
    lines((stack, name) => `${name} ${"●".repeat(stack.length)}`),
    () => STATES[0],
  ),
])("of a drawing that cannot be read, the tick claims nothing (%#)", async (text) => {
  const reply = await explained(text);
  expect(reply).toMatch(/^✅ Correct moves.*I judged no other words, numbers or drawings/s);
  expect(reply).not.toContain("compared");
});

// The debugger, on runs that are described by hand and not by the judge.
import { expect, test } from "vitest";
import { readProgram } from "../../../dist/src/evaluator/lower/read-program.js";
import { run } from "../../../dist/src/evaluator/run/run.js";
import { widthOf } from "../../../dist/src/features/puzzle/columns.js";
import { debuggerMessage } from "../../../dist/src/features/source/debugger/debugger.js";
import { judgeSource } from "../../../dist/src/features/source/judge-source.js";
import { tracedOf } from "../../../dist/src/features/source/traced.js";
import "../../evaluator/following.js";
import { fullTower, textbookMoves } from "../../support/brute-force.js";
import { slipped, students } from "./students.js";

const FACTORIAL =
  "def fact(n):\n    if n == 0:\n        return 1\n    return n * fact(n - 1)\n\nprint(fact(2))\n";

function traced(language, source, options = {}) {
  const program = readProgram(source, language);
  const events = [];
  run(program, { ...options, watch: (event) => events.push(event) });
  return { program, options, events };
}

/** Each line that is printed is the next of these moves. */
function withTowers(trace, disks, trips) {
  const times = trace.events.flatMap(({ kind, pieces }, time) =>
    kind === "print" && pieces.at(-1).text.endsWith("\n") ? time : [],
  );
  const moves = trips.map((trip, index) => ({ ...trip, time: times[index] }));
  return { ...trace, towers: { start: fullTower(disks), moves } };
}

/** Presses the buttons in turn, and gives what each shows. */
function press(trace, actions, language = "en") {
  let place = { id: "", stop: 0, panel: "stack" };
  const buttonsAt = (next) => {
    place = next;
    return (action, label, look) => ({ action, label, ...look });
  };
  return actions.split(" ").map((action) => {
    const { embeds, rows, files } = debuggerMessage(trace, place, action, buttonsAt, language);
    const [progress, first, second, , ...block] = embeds[0].description.split("\n");
    const printed = embeds[0].fields[0]?.value;
    return { progress, says: `${first} ${second}`, block: block.slice(0, -1), printed, rows, files };
  });
}

test("a factorial is followed down and up again, with what each call returns", () => {
  const screens = press(traced("python", FACTORIAL), `stack${" into".repeat(8)}`);
  expect(screens.map(({ says }) => says)).toEqual([
    ...Array(3).fill("A new call begins, at line 1."),
    "Line 3 returns: `1`",
    "Line 4 returns: `1`",
    "Line 4 returns: `2`",
    "Line 6 prints: `2`",
    ...Array(2).fill("Every call has returned. There is nothing more."),
  ]);
  expect(screens[3].block.join("\n")).toMatch(/fact\(2\).*4\n.*fact\(1\).*4\n▶fact\(n=0\).*3/);
  expect(screens.map(({ printed }) => printed.includes("2")).indexOf(true)).toBe(6);
  expect(new Set(screens.map(({ block }) => block.length)).size).toBe(1);
});

test("a recursion with no towers is followed with the number that its author wrote", async () => {
  const report = await judgeSource(FACTORIAL.replace("fact(2)", "fact(15)"));
  expect(press(tracedOf(report), "over")[0].says).toBe("Line 4 returns: `1307674368000`");
});

test("over skips the calls within, out leaves the call, and back undoes a stop", () => {
  const screens = press(traced("python", FACTORIAL), "into over back back out out");
  expect(screens.map(({ progress }) => /(\d+)\/8/.exec(progress)[1]).join(" ")).toBe("2 5 4 3 5 6");
});

test("a method's text arguments are shown, even an empty one", () => {
  const source = `class Words:
    def reverse(self, s):
        return self.reverse(s[1:]) + s[0] if s else s
print(Words().reverse("ab"))`;
  const screens = press(traced("python", source), "into into into into into");
  expect(screens[1].block.join(" ")).toContain('reverse(s="")');
  expect(screens[4].says).toBe('Line 3 returns: `"ba"`');
});

test("a move that is printed piece by piece is one stop, with its picture", () => {
  const trace = traced("cpp", students["named.cpp"].source, { input: "2 A C B" });
  const screens = press(withTowers(trace, 2, textbookMoves(2)), `stack${" into".repeat(19)}`);
  expect(screens.map(({ says }) => says).filter((says) => /move|prints/.test(says))).toEqual([
    "Line 6 makes move 1: `A->1->B`",
    "Line 6 makes move 2: `A->2->C`",
    "Line 6 makes move 3: `B->1->C`",
  ]);
  expect(screens.every(({ files }) => files.length === 1)).toBe(true);
});

test("the jump lands on the move that breaks a rule", () => {
  const source = slipped("plain.py", "source, target, spare)", "source, spare, target)");
  const trip = { from: 0, to: 2 };
  const trace = withTowers(traced("python", source, { input: "2" }), 2, [trip, trip]);
  const [screen] = press({ ...trace, wrongAt: trace.towers.moves[1].time }, "wrong");
  expect(screen.says).toBe("❌ Line 6 breaks a rule: `Move disk 2 from A to C`");
  expect(screen.rows[1][0]).toMatchObject({ label: "First wrong move", disabled: true });
});

test.each([
  ["❌ Line 6 prints: `0`", "return 1", "return 0"],
  ["❌ It gets no further than line 4.", "return 1", "return"],
  ["❌ It keeps coming to line 4, and never ends.", "n - 1", "n"],
  ["❌ It ends here, with its task not done.", "print(fact(2))", "def start():\n    fact(2)\nstart()"],
  ["❌ It ends here, with its task not done.", "print(fact(2))", ""],
])("a fault at a run's last event is shown as %s", (says, right, wrong) => {
  const trace = traced("python", FACTORIAL.replace(right, wrong));
  const failing = { ...trace, wrongAt: trace.events.length - 1 };
  expect(press(failing, "wrong")[0].says).toBe(says);
  expect(press(failing, "wrong", "zh-CN")[0].says).toMatch(/^❌ \p{Script=Han}/u);
});

test("a long run keeps its start and the stops round its fault", () => {
  const source = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(17))";
  const trace = { ...traced("python", source), wrongAt: 6000 };
  const [start, wrong, , end] = press(trace, "stack wrong back").concat(press(trace, "over"));
  expect([start, wrong, end].map(({ progress }) => /\d+\/\d+/.exec(progress)[0])).toEqual([
    "1/6502",
    "6001/6502",
    "6502/6502",
  ]);
  expect(end.says).toBe("The run is long, and I follow it no further.");
});

test("long lines are wrapped to a phone's width, and lose nothing", () => {
  const { source } = students["Plain.java"];
  const [, { block }] = press(traced("java", source, { input: "2" }), "into program");
  const squeezed = block
    .map((row) => row.slice(3))
    .join("")
    .replaceAll(" ", "");
  expect(source.replace(/\s/g, "")).toContain(squeezed);
  expect(block.filter((row) => row.includes("▶"))).toEqual([expect.stringMatching(/^ 4▶/)]);
  expect(Math.max(...block.map(widthOf))).toBeLessThanOrEqual(30);
});

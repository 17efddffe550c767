// The exercise that prints a step number and the towers with each move.
import { expect, test } from "vitest";
import { fullTower, replay, textbookMoves } from "../../support/brute-force.js";
import { checked, explained } from "../../support/checking.js";

const MOVES = textbookMoves(4);
const STATES = replay(fullTower(4), MOVES);

const shown = (towers) => towers.map((stack, peg) => `${"ABC"[peg]}: ${stack.join(" ")}\n`).join("");

/** Each part is given the move, the towers after and before it, and its number. */
function output({
  start = STATES[0],
  number = ({ step }) => `Step ${step}: `,
  state = ({ after }) => shown(after),
  end = "",
}) {
  const turns = MOVES.map((move, index) => ({
    ...move,
    step: index + 1,
    before: STATES[index],
    after: STATES[index + 1],
  }));
  const lines = turns.map(
    (turn) => `${number(turn)}${"ABC"[turn.from]} --> ${"ABC"[turn.to]}\n${state(turn)}`,
  );
  return `Start\n${shown(start)}${lines.join("")}${end}`;
}

const mirrored = (towers) => towers.map((stack) => stack.map((disk) => 5 - disk));

test.each([
  ["state", "left-behind", { state: ({ after, before, from }) => shown(after.with(from, before[from])) }],
  ["state", "before-move", { state: ({ before }) => shown(before) }],
  ["state", "upside-down", { start: mirrored(STATES[0]), state: ({ after }) => shown(mirrored(after)) }],
  ["state", "missing", { state: ({ after, disk }) => (disk === 1 ? shown(after) : "") }],
  ["state", undefined, { state: ({ after: [a, b, c] }) => shown([a, c, b]) }],
  [
    "state",
    undefined,
    { state: ({ after, step }) => shown(step === 9 ? after.with(0, [-572662307]) : after) },
  ],
  ["step", "stuck", { number: () => "第1步: " }],
  ["step", "stuck", { number: () => "Step 1\n" }],
  ["step", "local", { number: ({ disk }) => `Step ${5 - disk}: ` }],
  ["step", "missing", { number: ({ disk, step }) => (disk === 1 ? `Step ${step}: ` : "") }],
  ["step", undefined, { number: ({ step }) => `${step + 1}. ` }],
  ["total", "local", { end: "Total moves: 1" }],
  ["total", undefined, { end: "共移动16步" }],
  [
    "total",
    "in-every-call",
    { state: ({ after, step, disk }) => shown(after) + `${step - 1} moves\n${step} moves\n`.repeat(disk) },
  ],
])("a wrong %s (%s) gets no tick", async (kind, cause, parts) =>
  expect(await checked(output(parts))).toMatchObject({
    verdict: "wrong-output",
    contradictions: [{ kind, cause }],
  }),
);

test.each([
  {},
  { number: ({ step }) => `Step ${step - 1}: `, end: "15 moves in all" },
  { start: [[1, 2, 3, 4], [], []], state: ({ after }) => shown(after.map((stack) => stack.toReversed())) },
  { state: ({ after, from, to }) => `${"ABC"[from]}=[${after[from]}] ${"ABC"[to]}=[${after[to]}]\n` },
])("a right one gets its tick (%#)", async (parts) =>
  expect((await checked(output(parts))).verdict).toBe("optimal"),
);

test.each(["-", "|", "、", " -> ", "; ", ""])("disks may be parted by %j", async (sign) => {
  const parted = (text) => text.replace(/(?<=\d) (?=\d)/g, sign);
  expect((await checked(parted(output({})))).verdict).toBe("optimal");
  expect((await checked(parted(output({ state: ({ before }) => shown(before) })))).verdict).toBe(
    "wrong-output",
  );
});

test("a counter that runs on from the run before is named", async () => {
  const runs = output({ end: "Total moves: 15\n" }) + output({ end: "Total moves: 30\n" });
  expect((await checked(runs)).contradictions).toMatchObject([{ kind: "total", cause: "not-reset" }]);
});

test("a notation that is never seen to be true gets no cross", async () => {
  const { verdict, unjudged } = await checked(output({}).replace(/(?<=\d) (?=\d)/g, "0"));
  expect([verdict, unjudged.length]).toEqual(["optimal", 1]);
});

test("the true state is shown with the student's own disk numbers, in their order", async () => {
  const text =
    "Peg A: [0, 1]  Peg B: []  Peg C: []\nA to B\nPeg A: [0, 1]  Peg B: [0]  Peg C: []\nA to C\nB to C";
  expect(await explained(text)).toContain(
    "It should be:\n  A: 1\n  B: 0\n  C:\nThe disk that moved is still",
  );
});

test.each([
  ["an empty peg is `(empty)`", (text) => text.replace(/: \n/g, ": (empty)\n")],
  ["its label was decoded wrongly", (text) => text.replace(/(?<=^[ABC]): /gm, "\ufffd\ufffd\ufffd\ufffd")],
])("a state is read where %s", async (_, reword) => {
  const oneLate = ({ step, before, after }) => shown(step === 5 ? before : after);
  expect((await checked(reword(output({})))).verdict).toBe("optimal");
  expect((await checked(reword(output({ state: oneLate })))).verdict).toBe("wrong-output");
});

const lines = (write) => (towers) =>
  towers.map((stack, peg) => `${write(stack, "ABC"[peg], peg)}\n`).join("");
const upright = (write) => (towers) =>
  [3, 2, 1, 0].map((level) => `${write(towers.map((stack) => stack[level]))}\n`).join("");

test.each([
  [lines((stack, name) => `${name}: head${stack.map((disk) => ` > ${disk}`).join("")} > null`)],
  [lines((stack, name) => (stack.length ? `Rod ${name} holds ${stack.join(", ")}` : `Rod ${name} is bare`))],
  [lines((stack, name) => `${name}座上有：${stack.map((disk) => `${disk}号`).join(" ")}`.trim())],
  [lines((stack, _, peg) => `第${peg + 1}根柱子: ${stack.join(" ")}`.trim())],
  [lines((stack, name) => `${name}: ${stack.map((disk) => "#".repeat(disk)).join(" ")}`.trim())],
  [lines((stack, name) => `${name} (${stack.length} disks): ${stack.join(" ")}`.trim())],
  [lines((stack) => stack.join(" "))],
  [upright((disks) => disks.map((disk) => disk ?? ".").join("  "))],
  [upright((disks) => `| ${disks.map((disk) => disk ?? " ").join(" | ")} |`)],
])("a notation of the student's own is read (%#)", async (write) => {
  const text = (late) =>
    write(STATES[0]) +
    MOVES.map(
      ({ from, to }, index) =>
        `${"ABC"[from]} to ${"ABC"[to]}\n${write(STATES[index + 1 - (index + 1 === late)])}`,
    ).join("");
  expect((await checked(text())).verdict).toBe("optimal");
  const [{ cause, actual }] = (await checked(text(4))).contradictions;
  expect([cause, actual.replace(/^.:/gm, "")]).toEqual(["before-move", " 4\n 3\n 2 1"]);
});

test("a counter on its own line is compared to the end of a long run", async () => {
  const long = (line, wrong) =>
    checked(
      textbookMoves(13)
        .map(
          ({ from, to }, index) =>
            `${"ABC"[from]} -> ${"ABC"[to]}\n${line} ${index + 1 + Number(index === wrong)}\n`,
        )
        .join(""),
    );
  expect(await long("Step")).toMatchObject({ verdict: "optimal", unjudged: [] });
  expect((await long("Step", 7000)).contradictions).toMatchObject([
    { kind: "step", printed: "7002", actual: 7001n },
  ]);
  expect(await long("Total moves:")).toMatchObject({ isTotalJudged: true, unjudged: [] });
  expect(await long("Total moves:", 7000)).toMatchObject({ isTotalJudged: false, unjudged: [{}] });
});

test("a counter that names the size is no wrong total, though its first line stands above the moves", async () => {
  const rows = MOVES.map(
    ({ from, to }, index) => `Moves with 4 disks: ${index + 1}\n${"ABC"[from]} -> ${"ABC"[to]}\n`,
  );
  expect((await checked(rows.join(""))).verdict).toBe("optimal");
});

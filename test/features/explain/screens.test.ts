import { expect, test } from "vitest";
import { CODES } from "../../../dist/src/features/explain/options.js";
import { stackScreen } from "../../../dist/src/features/explain/screen.js";
import { afterPress, stateSchema } from "../../../dist/src/features/explain/state.js";
import { explainMessage } from "../../../dist/src/features/explain/view.js";
import { LESSON_TOPICS } from "../../../dist/src/features/puzzle/lessons.js";
import { packState, unpackState } from "../../../dist/src/platform/message/state.js";
import { letter, textbookMoves } from "../../support/brute-force.js";
import { codeBlockOf, textOf } from "../../support/member.js";

const columnsOf = (line) => [...line].reduce((sum, it) => sum + (it > "\u2e7f" ? 2 : 1), 0);
const linesOf = ({ embeds }) => embeds[0].description.replace(/\*\*|```\w*/g, "").split("\n");
const lesson = (options) =>
  stateSchema.parse({ disks: 4, pegs: 3, variant: "classic", from: 0, to: 2, code: "python", ...options });
const after = (state, ...actions) =>
  actions.reduce(
    (it, action) => afterPress(stateSchema.parse(it), { action, state: packState(stateSchema, it) }),
    state,
  );
const screenOf = (job, language = "en") => explainMessage(job, language);

/** The first `count` stops. */
function stopsOf(state, count) {
  const stops = [after(state, "first")];
  while (stops.length < count) stops.push(after(stops.at(-1), "into"));
  return stops;
}

test.each([
  [{ panel: "stack" }, 62],
  [{ panel: "stack", base: 1 }, 38],
  [{ panel: "stack", disks: 70 }, 80],
  [{ panel: "tree" }, 62],
  [{ panel: "tree", base: 1, disks: 6 }, 20],
  ...CODES.map((code) => [{ panel: "program", base: 1, code }, 8]),
])("%o: every screen has the same height, and no line is cut or over 30 columns", (options, count) => {
  for (const language of ["en", "zh-CN"]) {
    const jobs = stopsOf(lesson(options), count).flatMap((stop) => {
      const canGuess = options.panel === "stack" && !screenOf(stop).rows[1][0].disabled;
      return canGuess ? [stop, after(stop, "guess"), after(stop, "pick0")] : [stop];
    });
    const screens = jobs.map((job) => screenOf(job, language));
    expect(new Set(screens.map((it) => `${linesOf(it).length} ${it.rows.length}`)).size).toBe(1);
    // The first line counts the moves, of which there may be many.
    const lines = screens.flatMap((it) => linesOf(it).slice(1));
    expect(lines.filter((line) => columnsOf(line) > 30 || /\S…$/.test(line))).toEqual([]);
  }
});

test("the stack stands under its signature, and names the current call's arguments", () => {
  const screen = screenOf(after(lesson({ disks: 3 }), "first", "into"));
  expect(codeBlockOf({ ...screen }).split("\n")).toEqual([
    "hanoi(n,source,spare,target)",
    " hanoi(3, A, B, C) line 4",
    "▶hanoi(n=2, source=A,",
    "  spare=C, target=B) line 4",
    " ·",
    " ·",
  ]);
  expect(screen.files[0].description).toContain("A source: 3 2 1; B target: empty; C spare: empty");
});

test.each([
  [["first"], "hanoi(3, A, C, B)", "Spare and target swap"],
  [["first", "over", "over"], "hanoi(3, B, A, C)", "Source and spare swap"],
])("after %j, only %s is the right guess, and nothing gives it away", (actions, right, why) => {
  for (const panel of ["stack", "tree", "program"]) {
    const stop = after(lesson({ panel }), ...actions);
    const asking = screenOf(after(stop, "guess"));
    expect(textOf(asking)).toContain("What is called next?");
    expect(textOf(asking)).toContain("n=4, source=A,\n  spare=B, target=C");
    expect(textOf(asking)).not.toContain(right);
    const choices = asking.rows.flat().slice(0, 4);
    const verdicts = choices.map(({ control }) => textOf(screenOf(after(stop, control.action))));
    expect(
      choices.filter((_, place) => verdicts[place].includes("Right!")).map(({ label }) => label),
    ).toEqual([right]);
    for (const verdict of verdicts) expect(verdict).toContain(why);
  }
});

test("a button from before `base` and the pages still opens where it did", () => {
  // In base 4, 18 is 102: the first call, and then the second.
  const packed = "3~3~classic~0~2~c~18";
  const state = unpackState(stateSchema, packed);
  const pressed = afterPress(state, { action: "into", state: packed });
  expect(codeBlockOf(screenOf(pressed))).toContain("n=1, source=C,\n  spare=A, target=B");
  expect(textOf(screenOf(after(state, "lesson", "java")))).toContain("Writing it in Java");
});

test("the debugger keeps its place while the lesson is read, and its last move when the exit changes", () => {
  const stop = after(lesson({}), "first", "next", "next", "into");
  const reading = after(stop, "lesson", "later", "later", "later");
  const resume = screenOf(reading).rows.at(-1).at(-1);
  expect(resume.label).toBe("Keep stepping");
  expect(textOf(screenOf(after(reading, resume.control.action)))).toBe(textOf(screenOf(stop)));
  expect(textOf(screenOf(after(reading, "base", "stack")))).toMatch(/Step 2\*\* of 15\nMoving disk 2/);
});

/** Every page, as far as Next leads. */
function pagesOf(state, language = "en") {
  const screen = screenOf(state, language);
  const isLast = screen.rows.at(-1)[1].disabled;
  return isLast ? [screen] : [screen, ...pagesOf(after(state, "later"), language)];
}

test.each(LESSON_TOPICS)("the lesson %s has no figure over 30 columns, and ends in its rung", (topic) => {
  for (const language of ["en", "zh-CN"]) {
    const pages = pagesOf(lesson({ topic }), language);
    const figures = pages.flatMap((page) =>
      textOf(page)
        .split("```")
        .filter((_, place) => place % 2),
    );
    expect(
      figures
        .join("\n")
        .split("\n")
        .filter((line) => columnsOf(line) > 30),
    ).toEqual([]);
    const controls = pages
      .at(-1)
      .rows.flat()
      .map(({ control }) => control);
    expect(controls).toContainEqual({ command: "practice", action: "open", state: topic });
  }
});

test("the rule and the worked tables of `pairs` agree with counting move by move", () => {
  const counted = (disks, pair) =>
    textbookMoves(disks).filter(({ from, to }) => `${letter(from)}->${letter(to)}` === pair).length;
  const [rules, ...tables] = pagesOf(lesson({ topic: "pairs" }))
    .slice(1, 4)
    .map((page) =>
      codeBlockOf(page)
        .split("\n")
        .slice(1)
        .map((row) => row.match(/\w->\w|\d/g)),
    );
  expect([rules, ...tables].map(({ length }) => length)).toEqual([6, 6, 6]);
  for (const disks of [2, 3, 8])
    for (const [pair, first, third, own = 0] of rules)
      expect(counted(disks - 1, first) + counted(disks - 1, third) + Number(own)).toBe(counted(disks, pair));
  for (const [place, rows] of tables.entries())
    for (const [pair, ...digits] of rows) {
      const [old, first, own, third, sum] = digits.map(Number);
      expect([old, sum, first + own + third]).toEqual([
        counted(place + 1, pair),
        counted(place + 2, pair),
        sum,
      ]);
    }
});

test("another program's frames stay text, within the screen", () => {
  const frame = { name: "towerOfHanoi", args: [{ name: "```", value: "x".repeat(90) }], line: 3 };
  const screen = { title: "", progress: "", sentence: ["", ""], frames: Array(40).fill(frame), deepest: 40 };
  const rows = codeBlockOf(stackScreen(screen, undefined, "en")).split("\n");
  expect([rows.length, Math.max(...rows.map(columnsOf))]).toEqual([7, 30]);
});

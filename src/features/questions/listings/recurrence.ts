// Which recurrence fits: it is read off what one call of a random function really does.
import type { Level } from "../question.js";
import type { Random } from "../random.js";
import { type ListingMaker, type Slip, withChoices } from "./choices.js";
import { listing, words } from "./text.js";
import { isCall, traceOf } from "./trace.js";

/** At this n, the sizes of inner calls all differ, and n lines are more than any fixed number of them. */
const N = 6;
const SIZES: Readonly<Record<string, string>> = { 5: "n−1", 4: "n−2", 3: "n//2" };

const loop = (times: number | string, ...body: string[]): string[] => [
  `for i in range(${times}):`,
  ...body.map((line) => `  ${line}`),
];

/** Where a body returns a value, the question is about its calls, and otherwise about its lines of output. */
function randomBody(random: Random, level: Level): string[] {
  const call = (): string => `f(${random.pick(["n-1", "n-1", "n-2", "n//2"])})`;
  const [one, other, k] = [call(), call(), random.between(2, 3)];
  const prints = ["print(n)", 'print("*")'].slice(0, random.between(1, 2));
  const bodies = {
    easy: [
      random.shuffled([one, ...prints]),
      [`return ${random.pick([k, "n"])} ${random.pick(["+", "*"])} ${one}`],
    ],
    medium: [
      random.shuffled([one, other, ...prints]),
      [`return ${one} + ${other}`],
      [`return ${k} * ${one} + 1`],
    ],
    hard: [
      random.shuffled([loop("n", "print(i)"), [one], ...random.pick([[], [[other]]])]).flat(),
      loop(k, ...random.shuffled([one, "print(i)"])),
      random.shuffled([loop(k, one), prints]).flat(),
      [`x = ${one}`, `return x + x + ${other}`],
    ],
  };
  return random.pick(bodies[level]);
}

export const whichRecurrence: ListingMaker = (random, level) => {
  const body = randomBody(random, level);
  const countsCalls = body.some((line) => line.startsWith("return"));
  const lines = [
    "def f(n):",
    `  if n < 1: return${countsCalls ? " 1" : ""}`,
    ...body.map((line) => `  ${line}`),
  ];
  const { steps } = traceOf([...lines, `f(${N})`]).first;
  const inner = steps.filter(isCall).map(({ args }) => SIZES[`${args}`] ?? "");
  const printed = steps.length - inner.length;
  const own = countsCalls ? 1 : printed === N ? "n" : printed;
  const [first = ""] = inner;
  const factor = Number(/(\d) \* f/.exec(`${body}`)?.[1] ?? (`${body}`.includes("x + x") ? 2 : 1));
  const addend = /return (\w) \+/.exec(`${body}`)?.[1]?.replace("x", "1");
  const beliefs = {
    valueForWork: formula([...Array(factor - 1).fill(first), ...inner], addend ?? own),
    loopOnce: formula(inner, own === "n" || `${body}`.includes("  print(i)") ? 1 : own),
    oneCall: formula([first], own),
    noOwnWork: formula(inner, 0),
    alwaysOneLess: formula(
      inner.map(() => "n−1"),
      own,
    ),
    alwaysTwoCalls: inner.length === 1 ? formula([first, first], own) : "",
    nForOne: formula(inner, "n"),
    callAsOne: own === "n" ? "" : `T(n) = ${own + inner.length}`,
  };
  const slips = Object.entries(beliefs).map(
    ([name, choice]): Slip => [choice, words((t) => t.recurrence.slips[name as keyof typeof beliefs])],
  );
  return withChoices(
    {
      prompt: words((t) => (countsCalls ? t.recurrence.askCalls : t.recurrence.askLines) + listing(lines)),
      answer: formula(inner, own),
      explanation: words((t) =>
        t.recurrence.why(
          inner.map((size) => `f(${size})`),
          countsCalls ? undefined : own,
        ),
      ),
    },
    // The first two apply to few listings, and are the very point of those. The last is the least tempting.
    [...slips.slice(0, 2), ...random.shuffled(slips.slice(2, -1)), ...slips.slice(-1)],
  );
};

/** `T(n) = 2T(n−1) + 1` */
function formula(sizes: readonly string[], own: number | string): string {
  const terms = [...new Set(sizes)].toSorted().map((size) => {
    const times = sizes.filter((other) => other === size).length;
    return `${times > 1 ? times : ""}T(${size})`;
  });
  return `T(n) = ${[...terms, own].filter(Boolean).join(" + ")}`;
}

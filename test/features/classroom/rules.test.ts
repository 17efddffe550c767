import fc from "fast-check";
import { expect, test } from "vitest";
import { closed, withDeadline } from "../../../dist/src/features/classroom/assignment/assignment.js";
import { dealQuestion, planSlots } from "../../../dist/src/features/classroom/paper/paper.js";
import {
  isCovered,
  NO_WORK,
  resultOf,
  worthKeeping,
} from "../../../dist/src/features/classroom/student/entry.js";
import { identityOf } from "../../../dist/src/features/questions/generate.js";

const PROGRAM = { task: "moves", dueAt: 100, dueSetAt: 0 };
const entryOf = (scores, mark) => ({
  ...NO_WORK,
  mark,
  handIns: scores.map((score, at) => ({ id: `${at}`, at, score })),
});

test.each([
  [[30, 100, 0], undefined, 100, false],
  [[30, 70], undefined, 70, false],
  [[0], undefined, 0, false],
  [["unfollowed"], undefined, undefined, true],
  [[0, "unfollowed"], undefined, undefined, true],
  [["waiting", 70], undefined, undefined, true],
  [["unfollowed", 100], undefined, 100, false],
  [[100, "unfollowed"], { score: 40, at: 5 }, 40, false],
  [["unfollowed", 100], { score: 40, at: 0.5 }, 100, false],
  [["unfollowed", 30], { score: 40, at: 0.5 }, 40, false],
  [[30, 70], { score: 40, at: 0.5 }, 70, false],
  [[70, "unfollowed"], { score: 40, at: 0.5 }, 40, true],
  [[100, 100], { score: 40, at: 0.5 }, 40, true],
  [[100, 30], { score: 40, at: 0.5 }, 40, false],
  [[70, 100], { score: 40, at: 0.5 }, 100, false],
])("hand-ins %j with the mark %j are worth %s", (scores, mark, percent, needsMarking) => {
  expect(resultOf(PROGRAM, entryOf(scores, mark))).toEqual({ percent, needsMarking, isHandedIn: true });
});

test("what is kept, and its score, depend neither on the order of judging nor on a repeat", () => {
  const scores = fc.array(fc.constantFrom(0, 30, 70, 100, "unfollowed"), { minLength: 1, maxLength: 8 });
  const orders = scores.chain((all) => {
    const twice = [...entryOf(all).handIns, ...entryOf(all).handIns];
    const mark = fc.option(fc.record({ score: fc.nat(100), at: fc.nat(8) }), { nil: undefined });
    return fc.tuple(
      mark.map((it) => entryOf(all, it)),
      fc.shuffledSubarray(twice, { minLength: twice.length }),
    );
  });
  fc.assert(
    fc.property(orders, ([whole, order]) => {
      const add = (kept, handIn) =>
        worthKeeping({ ...whole, handIns: [...kept.filter(({ id }) => id !== handIn.id), handIn] });
      const handIns = order.reduce(
        add,
        whole.handIns.filter((it) => isCovered(it, whole)),
      );
      if (!whole.mark) expect(handIns).toEqual(worthKeeping(whole));
      expect(handIns.length).toBeLessThanOrEqual(whole.mark ? 7 : 3);
      expect(resultOf(PROGRAM, { ...whole, handIns })).toEqual(resultOf(PROGRAM, whole));
    }),
    { seed: 13, numRuns: 3000 },
  );
});

test("an order that runs again undoes no later one, and closing never extends", () => {
  const reopened = withDeadline(closed(PROGRAM, 10), 200, 20);
  expect(closed(reopened, 10).dueAt).toBe(200);
  expect(withDeadline(closed(reopened, 30), 200, 20).dueAt).toBe(30);
  expect(closed(PROGRAM, 150).dueAt).toBe(100);
});

test.each([undefined, "moves"])(
  "students share topics and kinds of answer, and not numbers (topic %s)",
  (topic) => {
    const plan = { level: "medium", slots: planSlots({ seed: "class", level: "medium", topic }, 12) };
    const papers = ["Ada", "Bo"].map((seed) => plan.slots.map((_, index) => dealQuestion(plan, index, seed)));
    for (const paper of papers) {
      expect(paper.map(({ topic, choices }) => ({ topic, isTyped: choices.length === 0 }))).toEqual(
        plan.slots.map(({ topic, isTyped }) => ({ topic, isTyped })),
      );
      expect(new Set(paper.map(identityOf)).size).toBe(12);
    }
    const [ada, bo] = papers.map((paper) => paper.map(identityOf));
    expect(ada.filter((question, index) => question === bo[index]).length).toBeLessThan(3);
  },
);

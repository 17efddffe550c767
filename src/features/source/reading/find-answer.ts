// Proposes a program's answer from its runs at small sizes: what it prints, else its lists, else a count.
import { solve } from "../../../hanoi/solve.js";
import { Doubt } from "../../check/doubt.js";
import { exactValue } from "../../check/judge/counts.js";
import type { CheckTask } from "../../check/report.js";
import { puzzleSolvedBy } from "../../exercise/judge/moves.js";
import { type Answer, numbersIn, requireOwnRules, type Sampler, withAsked } from "./answer.js";
import { printedAnswer } from "./printed-answer.js";

/** `sizes` are tried in turn. Throws the Doubt of a text that seems to hold moves, if nothing else is found. */
export async function answerOf(
  sample: Sampler,
  sizes: readonly number[],
  task: CheckTask,
): Promise<Answer | undefined> {
  const unprinted = (): Answer | undefined =>
    sizes.flatMap((disks) => listsAnswer(sample, disks, task) ?? [])[0] ?? countAnswer(sample, task);
  try {
    for (const disks of sizes) {
      const run = sample(disks);
      const answer = run?.text.trim() && (await printedAnswer(run, sample, { ...task, disks }));
      if (answer) return answer;
    }
    return unprinted();
  } catch (error) {
    const answer = error instanceof Doubt ? unprinted() : undefined;
    if (!answer) throw error;
    return answer;
  }
}

/** A list's top is its last item, unless the program is right only with its first. */
function listsAnswer(sample: Sampler, disks: number, task: CheckTask): Answer | undefined {
  const answerWith = (top: "first" | "last"): Answer | undefined => {
    const { lists, changesLists, args } = sample(disks, { top }) ?? {};
    if (lists?.disks !== disks || !changesLists) return undefined;
    const trips = lists.stray ? [] : lists.moves;
    requireOwnRules(trips, { ...task, disks });
    const puzzle = puzzleSolvedBy(trips, task);
    const shown = puzzle ?? sample(1)?.lists?.moves[0];
    // A function that is given only the lists is told its goal by their order.
    const to = args?.length === lists.lists.length ? task.to : (shown?.to ?? task.to);
    const ends = withAsked({ from: lists.from, to }, task);
    return { kind: "in-place", top, ...ends, isRight: puzzle?.disks === disks && puzzle.to === ends.to };
  };
  const usual = answerWith("last");
  const other = usual && !usual.isRight ? answerWith("first") : undefined;
  return other?.isRight ? other : usual;
}

/** Any program prints numbers, so one is taken for the count only if it is right at the small sizes. */
function countAnswer(sample: Sampler, task: CheckTask): Answer | undefined {
  const printed = [2, 3, 4].map((disks) => {
    const text = sample(disks)?.text ?? "";
    return { text, numbers: numbersIn(text), truth: solve(disks, task).length };
  });
  const places = [...(printed[0]?.numbers ?? []).keys()].filter((place) =>
    printed.every(({ truth, numbers }) => exactValue(numbers[place] ?? "") === truth),
  );
  // A text that grows with the size holds moves that could not be read.
  const grows = new Set(printed.map(({ text }) => text.split(/\s+/).filter(Boolean).length)).size > 1;
  return places.length === 0 || grows
    ? undefined
    : { kind: "count", places, from: task.from, to: task.to, isRight: true };
}

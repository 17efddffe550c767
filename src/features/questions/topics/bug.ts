// Spot the bug: the textbook function in Python, with one line changed.
import { at } from "../../../hanoi/puzzle.js";
import { type Maker, words } from "../draft.js";
import type { Level } from "../question.js";
import type { Random } from "../random.js";

/** Of the source, the spare and the target. The less the names say, the more the reader has to trace. */
const NAMES: Readonly<Record<Level, (random: Random) => string[]>> = {
  easy: (random) => random.pick(["src via dst", "src aux dst", "src tmp dst"]).split(" "),
  medium: (random) => [...random.pick(["abc", "xyz", "ABC"])],
  hard: (random) => random.shuffled([..."abc"]),
};

const WRONG_EXITS = ["n == 1", "n <= 1", "n > 0", "n != 0"];
const WRONG_SIZES = ["n", "n-2", "n+1"];
const FIRST_BODY_LINE = 2;

export const spotTheBug: Maker = (random, level) => {
  const names = NAMES[level](random);
  const [source = "", spare = "", target = ""] = names;
  const exit = (test: string): string => `if ${test}: return`;
  const call = (size: string, pegs: readonly string[]): string => `hanoi(${size}, ${pegs.join(", ")})`;
  const print = ([from, to]: readonly string[]): string => `print(${from}, ${to})`;
  const miscall = (pegs: readonly string[]): string =>
    random.between(1, 4) === 1 ? call(random.pick(WRONG_SIZES), pegs) : call("n-1", misordered(random, pegs));

  const aside = [source, target, spare];
  const back = [spare, source, target];
  const body = [
    { right: exit("n == 0"), wrong: exit(random.pick(WRONG_EXITS)) },
    { right: call("n-1", aside), wrong: miscall(aside) },
    { right: print([source, target]), wrong: print(misordered(random, [source, target, spare])) },
    { right: call("n-1", back), wrong: miscall(back) },
  ];
  const faulty = random.between(0, body.length - 1);
  const listing = [
    `1 def ${call("n", names)}:`,
    ...body.map(
      ({ right, wrong }, place) => `${FIRST_BODY_LINE + place}   ${place === faulty ? wrong : right}`,
    ),
  ];
  const line = FIRST_BODY_LINE + faulty;
  return {
    prompt: words((t) => t.bug.ask(source, spare, target, listing.join("\n"))),
    // As text, so that it is always chosen and never typed.
    answer: `${line}`,
    wrongChoices: body.map((_, place) => FIRST_BODY_LINE + place),
    areLines: true,
    explanation: words((t) =>
      t.bug.why(line, at(body, faulty).right, at(t.bug.jobs(source, spare, target), faulty)),
    ),
  };
};

/** Any other order. Of three pegs, its first two then differ as well. */
function misordered(random: Random, pegs: readonly string[]): string[] {
  const order = random.shuffled(pegs);
  return order.join() === pegs.join() ? misordered(random, pegs) : order;
}

// Which line is missing: every choice is put in its place and run.
import { at } from "../../../hanoi/puzzle.js";
import { type ListingMaker, type Slip, withChoices } from "./choices.js";
import { EDITS, type EditName, roleOf } from "./edits.js";
import { randomProgram } from "./recursions.js";
import { listing, words } from "./text.js";
import { traceOf } from "./trace.js";

export const missingLine: ListingMaker = (random, level) => {
  const { lines, recursion } = randomProgram(random, level);
  const place = random.between(0, lines.length - 1);
  const line = at(lines, place);
  const role = roleOf(line);
  // A base case can often be told from habit, with no tracing.
  if (!role || (role === "base" && level === "hard")) return undefined;
  const { output } = traceOf(lines);
  const tried = random.shuffled(Object.keys(EDITS) as EditName[]).map((name) => {
    const edited = EDITS[name](line);
    return { name, edited, run: traceOf(lines.with(place, edited)) };
  });
  const misprinting = tried.filter(({ run }) => run.ending === "finishes" && run.output !== output);
  const failing = tried.filter(({ run }) => run.ending !== "finishes");
  // A line that never ends is ruled out at a glance. One that misprints has to be traced.
  if (level === "hard" && misprinting.length < 2) return undefined;
  const wrong = [...misprinting, ...failing];
  const slips = (level === "easy" ? random.shuffled(wrong) : wrong).map(
    ({ name, edited, run }): Slip => [
      edited.trim(),
      words((t) => t.missing.slips[name] + t.missing.endings[run.ending](run.output)),
    ],
  );
  const prompt = words((t) => t.missing.ask(output) + listing(lines.with(place, "  ________")));
  return withChoices(
    { prompt, answer: line.trim(), explanation: words((t) => t.missing[role]), recursion },
    slips,
  );
};

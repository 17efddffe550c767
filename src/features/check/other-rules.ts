// Moves that are wasteful or impossible in the classic puzzle may be the best in another.
import { CLASSIC, MAX_PEGS, type Rules, type Trip, VARIANTS } from "../../hanoi/puzzle.js";
import { solve } from "../../hanoi/solve.js";
import { answer, Doubt } from "./doubt.js";
import { tryOut } from "./judge/referee.js";

/** The rules under which these moves are a shortest transfer of a tower. None if the classic rules are among them. */
export function otherRulesFor(trips: readonly Trip[]): Rules[] {
  const pegs = trips.reduce((most, { from, to }) => Math.max(most, from + 1, to + 1), CLASSIC.pegs);
  const from = trips[0]?.from ?? 0;
  if (pegs > MAX_PEGS) return [];
  const variants = pegs === CLASSIC.pegs ? VARIANTS : [CLASSIC.variant];
  const fitting = variants.filter((variant) => {
    const trial = tryOut(trips, { pegs, variant, from });
    const to = trial.carriedTo();
    return to !== undefined && trips.length <= solve(trial.touched, { pegs, variant, from, to }).length;
  });
  return pegs === CLASSIC.pegs && fitting.includes("classic")
    ? []
    : fitting.map((variant) => ({ pegs, variant }));
}

export function whichPuzzle(others: readonly Rules[]): Doubt {
  const choices = others.some(({ pegs }) => pegs > CLASSIC.pegs) ? others : [...others, CLASSIC];
  return new Doubt(
    (t) => t.whichPuzzle,
    choices.map(({ pegs, variant }) =>
      pegs > CLASSIC.pegs
        ? answer((t) => t.pegs(pegs), { pegs })
        : answer((t) => t.variants[variant], { variant }),
    ),
  );
}

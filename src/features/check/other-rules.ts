// Moves that are wasteful or impossible in the classic puzzle may be the best in another.
import { CLASSIC, MAX_PEGS, type Rules, type Trip, VARIANTS } from "../../hanoi/puzzle.js";
import { answer, Doubt } from "./doubt.js";
import { Referee } from "./judge/referee.js";

/** The rules under which these moves are a shortest transfer of a tower. None if the classic rules are among them. */
export function otherRulesFor(trips: Iterable<Trip>): Rules[] {
  const [{ from } = { from: 0 }] = trips;
  let { pegs } = CLASSIC;
  for (const trip of trips) pegs = Math.max(pegs, trip.from + 1, trip.to + 1);
  if (pegs > MAX_PEGS) return [];
  const variants = pegs === CLASSIC.pegs ? VARIANTS : [CLASSIC.variant];
  const fitting = variants.filter((variant) => {
    const referee = new Referee({ pegs, variant, from });
    for (const trip of trips) referee.move(trip.from, trip.to);
    return referee.isShortest();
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

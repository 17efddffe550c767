// The function that does the work, and the names of its parameters by what they do.

import { textOf } from "../../../evaluator/run/inspect.js";
import { allPegs, type Peg } from "../../../hanoi/puzzle.js";
import { listIn } from "../../exercise/judge/lists.js";
import type { Answer } from "./answer.js";
import type { RootCall, SizedRun } from "./sized-run.js";

export interface Roles {
  readonly name: string;
  readonly count?: string | undefined;
  readonly source?: string | undefined;
  readonly spare?: string | undefined;
  readonly target?: string | undefined;
}

/** Of several solvers, the one that is given the pegs has the most arguments. */
export function mainRoot({ roots }: SizedRun): RootCall | undefined {
  return roots.toSorted((one, other) => other.call.args.length - one.call.args.length)[0];
}

/** The solver's arguments as they print, with nothing for its count. */
export function givenTo(root: RootCall | undefined, { program }: SizedRun): string[] {
  return (root?.call.args ?? []).map((arg, index) =>
    index === root?.count ? "" : textOf(arg, program.language).trim(),
  );
}

/** The peg that each of its arguments names, or -1. Of `Rod 1`, only the part that varies is the name. */
export function pegsGiven(run: SizedRun, names: readonly string[]): Peg[] {
  return givenTo(mainRoot(run), run).map((given) =>
    names.includes(given)
      ? names.indexOf(given)
      : names.findIndex(
          (name) => given.match(/[a-z]+|\d+|./gi)?.some((it) => it === name) && !given.startsWith("["),
        ),
  );
}

export function rolesOf(run: SizedRun, answer: Answer | undefined): Roles | undefined {
  const root = mainRoot(run);
  if (!root) return undefined;
  const { definition, args } = root.call;
  const nameAt = (index: number): string | undefined => definition.parameters[index]?.name;
  const known = { name: definition.name, count: nameAt(root.count) };
  if (!answer) return known;
  const pegs =
    answer.kind === "moves"
      ? pegsGiven(run, answer.format.pegs.order)
      : args.map((arg) => run.lists?.lists.indexOf(listIn(arg) ?? arg));
  const spare = allPegs(3).find((peg) => peg !== answer.from && peg !== answer.to);
  const holding = (peg: Peg | undefined): string | undefined => nameAt(pegs.indexOf(peg));
  const [source, target] = [holding(answer.from), holding(answer.to)];
  return source && target ? { ...known, source, spare: holding(spare), target } : known;
}

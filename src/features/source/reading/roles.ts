// The function that does the work, and the names of its parameters by what they do.

import { textOf } from "../../../evaluator/run/inspect.js";
import { allPegs, type Peg } from "../../../hanoi/puzzle.js";
import { listIn } from "../../exercise/judge/lists.js";
import type { Run } from "../../exercise/judge/run.js";
import type { Answer } from "./answer.js";
import { type RootCall, rootsOf } from "./sized-run.js";

type Roles = { name: string } & Partial<Record<"count" | "source" | "spare" | "target", string>>;

/** Of several solvers, the one that is given the pegs has the most arguments. */
export function mainRoot(run: Run): RootCall | undefined {
  return rootsOf(run).toSorted((one, other) => other.call.args.length - one.call.args.length)[0];
}

/** The solver's arguments as they print, with nothing for its count. */
export function givenTo(root: RootCall | undefined, { program }: Run): string[] {
  return (root?.call.args ?? []).map((arg, index) =>
    index === root?.count ? "" : textOf(arg, program.language).trim(),
  );
}

/** The peg that each of its arguments names, or -1. Of `Rod 1`, only the part that varies is the name. */
export function pegsGiven(run: Run, names: readonly string[]): Peg[] {
  return givenTo(mainRoot(run), run).map((given) =>
    names.includes(given)
      ? names.indexOf(given)
      : names.findIndex(
          (name) => given.match(/[a-z]+|\d+|./gi)?.some((it) => it === name) && !given.startsWith("["),
        ),
  );
}

export function rolesOf(run: Run | undefined, answer: Answer | undefined): Roles | undefined {
  const root = run && mainRoot(run);
  if (!run || !root) return undefined;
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

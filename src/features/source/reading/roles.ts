// The function that does the work, and the names of its parameters by what they do.
import { allPegs, type Peg } from "../../../hanoi/puzzle.js";
import { listIn } from "../../exercise/judge/lists.js";
import { type Answer, givenTo, mainRoot } from "./answer.js";
import type { SizedRun } from "./sized-run.js";

export interface Roles {
  readonly name: string;
  readonly count?: string | undefined;
  readonly source?: string | undefined;
  readonly spare?: string | undefined;
  readonly target?: string | undefined;
}

export function rolesOf(run: SizedRun, answer: Answer | undefined): Roles | undefined {
  const root = mainRoot(run);
  if (!root) return undefined;
  const { definition, args } = root.call;
  const nameAt = (index: number): string | undefined => definition.parameters[index]?.name;
  const known = { name: definition.name, count: nameAt(root.count) };
  if (!answer) return known;
  const names = answer.kind === "moves" ? answer.format.pegs.order : [];
  const given = givenTo(root, run);
  const pegs = args.map((arg, index) =>
    answer.kind === "in-place"
      ? run.lists?.lists.indexOf(listIn(arg) ?? arg)
      : names.indexOf(given[index] ?? ""),
  );
  const spare = allPegs(3).find((peg) => peg !== answer.from && peg !== answer.to);
  const holding = (peg: Peg | undefined): string | undefined => nameAt(pegs.indexOf(peg));
  const [source, target] = [holding(answer.from), holding(answer.to)];
  return source && target ? { ...known, source, spare: holding(spare), target } : known;
}

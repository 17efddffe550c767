// The solver's calls in the program's own names, and what each parameter is for.

import type { Activation } from "../../../evaluator/run/events.js";
import { fieldsOf, targetOf, textOf, wholeNumber } from "../../../evaluator/run/inspect.js";
import type { Value } from "../../../evaluator/run/values.js";
import { at, type Peg, sparePeg } from "../../../hanoi/puzzle.js";
import type { Aim, Roles } from "../report.js";
import { listIn } from "./lists.js";
import type { Trial } from "./reading.js";

/** The indices of the solver's parameters. */
export interface PegParameters {
  readonly source: number;
  readonly spare: number | undefined;
  readonly target: number;
}

/** A list or a record may have changed since the call, so it goes by its name alone. */
export function argumentText(value: Value, { subject, recording: { lists } }: Trial): string {
  const { language } = subject.program;
  const target = targetOf(value);
  const tower = lists?.names[lists.lists.indexOf(listIn(value) ?? target)];
  if (tower !== undefined) return tower;
  if (["int", "float", "text", "bool", "none"].includes(target.kind)) return textOf(value, language);
  const name = fieldsOf(target)?.get("name");
  return name ? textOf(name, language) : "…";
}

export function callText({ definition, args }: Activation, trial: Trial): string {
  return `${definition.name}(${args.map((arg) => argumentText(arg, trial)).join(", ")})`;
}

/** The peg that each argument of a call stands for. Pegs that are passed as numbers are in the order of A, B, C. */
export function pegsOf(call: Activation, trial: Trial, aim: Aim): (Peg | undefined)[] {
  const { count } = trial.subject.solver ?? {};
  const numbersOf = ({ args }: Activation): (bigint | undefined)[] =>
    args.map((arg, index) => (index === count ? undefined : wholeNumber(arg)));
  const first = numbersOf(at(trial.recording.roots, 0).call).filter((number) => number !== undefined);
  const numbered = [0n, 1n].find((lowest) => [0n, 1n, 2n].every((peg) => first.includes(lowest + peg)));
  return call.args.map((arg, index) => {
    const number = numbersOf(call)[index];
    const named = index === count ? -1 : aim.names.indexOf(argumentText(arg, trial).trim());
    const peg =
      named < 0 && number !== undefined && numbered !== undefined ? Number(number - numbered) : named;
    return peg >= 0 && peg <= 2 ? peg : undefined;
  });
}

/** Nothing unless the first call is given the aim's pegs once each. */
export function pegParameters(trial: Trial, aim: Aim): PegParameters | undefined {
  const root = trial.recording.roots.find(({ disks }) => disks === trial.disks);
  const pegs = root ? pegsOf(root.call, trial, aim) : [];
  const known = pegs.filter((peg) => peg !== undefined);
  const [source, spare, target] = [aim.from, sparePeg(aim.from, aim.to), aim.to].map((peg) =>
    pegs.includes(peg) ? pegs.indexOf(peg) : undefined,
  );
  if (source === undefined || target === undefined || new Set(known).size < known.length) return undefined;
  return { source, spare, target };
}

export function rolesOf(trial: Trial, aim: Aim): Roles | undefined {
  const { solver } = trial.subject;
  if (!solver || trial.recording.roots.length === 0) return undefined;
  const { name, parameters } = solver.definition;
  const nameAt = (index: number | undefined): string | undefined => parameters[index ?? -1]?.name;
  const pegs = pegParameters(trial, aim);
  const [source, spare, target] = [pegs?.source, pegs?.spare, pegs?.target].map(nameAt);
  return { name, count: solver.countName, source, spare, target };
}

// Changes the size that is written in a program: a number, or a tower such as `[3, 2, 1]`.
import type { CodePart, Literal, Program } from "../../../evaluator/lower/form.js";
import { isWithin, wholeLiteral } from "../../../evaluator/lower/query.js";
import { readProgram } from "../../../evaluator/lower/read-program.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { applied, type Edit, replace } from "../../../evaluator/parse/edit.js";
import { at } from "../../../hanoi/puzzle.js";
import { runSized, type SizedRun } from "./sized-run.js";
import { type Sizing, TRYING } from "./sizing.js";
import { solversOf } from "./solver.js";

const MOST_TRIED = 12;
const LARGEST = 10_000;

/**
 * The ways to change the size, each with the others that change more numbers of the same value along with it.
 * With a solver, only numbers that reach its count are taken.
 */
export function literalSizings(opening: SizedRun, input: string): Sizing[][] {
  const { program, roots } = opening;
  const [root] = roots;
  const values = root ? [root.disks, root.disks + 1] : [...new Set(literalsOf(program).flatMap(numberIn))];
  const others = roots.slice(1).map(({ disks }) => disks);

  const families = values
    .filter((value) => value >= (root ? 1 : 2) && value <= LARGEST)
    .flatMap((value) => {
      const places = [...literalsOf(program, value).keys()].slice(0, MOST_TRIED);
      const sizingOf = (chosen: readonly number[]): Sizing => resized(value, chosen, others, input);
      const alone = towerOf(program, value)
        ? [[], ...places.map((place) => [place])]
        : places.map((it) => [it]);
      return alone.map((chosen) => {
        const twins = places.filter((place) => !chosen.includes(place));
        const wider = twins.length > 1 ? [twins, ...twins.map((it) => [it])] : twins.map((it) => [it]);
        return [chosen, ...wider.map((more) => [...chosen, ...more])].map(sizingOf);
      });
    });
  const changes = ([sizing]: readonly Sizing[]): boolean => {
    const [written = 0] = sizing?.written ?? [];
    const disks = written === 3 ? 2 : 3;
    const run = sizing?.run(program, disks, TRYING);
    return root ? run?.roots[0]?.disks === root.disks + disks - written : run?.text !== opening.text;
  };
  return root ? [families.find(changes) ?? []] : families.slice(0, 2 * MOST_TRIED).filter(changes);
}

/** A number is known by its place among those of its value, which an edit elsewhere leaves as it is. */
function resized(value: number, places: readonly number[], others: readonly number[], input: string): Sizing {
  return {
    kind: "literal",
    written: [value, ...others],
    run(program, disks, settings) {
      const literals = literalsOf(program, value).filter((_, place) => places.includes(place));
      const tower = disks === value ? undefined : towerOf(program, value);
      if (!tower)
        return runSized(program, {
          ...settings,
          input,
          literals: new Map(literals.map((it) => [it, BigInt(disks)])),
        });
      const edits = [resizedTower(tower, disks), ...literals.map((it) => replace(it, `${disks}`))];
      const rewritten = readProgram(applied(program.source, edits), program.language);
      return "kind" in rewritten ? undefined : runSized(rewritten, { ...settings, input });
    },
  };
}

function numberIn(part: CodePart): number[] {
  const value = wholeLiteral(part);
  return value === undefined ? [] : [value];
}

/** The whole numbers outside the solvers and outside any written list, or those of one value. */
function literalsOf(program: Program, value?: number): Literal[] {
  const parts = walk(program.body);
  const closed = [
    ...solversOf(program).keys(),
    ...parts.filter((it) => it.kind === "list" && stepOf(it.items)),
  ];
  return parts
    .filter((part) => part.kind === "literal")
    .filter((literal) => numberIn(literal).some((it) => it === (value ?? it)))
    .filter((literal) => !closed.some((range) => isWithin(literal, range)));
}

function towerOf({ body }: Program, disks: number): readonly CodePart[] | undefined {
  const rows = walk(body).flatMap((part) => (part.kind === "list" ? [part.items] : []));
  // `[1, 2, 3]` is as likely to be the pegs, unless there are two empty lists beside it.
  const steps = rows.filter(({ length }) => length === 0).length > 1 ? [-1, 1] : [-1];
  return rows.find((row) => row.length === disks && steps.includes(stepOf(row) ?? 0));
}

function resizedTower(tower: readonly CodePart[], disks: number): Edit {
  const smallest = Math.min(...tower.flatMap(numberIn));
  const sizes = Array.from({ length: disks }, (_, index) => smallest + index);
  const items = { start: at(tower, 0).start, end: at(tower, tower.length - 1).end };
  return replace(items, (stepOf(tower) === 1 ? sizes : sizes.reverse()).join(", "));
}

/** 1 or -1 for a row of numbers that counts up or down. */
function stepOf(row: readonly CodePart[]): number | undefined {
  const [first = Number.NaN, ...rest] = row.map(wholeLiteral);
  return [1, -1].find(
    (step) => rest.length > 0 && rest.every((size, index) => size === first + step * (index + 1)),
  );
}

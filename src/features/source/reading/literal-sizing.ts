// Changes the size that is written in a program: a number, or a tower such as `[3, 2, 1]`.
import type { CodePart, Literal, Program } from "../../../evaluator/lower/form.js";
import { calleeName, callsIn, isWithin, wholeLiteral } from "../../../evaluator/lower/query.js";
import { readProgram } from "../../../evaluator/lower/read-program.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { applied, type Edit, replace } from "../../../evaluator/parse/edit.js";
import { at } from "../../../hanoi/puzzle.js";
import { solversOf } from "../../exercise/solver.js";
import { runSized, type SizedRun } from "./sized-run.js";
import { type Sizing, TRYING } from "./sizing.js";

const MOST_TRIED = 12;
const LARGEST = 10_000;

/** Where the size may be written: in the tower, or in a number, known by its place among those of its value. */
type Place = "tower" | number;

/**
 * For each place that holds this size, the way to change it there, and then the ways that change
 * other places along with it, as `int tower[3]` needs. Changing the first must change what `sees` sees.
 */
export function literalSizings(
  opening: SizedRun,
  input: string,
  size: number,
  sees: (run: SizedRun, disks: number) => boolean,
): Sizing[][] {
  const { program } = opening;
  if (!(size >= 1 && size <= LARGEST)) return [];
  const tower: Place[] = towerOf(program, size) ? ["tower"] : [];
  const places = [...tower, ...literalsOf(program, size).keys()].slice(0, MOST_TRIED);
  const disks = size === 3 ? 2 : 3;
  return places.flatMap((place) => {
    const written = [size, ...otherSizes(opening, size, place)];
    const run = resized(written, [place], input).run(program, disks, TRYING);
    if (!run || !sees(run, disks)) return [];
    const others = places.filter((it) => it !== place);
    const along = [tower, [], others, ...others.map((it) => [it])].map((more) => [
      ...new Set([place, ...more]),
    ]);
    const distinct = new Map(along.map((chosen) => [chosen.join(), chosen]));
    return [[...distinct.values()].map((chosen) => resized(written, chosen, input))];
  });
}

export function writtenNumbers(program: Program): number[] {
  return [...new Set(literalsOf(program).flatMap(numberIn))].filter((it) => it > 1).slice(0, MOST_TRIED);
}

/** What other calls of the same function pass in the number's place. */
function otherSizes({ program }: SizedRun, size: number, place: Place): number[] {
  const literal = place === "tower" ? undefined : literalsOf(program, size)[place];
  const calls = callsIn(program.body);
  const call = literal && calls.find(({ args }) => args.includes(literal));
  const twins = calls.filter((it) => call && it !== call && calleeName(it) === calleeName(call));
  const passed = twins.flatMap(({ args }) => (literal && args[call?.args.indexOf(literal) ?? -1]) ?? []);
  return literalsOf(program)
    .filter((it) => passed.includes(it))
    .flatMap(numberIn);
}

/** An edit elsewhere in the program leaves the places as they are. */
function resized(written: readonly number[], places: readonly Place[], input: string): Sizing {
  const [size = 0] = written;
  return {
    kind: "literal",
    written,
    run(program, disks, settings) {
      const chosen = literalsOf(program, size).filter((_, place) => places.includes(place));
      const tower = disks !== size && places.includes("tower") ? towerOf(program, size) : undefined;
      const literals = new Map(chosen.map((it) => [it, BigInt(disks)]));
      if (!tower) return runSized(program, { ...settings, input, literals });
      const edits = [resizedTower(tower, disks), ...chosen.map((it) => replace(it, `${disks}`))];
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

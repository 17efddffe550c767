// Resizes a program whose tower is written out, as in `A = [3, 2, 1]`.

import type { CodePart, Literal } from "../../../evaluator/lower/form.js";
import { wholeLiteral } from "../../../evaluator/lower/query.js";
import { readProgram } from "../../../evaluator/lower/read-program.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { applied, replace } from "../../../evaluator/parse/edit.js";
import { at } from "../../../hanoi/puzzle.js";
import type { Drive } from "./drives.js";
import type { Examinee } from "./record.js";
import { findSolver } from "./solver.js";

/** `literals` are the numbers that may be the tower's height again. */
export function towerDrive(subject: Examinee, literals: readonly Literal[]): Drive | undefined {
  const { body, source, language } = subject.program;
  const rows = walk(body).flatMap((part) => (part.kind === "list" ? [part.items] : []));
  // `[1, 2, 3]` is as likely to be the pegs, unless there are two empty lists beside it.
  const hasEmptyPegs = rows.filter(({ length }) => length === 0).length > 1;
  const tower = rows.find((row) => stepOf(row) === -1 || (stepOf(row) === 1 && hasEmptyPegs));
  if (!tower) return undefined;
  const smallest = Math.min(...tower.flatMap((item) => wholeLiteral(item) ?? []));
  const items = { start: at(tower, 0).start, end: at(tower, tower.length - 1).end };
  const heights = new Set(literals.filter((literal) => wholeLiteral(literal) === tower.length));

  const rewritten = (disks: number): Examinee => {
    if (disks === tower.length) return subject;
    const sizes = Array.from({ length: disks }, (_, index) => smallest + index);
    const text = (stepOf(tower) === 1 ? sizes : sizes.reverse()).join(", ");
    const edits = [replace(items, text), ...[...heights].map((height) => replace(height, `${disks}`))];
    const program = readProgram(applied(source, edits), language);
    return "kind" in program ? subject : { program, solver: findSolver(program) };
  };
  return {
    name: "tower",
    sizing: "literal",
    written: [tower.length],
    isGuess: false,
    options: () => ({}),
    rewritten,
  };
}

/** 1 or -1 for a row of numbers that counts up or down. */
function stepOf(row: readonly CodePart[]): number | undefined {
  const [first = Number.NaN, ...rest] = row.map(wholeLiteral);
  return [1, -1].find(
    (step) => rest.length > 0 && rest.every((size, index) => size === first + step * (index + 1)),
  );
}

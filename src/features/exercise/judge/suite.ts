// An exercise's cases, each with its comparison. What is compared is whatever the model shows in any case.

import { at, CLASSIC, type Trip } from "../../../hanoi/puzzle.js";
import { quote } from "../../../platform/language/format.js";
import { tryOut } from "../../check/judge/referee.js";
import { type Exercise, type ExerciseCase, LIST_MOVES } from "../exercise.js";
import { BadExercise } from "../file/text.js";
import { type Data, showData } from "./data.js";
import type { Case, Compared, Suite } from "./judge.js";
import { runCase, runModel } from "./model.js";
import { MoveForm } from "./move-form.js";
import { letters, puzzleSolvedBy, ruleOnLists, type Target } from "./moves.js";
import { ruleOnPrinted } from "./printed.js";
import { modelMovesOf, ruleOnPrintedMoves, totalsIn } from "./printed-moves.js";
import type { Run } from "./run.js";
import { dataAt, dataGiven, type Place, ruleOnValue } from "./values.js";
import { RIGHT, UNREADABLE, worstOf } from "./verdict.js";

export type StatedCase = Case & Required<Pick<Case, "stated" | "expected">>;

export interface ExerciseSuite extends Suite {
  readonly cases: readonly StatedCase[];
  readonly exercise: Exercise;
}

/** Absent for a case in which the model moves no whole tower. */
type Comparison = Case["compare"] | undefined;

const suites = new WeakMap<Exercise, Promise<ExerciseSuite>>();

/** Runs the model once for each `Exercise` object. Throws a BadExercise if it cannot serve as one. */
export function suiteOf(exercise: Exercise): Promise<ExerciseSuite> {
  const suite = suites.get(exercise) ?? runModel(exercise).then((runs) => suiteFrom(exercise, runs));
  suites.set(exercise, suite);
  return suite;
}

function suiteFrom(exercise: Exercise, runs: readonly Run[]): ExerciseSuite {
  const { rules, solution } = exercise;
  const prints = runs.some(({ output }) => output.trim());
  const places = placesShown(exercise, runs);
  const moves = rules.move ? moveComparisons(rules.move, exercise, runs) : [];
  if (!prints && places.length === 0 && !rules.move)
    throw new BadExercise(solution.line, (t) => t.modelSilent);

  const cases = exercise.cases.map((stated, index): StatedCase => {
    const model = at(runs, index);
    const values = places.map((of) => ({ of, data: expectedAt(of, model, stated) }));
    const shown = values.map(({ of, data }) => ({
      of,
      text: typeof data === "string" ? data : showData(data),
    }));
    return {
      stated,
      expected: [...(prints ? [{ of: "printed", text: model.output } as const] : []), ...shown],
      steps: Math.max(1, model.steps),
      run: (program, limits) => runCase(program, stated, exercise, limits),
      async compare(run) {
        const onMoves = await moves[index]?.(run);
        const isText = prints && (!onMoves || rules.move === LIST_MOVES);
        const others = [
          ...(isText ? [ruleOnPrinted(model, run)] : []),
          ...values.map(({ of, data }) => ruleOnValue(of, data, run)),
        ];
        const worst: Compared = { ...onMoves, ...worstOf(onMoves ?? RIGHT, ...others) };
        return rules.counts && worst.verdict === "wrong-answer"
          ? { ...worst, verdict: "wrong-counts" }
          : worst;
      },
    };
  });
  return { exercise, cases, recursion: rules.recursion };
}

function placesShown({ cases }: Exercise, runs: readonly Run[]): Place[] {
  const changed = runs.flatMap((run, index) =>
    (cases[index]?.call?.args ?? []).flatMap((arg, place) => {
      const data = Array.isArray(arg) ? dataAt(run, place + 1) : undefined;
      return data === undefined || showData(data) === showData(dataGiven(arg)) ? [] : place + 1;
    }),
  );
  const returns = runs.some((run) => run.options.enter && dataAt(run, "returned") !== null);
  return [...(returns ? (["returned"] as const) : []), ...new Set(changed.toSorted())];
}

function expectedAt(place: Place, model: Run, { text, line }: ExerciseCase): Data {
  const data = dataAt(model, place);
  if (data === undefined) throw new BadExercise(line, (t) => t.modelOpaque(quote(text)));
  return data;
}

function moveComparisons(move: string, exercise: Exercise, runs: readonly Run[]): Comparison[] {
  if (move === LIST_MOVES) {
    const pegs = Math.max(CLASSIC.pegs, ...runs.map(({ lists }) => lists?.lists.length ?? 0));
    const models = runs.map(({ lists }) => (lists && !lists.stray ? lists : { moves: [] }));
    return targetsOf(exercise, letters(pegs), models).map(
      (target) => target && ((run) => (run.lists ? ruleOnLists(run.lists, target, run) : UNREADABLE)),
    );
  }
  const form = new MoveForm(move, exercise.rules.pegs ?? letters(CLASSIC.pegs));
  const models = runs.map((run) => modelMovesOf(run, form));
  const targets = targetsOf(exercise, form.names, models);
  const totals = totalsIn(models.filter((_, index) => targets[index]));
  return targets.map(
    (target, index) => target && ((run) => ruleOnPrintedMoves({ ...at(models, index), target, totals }, run)),
  );
}

/** The tower that the model moves in each case, if any. One whose own moves are illegal would fail every right answer. */
function targetsOf(
  { rules: { move = "", variant = CLASSIC.variant }, cases, solution }: Exercise,
  names: readonly string[],
  models: readonly { readonly moves: readonly Trip[]; readonly disks?: number }[],
): (Target | undefined)[] {
  const rules = { pegs: names.length, variant };
  const targets = models.map(({ moves, disks }, index) => {
    const { illegal } = tryOut(moves, { ...rules, from: moves[0]?.from ?? 0 });
    const { text, line } = at(cases, index);
    if (illegal) throw new BadExercise(line, (t) => t.modelIllegal(quote(text), illegal.step));
    const puzzle = puzzleSolvedBy(moves, rules);
    return puzzle && puzzle.disks === (disks ?? puzzle.disks)
      ? { puzzle, names, moves: moves.length }
      : undefined;
  });
  if (!targets.some(Boolean)) throw new BadExercise(solution.line, (t) => t.noTower(quote(move)));
  return targets;
}

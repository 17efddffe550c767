// An exercise's cases, each with its comparison. What is compared is whatever the model shows in any case.

import type { Trip } from "../../../hanoi/puzzle.js";
import { at, CLASSIC } from "../../../hanoi/puzzle.js";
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

export interface StatedCase extends Case {
  readonly stated: ExerciseCase;
  /** What the model shows, for a person to read. */
  readonly expected: readonly { readonly of: "printed" | Place; readonly text: string }[];
}

export interface ExerciseSuite extends Suite<StatedCase> {
  readonly exercise: Exercise;
}

type Comparison = (run: Run) => Compared | Promise<Compared>;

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
  const inLists = rules.move === LIST_MOVES ? listComparisons(exercise, runs) : [];
  const inText = rules.move && rules.move !== LIST_MOVES ? moveComparisons(rules.move, exercise, runs) : [];
  if (!prints && places.length === 0 && !rules.move)
    throw new BadExercise(solution.line, (t) => t.modelSilent);

  const cases = exercise.cases.map((stated, index): StatedCase => {
    const model = at(runs, index);
    const values = places.map((of) => ({ of, data: expectedAt(of, model, stated) }));
    const comparisons: Comparison[] = [
      ...(inLists[index] ? [inLists[index]] : []),
      ...(prints ? [inText[index] ?? ((run: Run) => ruleOnPrinted(model, run))] : []),
      ...values.map(
        ({ of, data }) =>
          (run: Run) =>
            ruleOnValue(of, data, run),
      ),
    ];
    const shown = values.map(({ of, data }) => ({
      of,
      text: typeof data === "string" ? data : showData(data),
    }));
    return {
      stated,
      expected: [...(prints ? [{ of: "printed", text: model.output } as const] : []), ...shown],
      steps: Math.max(1, model.steps),
      statesInput: true,
      run: (program, limits) => runCase(program, stated, exercise, limits),
      async compare(run) {
        const [first = RIGHT, ...others] = await Promise.all(comparisons.map((compare) => compare(run)));
        const worst: Compared = { ...first, ...worstOf(first, ...others) };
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
  const { pegs: names = letters(CLASSIC.pegs), variant = CLASSIC.variant } = exercise.rules;
  const form = new MoveForm(move, names);
  const models = runs.map((run) => modelMovesOf(run, form, { pegs: names.length, variant }));
  requireTowers(exercise, names.length, models);
  const totals = totalsIn(models);
  return models.map((model) => (run) => ruleOnPrintedMoves(model, totals, run));
}

function listComparisons(exercise: Exercise, runs: readonly Run[]): (Comparison | undefined)[] {
  const { variant = CLASSIC.variant } = exercise.rules;
  const pegs = Math.max(CLASSIC.pegs, ...runs.map(({ lists }) => lists?.lists.length ?? 0));
  const models = runs.map(({ lists }) => {
    const moves = lists && !lists.stray ? lists.moves : [];
    const puzzle = puzzleSolvedBy(
      moves.map(({ trip }) => trip),
      { pegs, variant },
    );
    const isWhole = puzzle && puzzle.disks === lists?.disks;
    return { moves, target: isWhole ? { puzzle, names: letters(pegs), moves: moves.length } : undefined };
  });
  requireTowers(exercise, pegs, models);
  return models.map(
    ({ target }) => target && ((run) => (run.lists ? ruleOnLists(run.lists, target, run) : UNREADABLE)),
  );
}

/** A model whose own moves are illegal would fail every right answer. */
function requireTowers(
  { rules: { move = "", variant = CLASSIC.variant }, cases, solution }: Exercise,
  pegs: number,
  models: readonly {
    readonly moves: readonly { readonly trip: Trip }[];
    readonly target: Target | undefined;
  }[],
): void {
  for (const [index, { moves }] of models.entries()) {
    const trips = moves.map(({ trip }) => trip);
    const { illegal } = tryOut(trips, { pegs, variant, from: trips[0]?.from ?? 0 });
    const { text, line } = at(cases, index);
    if (illegal) throw new BadExercise(line, (t) => t.modelIllegal(quote(text), illegal.step));
  }
  if (!models.some(({ target }) => target))
    throw new BadExercise(solution.line, (t) => t.noTower(quote(move)));
}

// Judges printed moves by the referee, and then the rest of the text against the model's.
import { at } from "../../../hanoi/puzzle.js";
import { Referee } from "../../check/judge/referee.js";
import { areAlike, differenceInSubstance, differenceOf, linesOf } from "./difference.js";
import type { Compared } from "./judge.js";
import type { MoveForm, PrintedMove } from "./move-form.js";
import { ruleOnMoves, type Target } from "./moves.js";
import { printedRuling, ruleOnPrinted } from "./printed.js";
import { firstPrompt, withoutPrompts } from "./prompts.js";
import { readText } from "./read-text.js";
import { type Run, timeOf } from "./run.js";
import { isWorse, type Ruling, UNREADABLE, worstOf } from "./verdict.js";

const NUMBERS = /-?\d+/g;

interface MoveLine extends PrintedMove {
  readonly line: number;
}

/** What the model prints in one case, after its prompt. */
export interface ModelMoves {
  readonly run: Run;
  readonly form: MoveForm;
  readonly lines: readonly string[];
  readonly moves: readonly MoveLine[];
}

/** The model moves a whole tower. `totals` are the places of the numbers that count its moves. */
interface ModelTower extends ModelMoves {
  readonly target: Target;
  readonly totals: ReadonlySet<number>;
}

export function modelMovesOf(run: Run, form: MoveForm): ModelMoves {
  const lines = linesOf(run.output.slice(firstPrompt(run).length));
  const moves = movesIn(lines, form).filter((move) => form.write(move).trim() === lines[move.line]?.trim());
  return { run, form, lines, moves };
}

function movesIn(lines: readonly string[], form: MoveForm): MoveLine[] {
  return lines.flatMap((text, line) => {
    const move = form.read(text);
    return move ? { ...move, line } : [];
  });
}

/** The lines above the moves and below them, with a NUL in the moves' place. */
function frameOf({ lines, moves }: ModelMoves): string {
  const [first, last] = [at(moves, 0).line, at(moves, moves.length - 1).line];
  return [...lines.slice(0, first), "\0", ...lines.slice(last + 1)].join("\n");
}

/** Which of the numbers around the moves is their count in every case. */
export function totalsIn(models: readonly ModelMoves[]): Set<number> {
  const counts = models.map((it) =>
    (frameOf(it).match(NUMBERS) ?? []).map((n) => n === `${it.moves.length}`),
  );
  return new Set([...(counts[0] ?? []).keys()].filter((index) => counts.every((it) => it[index])));
}

export async function ruleOnPrintedMoves(model: ModelTower, run: Run): Promise<Compared> {
  const asText = ruleOnPrinted(model.run, run);
  let first: Compared | undefined;
  for (const text of withoutPrompts(run)) {
    const ruling = (await ruleOnText(text, model, run)) ?? asText;
    if (!isWorse(ruling.verdict, "wrong-format")) return ruling;
    first ??= ruling;
  }
  return first && asText.verdict === "wrong-answer" ? first : asText;
}

/** Nothing if the text has lines too many, which may be moves that could not be read. */
async function ruleOnText(text: string, model: ModelTower, run: Run): Promise<Compared | undefined> {
  const rows = text.split("\n");
  let end = -1;
  const ends = rows.map(({ length }) => (end += length + 1));
  const formed = movesIn(rows, model.form);
  const filled = (lines: readonly string[]): number => lines.filter((line) => line.trim()).length;
  const hasMoreLines = filled(rows) - formed.length > filled(model.lines) - model.moves.length;
  const worded = hasMoreLines ? await movesInAnyWords(text, ends, model.target) : undefined;
  const moves = worded && worded.length > formed.length ? worded : formed;
  const timed = moves.map((move) => ({ ...move, time: timeOf(run, at(ends, move.line) - 1) }));
  const ruling = ruleOnMoves(timed, model.target, run);
  if (isWorse(ruling.verdict, "solved-not-optimal"))
    return hasMoreLines && worded?.length !== moves.length ? undefined : ruling;
  const form = ruleOnForm(rows, moves, model, run) ?? (ruling.verdict === "optimal" ? UNREADABLE : ruling);
  return { ...worstOf(ruling, form), towers: ruling.towers };
}

/** What `check` reads in the text, if that is a move to a line. */
async function movesInAnyWords(
  text: string,
  ends: readonly number[],
  { puzzle, names }: Target,
): Promise<MoveLine[] | undefined> {
  const read = await readText(text, { ...puzzle, names });
  if (!read.report) return undefined;
  let line = 0;
  const moves = read.moves.map(({ end, ...trip }) => {
    while ((ends[line] ?? end) < end) line++;
    return { ...trip, line };
  });
  return new Set(moves.map((move) => move.line)).size === moves.length ? moves : undefined;
}

/** Nothing where the model prints between its moves, and these moves are others than its own. */
function ruleOnForm(
  rows: readonly string[],
  moves: readonly MoveLine[],
  model: ModelTower,
  run: Run,
): Ruling | undefined {
  const due = numbered(moves, model);
  const written = due.map((move) => model.form.write(move));
  const answer = answerWith(written, model);
  if (answer === undefined) return undefined;
  const expected = firstPrompt(model.run) + answer;

  const corrected = [...rows];
  for (const [index, { line }] of moves.entries()) corrected[line] = at(written, index);
  const text = corrected.join("\n");
  if (!areAlike(answer, text)) {
    const isCount = differsOnlyInTotals(answer, text, model);
    const prompt = firstPrompt(run);
    const got = prompt + text.slice(prompt.length).replace(/^\t+/, "");
    const difference = differenceInSubstance(prompt + answer, got);
    return printedRuling(isCount ? "wrong-counts" : "wrong-answer", difference, run);
  }
  const isMisnumbered = moves.some((move, index) =>
    (["disk", "step"] as const).some((it) => move[it] && BigInt(move[it]) !== BigInt(due[index]?.[it] ?? 0)),
  );
  if (isMisnumbered) return printedRuling("wrong-output", differenceInSubstance(expected, run.output), run);
  return printedRuling("wrong-format", differenceOf(expected, run.output), run);
}

function differsOnlyInTotals(expected: string, got: string, model: ModelTower): boolean {
  const [due = [], given = []] = [expected, got].map((text) => text.match(NUMBERS) ?? []);
  const [above = 0, below = 0] = frameOf(model)
    .split("\0")
    .map((part) => part.match(NUMBERS)?.length ?? 0);
  const places = [...model.totals].map((index) =>
    index < above ? index : due.length - (above + below - index),
  );
  const isRestAlike = areAlike(expected.replace(NUMBERS, "0"), got.replace(NUMBERS, "0"));
  return isRestAlike && due.every((it, index) => places.includes(index) || it === given[index]);
}

/** Legal moves, with the disks and steps numbered as the model numbers them. */
function numbered(moves: readonly PrintedMove[], model: ModelTower): PrintedMove[] {
  const disksOf = (list: readonly PrintedMove[]): number[] => {
    const referee = new Referee(model.target.puzzle);
    return list.map(({ from, to }) => referee.move(from, to));
  };
  const labels = new Map(disksOf(model.moves).map((disk, index) => [disk, model.moves[index]?.disk]));
  const first = BigInt(model.moves[0]?.step ?? 1);
  return disksOf(moves).map((disk, index) => ({
    ...at(moves, index),
    disk: labels.get(disk),
    step: `${first + BigInt(index)}`,
  }));
}

/** What the model would print if it made these moves. */
function answerWith(written: readonly string[], model: ModelTower): string | undefined {
  const { lines, moves, form, totals } = model;
  const isOwn =
    written.length === moves.length && moves.every((it, index) => form.write(it) === written[index]);
  if (isOwn) return lines.join("\n");
  if (at(moves, moves.length - 1).line - at(moves, 0).line >= moves.length) return undefined;
  let index = 0;
  const frame = frameOf(model).replace(NUMBERS, (it) => (totals.has(index++) ? `${written.length}` : it));
  return frame.replace("\0", () => written.join("\n"));
}

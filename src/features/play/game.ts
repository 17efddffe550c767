// A game of `/hanoi play`: the tower goes to the last peg.
import * as z from "zod";
import { movesLeft } from "../../hanoi/distance.js";
import { type Move, type Towers, type Trip, VARIANTS } from "../../hanoi/puzzle.js";
import { afterMoves, findBreach, moveTop, towerOn, towersOf } from "../../hanoi/towers.js";
import { LANGUAGES } from "../../platform/language/language.js";
import { Random } from "../questions/random.js";

export const MAX_GAME_DISKS = 10;
/** Above the longest par, which is 59,048. */
export const MAX_GAME_MOVES = 100_000;

const POINTS_PER_DISK = 100;

/** Reads alike from JSON and from a button's text. */
export const boardSchema = z.object({
  disks: z.coerce.number().int().min(1).max(MAX_GAME_DISKS),
  pegs: z.coerce.number().int(),
  variant: z.enum(VARIANTS),
  scramble: z.union([z.boolean(), z.stringbool()]),
});

export const gameSetupSchema = boardSchema.extend({
  id: z.string(),
  ownerId: z.string(),
  serverId: z.string().optional(),
  language: z.enum(LANGUAGES),
  together: z.boolean(),
});

export const gameSchema = gameSetupSchema.extend({
  start: z.array(z.array(z.number())),
  /** Two digits a move: its pegs. */
  moves: z.string(),
  hints: z.number(),
  showsHint: z.boolean(),
  /** How often the hint's page has been turned. */
  hintTurns: z.number().optional(),
  /** Restart has been pressed, and waits for a second button. */
  asksToRestart: z.boolean().optional(),
  /** On more than three pegs a move takes two presses. This is the first. */
  held: z.number().optional(),
  /** Rises with every change. A press counts only on the revision that it was made on. */
  revision: z.number(),
  /** The interaction that made the last change. */
  changedBy: z.string(),
  /** The last press on an older board that was told so, if there has been one since that change. */
  latePress: z.object({ id: z.string(), at: z.number() }).optional(),
  /** What the win added to the leaderboard. */
  points: z.number().optional(),
});

export const bestGameSchema = boardSchema.extend({ moves: z.number(), par: z.number(), hints: z.number() });

/** `02` moves from A to C, and `0` takes hold of A's top disk. */
export const actionSchema = z.string().regex(/^(undo|restart|confirm|hint|more|drop|[0-7]{1,2})$/);

export type Board = z.output<typeof boardSchema>;
export type BestGame = z.output<typeof bestGameSchema>;
export type GameSetup = z.output<typeof gameSetupSchema>;
export type Game = z.output<typeof gameSchema>;

export function newGame(setup: GameSetup): Game {
  const { id, disks, pegs, scramble } = setup;
  const start = scramble ? scrambled(setup, new Random(id)) : towerOn(0, disks, pegs);
  return { ...setup, start, moves: "", hints: 0, showsHint: false, revision: 0, changedBy: id };
}

/** With the largest disk away from the goal, so that every disk matters. */
function scrambled({ disks, pegs }: Board, random: Random): number[][] {
  const pegOf = (_: unknown, index: number): number =>
    random.between(0, pegs - (index === disks - 1 ? 2 : 1));
  return towersOf(Uint8Array.from({ length: disks }, pegOf), pegs);
}

export function tripsOf({ moves }: Pick<Game, "moves">): Trip[] {
  return (moves.match(/../g) ?? []).map(([from, to]) => ({ from: Number(from), to: Number(to) }));
}

export function moveCount({ moves }: Game): number {
  return moves.length / 2;
}

export function towersNow(game: Game): number[][] {
  return afterMoves(game.start, tripsOf(game));
}

export function isWon(game: Game, towers: Towers = towersNow(game)): boolean {
  return towers.at(-1)?.length === game.disks;
}

export function parOf(game: Game): number {
  return movesLeft(game.start, game);
}

/** Undefined where the action cannot be done. */
export function act(game: Game, action: string, interactionId: string): Game | undefined {
  const change = isWon(game) ? undefined : changeFor(game, action);
  const cleared = { showsHint: false, asksToRestart: false, held: undefined, latePress: undefined };
  return change && { ...game, ...cleared, revision: game.revision + 1, changedBy: interactionId, ...change };
}

function changeFor(game: Game, action: string): Partial<Game> | undefined {
  if (action === "undo") return { moves: game.moves.slice(0, -2) };
  if (action === "restart") return { asksToRestart: true, showsHint: game.showsHint };
  if (action === "confirm") return game.asksToRestart ? { moves: "" } : undefined;
  if (action === "hint")
    return { showsHint: true, hintTurns: 0, hints: game.hints + Number(!game.showsHint) };
  if (action === "more")
    return game.showsHint
      ? { showsHint: true, hintTurns: (game.hintTurns ?? 0) + 1, held: game.held }
      : undefined;
  if (action === "drop") return { showsHint: game.showsHint };
  const [from = 0, to] = [...action].map(Number);
  if (Math.max(from, to ?? 0) >= game.pegs || moveCount(game) >= MAX_GAME_MOVES) return undefined;
  if (to === undefined) return { held: from, showsHint: game.showsHint };
  return findBreach(towersNow(game), from, to, game.variant) ? undefined : { moves: game.moves + action };
}

/** The first move that brought the goal no nearer, with the towers before it. */
export function firstWastedMove(game: Game): { step: number; move: Move; towers: number[][] } | undefined {
  const towers = structuredClone(game.start);
  const par = parOf(game);
  for (const [index, trip] of tripsOf(game).entries()) {
    const disk = moveTop(towers, trip.from, trip.to);
    if (movesLeft(towers, game) === par - index - 1) continue;
    moveTop(towers, trip.to, trip.from);
    return { step: index + 1, move: { ...trip, disk }, towers };
  }
  return undefined;
}

/** Wasted moves and hints each take their share off. */
export function pointsOf(game: Game): number {
  return Math.round((POINTS_PER_DISK * game.disks * Math.max(0, parOf(game) - game.hints)) / moveCount(game));
}

/** Equal for repeats of a puzzle. All scrambles of one size are one puzzle, or they could be farmed. */
export function puzzleKind({ disks, pegs, variant, scramble }: Board): string {
  return [disks, pegs, variant, scramble ? "scrambled" : "tower"].join("-");
}

// What one press does to a game, where many may press at once.
import * as z from "zod";
import type { Language } from "../../platform/language/language.js";
import { act, actionSchema, type Game } from "./game.js";

/** A board that is still being pressed after this long is an old copy, or its edit was lost. */
const QUIET_MS = 3000;

export const pressSchema = z.object({
  /** The interaction's. */
  id: z.string(),
  gameId: z.string(),
  revision: z.number(),
  action: actionSchema,
  member: z.object({ id: z.string(), name: z.string() }),
});

export type GamePress = z.output<typeof pressSchema>;

export interface Turn {
  readonly game: Game;
  /** A `late` press gets the present board and a notice. An `ignored` one gets nothing. */
  readonly outcome: "done" | "late" | "ignored";
}

/** Taking the same press again gives the same outcome and changes nothing. */
export function takeTurn(game: Game, press: GamePress, language: Language, now: number): Turn {
  const { id, revision, action, member } = press;
  if (game.changedBy === id) return { game, outcome: "done" };
  if (game.latePress?.id === id) return { game, outcome: "late" };
  const isOwner = game.ownerId === member.id;
  const next = game.revision === revision && (isOwner || game.together) ? act(game, action, id) : undefined;
  if (next) return { game: isOwner ? { ...next, language } : next, outcome: "done" };
  if (isCrowdedOut(game, revision, now)) return { game, outcome: "ignored" };
  return { game: game.together ? { ...game, latePress: { id, at: now } } : game, outcome: "late" };
}

/** In a crowd nearly every press is late. Answering only the first keeps edits and notices in step with the moves. */
export function isCrowdedOut(game: Game, revision: number, now: number): boolean {
  return revision < game.revision && game.latePress !== undefined && now - game.latePress.at < QUIET_MS;
}

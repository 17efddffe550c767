import * as z from "zod";
import { keys, LIFETIME } from "../../keys.js";
import type { Language } from "../../platform/language/language.js";
import { activityOf, noteActivity } from "../../platform/store/activity.js";
import type { Forgetter } from "../../platform/store/forgetter.js";
import type { Store } from "../../platform/store/store.js";
import { fromJson, readHash, Transaction } from "../../platform/store/transaction.js";
import { addPoints, scorersIn } from "../scores/board-store.js";
import {
  type BestGame,
  bestGameSchema,
  boardSchema,
  type Game,
  type GameSetup,
  gameSchema,
  isWon,
  moveCount,
  parOf,
  pointsOf,
  puzzleKind,
} from "./game.js";
import type { GamePress, Turn } from "./turn.js";
import { takeTurn } from "./turn.js";

/** A member's older games are deleted, so that starting games cannot fill Redis. */
const KEPT_GAMES = 20;

export async function loadGame(store: Store, id: string): Promise<Game | undefined> {
  return fromJson(gameSchema, await store.get(keys.game(id)));
}

/**
 * The latest unfinished game, now in the player's present language. It is one of the same server, whose points
 * and whose channel-mates the game has; or else one outside any.
 */
export async function resumeGame(
  store: Store,
  { ownerId, serverId, language }: GameSetup,
): Promise<Game | undefined> {
  const games = await Promise.all(
    (await activityOf(store, keys.memberActivity(ownerId, "games"))).map((id) => loadGame(store, id)),
  );
  const latest = games.find((game) => game && game.serverId === serverId && !isWon(game));
  if (!latest || latest.language === language) return latest;
  return Transaction.run(store, async (transaction) => {
    const game = await transaction.read(gameSchema, keys.game(latest.id));
    return game && save(transaction, { ...game, language });
  });
}

export function createGame(store: Store, game: Game): Promise<Game> {
  return Transaction.run(store, async (transaction) => {
    const existing = await transaction.read(gameSchema, keys.game(game.id));
    if (existing) return existing;
    for (const id of (await activityOf(store, keys.memberActivity(game.ownerId, "games"))).slice(
      KEPT_GAMES - 1,
    )) {
      transaction.write("DEL", keys.game(id));
      transaction.write("ZREM", keys.memberActivity(game.ownerId, "games"), id);
    }
    return save(transaction, game);
  });
}

/** Undefined for a game that is no longer kept. */
export function applyPress(store: Store, press: GamePress, language: Language): Promise<Turn | undefined> {
  return Transaction.run(store, async (transaction) => {
    const before = await transaction.read(gameSchema, keys.game(press.gameId));
    const turn = before && takeTurn(before, press, language, Date.now());
    if (!turn || turn.game === before) return turn;
    const { game, outcome } = turn;
    const scores = outcome === "done" && !game.together && isWon(game);
    const points = scores ? await creditWin(transaction, game, press.member.name) : game.points;
    return { outcome, game: save(transaction, { ...game, points }) };
  });
}

/** Gives the points. A puzzle scores once in a server, until its leaderboard is reset; a win for nothing is not that once. */
async function creditWin(transaction: Transaction, game: Game, name: string): Promise<number | undefined> {
  const { ownerId: id, serverId, hints } = game;
  const kind = puzzleKind(game);
  const result = { ...boardSchema.parse(game), moves: moveCount(game), par: parOf(game), hints };
  const best = await transaction.read(bestGameSchema, keys.bestGames(id), kind);
  const blemishes = (it: BestGame): number => it.moves - it.par + it.hints;
  if (!best || blemishes(result) < blemishes(best)) transaction.setField(keys.bestGames(id), kind, result);

  if (!serverId) return undefined;
  const field = `${serverId}:${kind}`;
  const resets = (await transaction.read(z.number(), keys.boardResets(serverId))) ?? 0;
  if ((await transaction.read(z.number(), keys.scoredPuzzles(id), field)) === resets) return undefined;
  const points = pointsOf(game);
  if (points > 0) transaction.setField(keys.scoredPuzzles(id), field, resets);
  addPoints(transaction, serverId, { id, name, points });
  return points;
}

function save(transaction: Transaction, game: Game): Game {
  transaction.set(keys.game(game.id), game, LIFETIME.activity);
  noteActivity(transaction, keys.memberActivity(game.ownerId, "games"), game.id);
  return game;
}

export async function loadBestGames(store: Store, memberId: string): Promise<BestGame[]> {
  return [...(await readHash(store, bestGameSchema, keys.bestGames(memberId))).values()];
}

export const forgetGames: Forgetter = {
  async member(transaction, id) {
    const activity = keys.memberActivity(id, "games");
    const games = (await activityOf(transaction.store, activity)).map(keys.game);
    transaction.write("DEL", ...games, activity, keys.bestGames(id), keys.scoredPuzzles(id));
  },
  async server(transaction, serverId) {
    const { store } = transaction;
    for (const id of await scorersIn(store, serverId)) {
      const scored = await store.hkeys(keys.scoredPuzzles(id));
      for (const field of scored.filter((it) => it.startsWith(`${serverId}:`)))
        transaction.write("HDEL", keys.scoredPuzzles(id), field);
    }
  },
};

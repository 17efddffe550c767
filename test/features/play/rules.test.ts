import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { act, isWon, newGame, pointsOf, towersNow } from "../../../dist/src/features/play/game.js";
import { takeTurn } from "../../../dist/src/features/play/turn.js";
import { gameMessage } from "../../../dist/src/features/play/view.js";
import { fullTower, tryMove } from "../../support/brute-force.js";
import { textOf } from "../../support/member.js";

const SETUP = { id: "1", ownerId: "owner", language: "en", disks: 3, pegs: 3, variant: "classic" };

const gameOf = (setup) => newGame({ ...SETUP, scramble: false, together: false, ...setup });
const after = (game, ...actions) => actions.reduce((state, action) => act(state, action, "2"), game);
const shown = (game) => textOf(gameMessage(game));

test("a move is taken exactly when the rules allow it, and Undo takes it back", () => {
  const peg = fc.integer({ min: 0, max: 2 });
  const trips = fc.array(fc.record({ from: peg, to: peg }), { maxLength: 40 });
  const property = fc.property(trips, (tried) => {
    let [game, towers] = [gameOf({ disks: 6 }), fullTower(6)];
    for (const trip of tried.filter(({ from, to }) => from !== to)) {
      const [next, expected] = [after(game, `${trip.from}${trip.to}`), tryMove(towers, trip)];
      expect(next && towersNow(next)).toEqual(expected || undefined);
      if (!next) continue;
      expect(towersNow(after(next, "undo"))).toEqual(towers);
      [game, towers] = [next, expected];
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("wasted moves and hints cost points, a hint is counted once, and a won game is closed", () => {
  const game = gameOf({ disks: 2 });
  const won = after(game, "01", "02", "12");
  expect([pointsOf(won), after(won, "undo")]).toEqual([200, undefined]);
  expect(pointsOf(after(game, "02", "21", "02", "12"))).toBe(150);
  expect(pointsOf(after(game, "hint", "hint", "more", "restart", "confirm", "01", "02", "12"))).toBe(133);
});

test.each([
  { scramble: true },
  { variant: "cyclic", scramble: true },
  { variant: "adjacent", disks: 2 },
  { pegs: 4, disks: 4 },
  { pegs: 8, scramble: true },
])("following the hints wins %o at par, for no points", (setup) => {
  let game = gameOf(setup);
  while (!isWon(game)) {
    game = after(game, "hint");
    const pegs = /Hint: move disk \d+ from (\w) to (\w)/.exec(shown(game)).slice(1);
    game = after(game, pegs.map((letter) => letter.charCodeAt(0) - 65).join(""));
  }
  expect([shown(game), pointsOf(game)]).toEqual([expect.stringContaining("the fewest possible"), 0]);
});

test("a long hint comes in short pages, each with the move, which together hold all of its reasons", () => {
  const first = after(gameOf({ disks: 10 }), "hint");
  const games = [0, 1, 2, 3, 4].map((turns) => after(first, ...Array(turns).fill("more")));
  const pages = games.map((game) => gameMessage(game).embeds[0]);
  expect(new Set(pages.map(({ title }) => title))).toEqual(new Set(["Hint: move disk 1 from A to B"]));
  expect(pages.map(({ description }) => description.split("\n").length)).toEqual([3, 3, 3, 3, 3]);
  expect(pages[4]).toEqual(pages[0]);
  const disks = pages.slice(0, 4).flatMap(({ description }) => description.match(/(?<=isk )\d+/g));
  expect(disks.map(Number)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
});

describe("presses at once", () => {
  const press = (id, member = "other", revision = 0) => ({
    id,
    revision,
    action: "02",
    member: { id: member },
  });

  test("in a shared game, the first counts, the next is told, and the rest are ignored for a while", () => {
    let game = gameOf({ together: true });
    const outcomes = [
      ["a", 0],
      ["b", 10],
      ["c", 20],
      ["a", 30],
      ["b", 40],
      ["d", 5000],
      ["e", 5010],
    ].map(([id, now]) => {
      const turn = takeTurn(game, press(id), "zh-CN", now);
      game = turn.game;
      return turn.outcome;
    });
    expect(outcomes).toEqual(["done", "late", "ignored", "done", "late", "late", "ignored"]);
    expect(game).toMatchObject({ moves: "02", language: "en" });
  });

  test("in a game of one's own, every late press is told, and nobody else's counts", () => {
    const { game } = takeTurn(gameOf(), press("a", "owner"), "zh-CN", 0);
    expect(game.language).toBe("zh-CN");
    for (const late of [
      press("b", "owner"),
      press("c", "owner"),
      { ...press("d", "other", 1), action: "01" },
    ])
      expect(takeTurn(game, late, "en", 0)).toEqual({ game, outcome: "late" });
  });
});

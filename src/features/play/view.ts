import { rankedMoves } from "../../hanoi/distance.js";
import { formatTowers } from "../../hanoi/notation.js";
import { allowsTrip, allPegs, at, type Move, pegName, type Towers, type Trip } from "../../hanoi/puzzle.js";
import { allTrips, findBreach, legalMoves } from "../../hanoi/towers.js";
import type { Language } from "../../platform/language/language.js";
import {
  type Button,
  type ButtonMaker,
  buttonMaker,
  COLOURS,
  codeBlock,
  type Embed,
  illustrated,
  inRows,
  lines,
  type Message,
} from "../../platform/message/message.js";
import { packState } from "../../platform/message/state.js";
import { towersPicture } from "../puzzle/picture/picture.js";
import { whyThisMove } from "../puzzle/reasons.js";
import { describeMove, rulesName, variantRule } from "../puzzle/view.js";
import {
  type Board,
  firstWastedMove,
  type Game,
  isWon,
  MAX_GAME_MOVES,
  moveCount,
  parOf,
  towersNow,
  tripsOf,
} from "./game.js";
import { viewSchema } from "./jobs.js";
import { playText } from "./text.js";

/** So that the tallest board, its hint and its buttons fit a phone's screen together. */
const HINT_SENTENCES_A_PAGE = 3;

type Hint = ReturnType<typeof hintOf>;

export function boardTitle(board: Board, language: Language): string {
  const t = playText[language];
  return [t.board(board.disks), rulesName(board, language), board.scramble && t.scrambled]
    .filter(Boolean)
    .join(" · ");
}

export function gameMessage(game: Game): Message {
  const { language } = game;
  const t = playText[language];
  const towers = towersNow(game);
  const isOver = isWon(game, towers);
  const hint = game.showsHint ? hintOf(game, towers) : undefined;
  const picture = towersPicture([{ towers, move: hint?.move ?? lastMove(game, towers) }], language);
  const button = buttonMaker({ command: "play", state: packState(viewSchema, game) });
  // A hint takes the place of the board's own words, as a phone has no room for both.
  const words = hint
    ? { title: hint.title, description: lines(hint.text, promptOf(game, towers)) }
    : {
        title: boardTitle(game, language),
        description: lines(
          isOver ? resultText(game) : statusText(game, towers),
          codeBlock(formatTowers(towers)),
        ),
      };
  const embed: Embed = { ...words, color: isOver ? COLOURS.good : COLOURS.info };
  return {
    ...illustrated(embed, picture),
    rows: isOver
      ? [[button("again", t.again, { style: "success" })]]
      : [...moveRows(game, towers, button), toolRow(game, hint, button)],
  };
}

/** Cancel takes the place of Restart, so that no double tap can wipe a game. */
function toolRow(game: Game, hint: Hint | undefined, button: ButtonMaker): Button[] {
  const t = playText[game.language];
  const untouched = { disabled: game.moves === "" };
  const undo = button("undo", t.undo, untouched);
  if (game.asksToRestart)
    return [undo, button("drop", t.cancel), button("confirm", t.confirmRestart, { style: "danger" })];
  return [
    undo,
    button("restart", t.restart, untouched),
    hint && hint.pages > 1
      ? button("more", t.more(hint.page, hint.pages))
      : button("hint", t.hint, { disabled: game.showsHint }),
  ];
}

function lastMove({ moves }: Game, towers: Towers): Move | undefined {
  const [trip] = tripsOf({ moves: moves.slice(-2) });
  return trip && { ...trip, disk: Math.min(...at(towers, trip.to)) };
}

/** Buttons keep their places from move to move, so that a thumb can learn them. */
function moveRows({ pegs, variant, held, language }: Game, towers: Towers, button: ButtonMaker): Button[][] {
  const moveButton = ({ from, to }: Trip): Button =>
    button(`${from}${to}`, `${pegName(from)} → ${pegName(to)}`, {
      style: "primary",
      disabled: findBreach(towers, from, to, variant) !== undefined,
    });
  if (pegs === 3) {
    const trips = allTrips(3).filter(({ from, to }) => allowsTrip(variant, from, to));
    return inRows(trips.map(moveButton), variant === "adjacent" ? 4 : 3);
  }
  const movable = legalMoves(towers, variant).map(({ from }) => from);
  const buttons = allPegs(pegs).map((peg) => {
    if (held === undefined)
      return button(`${peg}`, pegName(peg), { style: "primary", disabled: !movable.includes(peg) });
    return peg === held ? button("drop", playText[language].putBack) : moveButton({ from: held, to: peg });
  });
  return inRows(buttons, 4);
}

function statusText(game: Game, towers: Towers): string {
  const { language, pegs } = game;
  const t = playText[language];
  return lines(
    t.goal(pegName(pegs - 1)),
    variantRule(game, language),
    game.together && t.together,
    t.count(moveCount(game), parOf(game)),
    promptOf(game, towers),
  );
}

/** What to press next, where that is not plain from the buttons. */
function promptOf(game: Game, towers: Towers): string | undefined {
  const { language, pegs, held } = game;
  const t = playText[language];
  if (moveCount(game) >= MAX_GAME_MOVES) return t.tooLong;
  if (pegs === 3) return undefined;
  return held === undefined ? t.pickPeg : t.pickTarget(Math.min(...at(towers, held)));
}

/** The best move, and the page of its reasons that is showing. After the last page comes the first again. */
function hintOf(
  game: Game,
  towers: Towers,
): { move: Move; title: string; text: string; page: number; pages: number } {
  const { language, pegs, variant } = game;
  const t = playText[language];
  const ranked = rankedMoves(towers, game);
  const best = at(ranked, 0);
  const reasons = pegs === 3 && variant === "classic" ? whyThisMove(towers, 2, language).split("\n") : [];
  const comparison = t.comparison(best.left, ranked.find(({ left }) => left > best.left)?.left);
  const pages = inRows([...reasons, comparison], HINT_SENTENCES_A_PAGE);
  const showing = (game.hintTurns ?? 0) % pages.length;
  return {
    move: best,
    title: t.bestMove(describeMove(best, language)),
    text: lines(...at(pages, showing)),
    page: showing + 1,
    pages: pages.length,
  };
}

function resultText(game: Game): string {
  const { language, hints } = game;
  const t = playText[language];
  const wasted = firstWastedMove(game);
  return lines(
    wasted ? t.solved(moveCount(game), parOf(game)) : t.perfect(moveCount(game)),
    wasted &&
      t.wasted(
        wasted.step,
        describeMove(wasted.move, language),
        describeMove(at(rankedMoves(wasted.towers, game), 0), language),
      ),
    hints > 0 && t.hintsUsed(hints),
    pointsText(game),
  );
}

function pointsText({ language, points, serverId, together }: Game): string | undefined {
  const t = playText[language];
  if (points !== undefined) return points > 0 ? t.points(points) : t.noPoints;
  return serverId && (together ? t.noPointsTogether : t.alreadyScored);
}

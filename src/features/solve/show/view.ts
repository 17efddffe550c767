import type { Puzzle } from "../../../hanoi/puzzle.js";
import type { Solution } from "../../../hanoi/solution.js";
import { formatNumber } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { COLOURS, codeBlock, imageOf, lines, type Message } from "../../../platform/message/message.js";
import { MAX_PICTURE_DISKS } from "../../puzzle/picture/layout.js";
import { towersPicture } from "../../puzzle/picture/picture.js";
import { puzzleText } from "../../puzzle/text.js";
import { describeMove, fullTextFiles, puzzleTitle, shortTowers } from "../../puzzle/view.js";
import { showText } from "./text.js";

export function showMessage(puzzle: Puzzle, solution: Solution, step: bigint, language: Language): Message {
  const t = showText[language];
  const towers = solution.towersAt(step);
  const move = step > 0n ? solution.moveAt(step) : undefined;
  const total = formatNumber(solution.length, language);
  // Half its width leaves room on a phone for the stacks as text, and for the buttons.
  const picture = towersPicture([{ towers, move, tallest: puzzle.disks > 10 ? 0.5 : undefined }], language);
  const fullText = fullTextFiles({ total: solution.length, step, towers }, language);
  const note = lines(
    !picture && t.textOnly(MAX_PICTURE_DISKS),
    fullText.length > 0 && puzzleText[language].fullTextAttached,
  );
  return {
    embeds: [
      {
        title: puzzleTitle(puzzle, language),
        color: step === solution.length ? COLOURS.good : COLOURS.info,
        description: lines(
          move ? puzzleText[language].progress(formatNumber(step, language), total) : t.start(total),
          move && t.lastMove(describeMove(move, language)),
          codeBlock(shortTowers(towers, language)),
        ),
        ...imageOf(picture),
        ...(note ? { footer: { text: note } } : {}),
      },
    ],
    files: picture ? [picture] : fullText,
  };
}

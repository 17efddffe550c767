import type { Language } from "../../platform/language/language.js";
import { bar, COLOURS, lines, type Message } from "../../platform/message/message.js";
import { homeworkEmbed } from "../classroom/student/view.js";
import { boardTitle } from "../play/view.js";
import { questionText } from "../questions/text.js";
import type { Progress } from "./progress.js";
import { progressText } from "./text.js";

const LISTED_GAMES = 10;

export async function progressMessage(
  { homework, passed, accuracy, cards, bestGames }: Progress,
  now: number,
  language: Language,
): Promise<Message> {
  const t = progressText[language];
  const due = cards.filter(({ dueAt }) => dueAt <= now).length;
  const topics = accuracy.map(
    ({ topic, asked, right }) =>
      `${bar(right / asked)} ${Math.round((100 * right) / asked)}% · ${questionText[language].topics[topic]} (${right}/${asked})`,
  );
  const games = bestGames
    .toSorted((one, other) => other.par - one.par)
    .slice(0, LISTED_GAMES)
    .map((game) => t.game(boardTitle(game, language), game.moves, game.par, game.hints));
  // The exercises' titles are in their files, which only a climber's progress needs.
  const rungs =
    passed.length > 0 ? (await import("../practice/ladder.js")).passedLines(passed, language) : "";
  const fields = [
    { name: t.passed, value: rungs },
    { name: t.accuracy, value: topics.join("\n") },
    { name: t.bestGames, value: games.join("\n") },
  ].filter(({ value }) => value);
  const description = lines(fields.length === 0 && t.empty, due > 0 && t.due(due)) || undefined;
  const practice = { title: t.title, color: COLOURS.info, description, fields };
  if (homework.length === 0) return { embeds: [practice] };
  return {
    embeds: [...(fields.length > 0 || due > 0 ? [practice] : []), homeworkEmbed(homework, now, language)],
  };
}

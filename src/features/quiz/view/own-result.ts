import type { Language } from "../../../platform/language/language.js";
import { COLOURS, lines, type Message } from "../../../platform/message/message.js";
import { givenText, solutionText } from "../../questions/view.js";
import type { Quiz } from "../quiz.js";
import { creditOf, whyUnranked } from "../ranking.js";
import { resultText } from "../result-text.js";
import { MARKS, type Results, type Standing, standingsOf, tallyOf } from "../results.js";

/** Private: one player's rank and marks, with the last question's answer or, at the end, their points. */
export function ownResultMessage(
  quiz: Quiz,
  results: Results,
  memberId: string,
  language: Language,
): Message {
  const t = resultText[language];
  const standings = standingsOf(quiz, results);
  const own = standings.find(({ id }) => id === memberId);
  if (!own) return { content: t.notAPlayer };
  const marked = MARKS.map((mark) => {
    const numbers = own.marks.flatMap((it, index) => (it === mark ? index + 1 : []));
    return numbers.length > 0 && t.marks[mark](numbers.join(", "));
  });
  const description = lines(
    t.ownRank(own.rank, standings.length, t.standing(own.points, tallyOf(own.marks))),
    ...marked,
    "",
    quiz.phase === "over" ? creditText(quiz, results, own, language) : lastRoundText(results, own, language),
  );
  return { embeds: [{ title: t.ownResult, color: COLOURS.info, description }] };
}

function lastRoundText({ rounds }: Results, { id }: Standing, language: Language): string | undefined {
  const round = rounds.at(-1);
  if (!round) return undefined;
  const { question, answers } = round;
  const answer = answers.get(id);
  const given = answer && givenText(question, answer.given);
  return lines(
    resultText[language].lastRound(rounds.length, given),
    solutionText(question, language, answer?.given),
  );
}

function creditText(quiz: Quiz, results: Results, own: Standing, language: Language): string {
  const t = resultText[language];
  const unranked = whyUnranked(quiz, results);
  if (unranked) return t.unranked[unranked];
  const { points, leftOut } = creditOf(quiz, results, own);
  return lines(t.credited(points), leftOut && t.ownLeftOut(t.leftOutFor[leftOut.reason](leftOut.points)));
}

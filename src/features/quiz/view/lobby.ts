import { quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { COLOURS, inRows, lines, type Message, relativeTime } from "../../../platform/message/message.js";
import { questionText } from "../../questions/text.js";
import { LONGEST_DECK_NAME } from "../../questions/tutor-question.js";
import { LOBBY, type Quiz } from "../quiz.js";
import { resultText } from "../result-text.js";
import { POINTS } from "../results.js";
import { quizText } from "../text.js";
import { buttonsAt } from "./buttons.js";

export function lobbyMessage(quiz: Quiz): Message {
  const t = quizText[quiz.language];
  const button = buttonsAt(quiz);
  const isWaiting = quiz.phase === "lobby";
  const outcome = quiz.cutShort && quiz.index === LOBBY ? t.cutShort[quiz.cutShort] : t.started;
  const description = lines(
    t.summary(quiz.length, subjectOf(quiz)),
    quiz.pace === "timed" ? t.timedRule(quiz.seconds) : t.hostRule,
    t.rules(POINTS.right, POINTS.speed),
    quiz.isShared ? t.sharedReportRule : t.reportRule,
    quiz.pauses && t.pauseRule,
    quiz.isSeedChosen && resultText[quiz.language].unranked.chosenSeed,
    "",
    isWaiting ? t.waiting(relativeTime(quiz.until)) : outcome,
  );
  return {
    embeds: [{ title: t.title, color: COLOURS.info, description }],
    rows: isWaiting ? [[button("next", t.start, { style: "success" }), button("stop", t.stop)]] : [],
  };
}

/** Private. The running quiz's own buttons may have scrolled away or been deleted. */
export function alreadyRunningMessage(
  quiz: Quiz,
  { isHost, mayStop }: { isHost: boolean; mayStop: boolean },
  language: Language,
): Message {
  const t = quizText[language];
  const button = buttonsAt(quiz);
  const hostButtons =
    quiz.index === LOBBY
      ? [button("start", t.start, { style: "success" }), button("repost", t.repostRules)]
      : [button("repost", t.repost)];
  const buttons = [
    ...(isHost ? hostButtons : []),
    ...(mayStop ? [button("stop", t.stop, { style: "danger" })] : []),
  ];
  return { content: t.alreadyRunning, rows: inRows(buttons, 2) };
}

function subjectOf({ deck, level, topic, language }: Quiz): string {
  if (deck !== undefined) return quote(deck, LONGEST_DECK_NAME);
  const { levels, topics } = questionText[language];
  return `${levels[level]} · ${topic ? topics[topic] : quizText[language].mixedTopics}`;
}

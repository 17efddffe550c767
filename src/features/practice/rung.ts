// A rung's statement, with its hints or its model.
import type { SourceLanguage } from "../../evaluator/parse/language.js";
import {
  type Button,
  COLOURS,
  codeBlock,
  type Embed,
  lines,
  type Message,
} from "../../platform/message/message.js";
import type { Exercise } from "../exercise/exercise.js";
import type { ExerciseSuite } from "../exercise/judge/suite.js";
import { LANGUAGE_NAMES } from "../exercise/language.js";
import { exerciseBrief } from "../exercise/view/brief.js";
import { lessonBefore, lessonButton } from "../puzzle/lessons.js";
import { titleOf } from "./ladder.js";
import { buttonsAt, type Here, type Screen } from "./place.js";
import { practiceText } from "./text.js";

export function rungMessage(
  suite: ExerciseSuite,
  here: Here,
  isPassed: boolean,
  hasAttempt: boolean,
): Message {
  const { screen, language } = here;
  const t = practiceText[language];
  const { exercise } = suite;
  const { starters, solution } = exercise;
  const button = buttonsAt(here);
  const lacked = here.code && !starters[here.code] ? here.code : undefined;
  const code = screen === "languages" || lacked ? undefined : here.code;
  const writing = code
    ? [
        button("write", hasAttempt ? t.edit : t.writeIn(LANGUAGE_NAMES[code]), { style: "primary" }),
        ...(hasAttempt ? [button("restart", t.restart)] : []),
        button("languages", t.otherLanguage),
      ]
    : (Object.keys(starters) as SourceLanguage[]).map((it) =>
        buttonsAt({ ...here, code: it })("write", LANGUAGE_NAMES[it], { style: "primary" }),
      );
  const showsModel = screen === "model" && isPassed;
  const description = showsModel
    ? lines(`**${t.model}**`, codeBlock(solution.source.trimEnd(), solution.language))
    : exerciseBrief(suite, language);
  const title = `${isPassed ? "✅ " : ""}${titleOf(here.rung, language)}`;
  const modelOrStatement = showsModel ? button("rung", t.statement) : button("model", t.model);
  const choose = lacked ? t.notIn(LANGUAGE_NAMES[lacked]) : t.choose;
  return {
    embeds: [
      { title, color: COLOURS.info, description, footer: code ? undefined : { text: choose } },
      ...(isPassed ? [] : hintEmbeds(exercise, here)),
    ],
    rows: [
      writing,
      [
        isPassed ? modelOrStatement : hintButton(exercise, here, "rung"),
        ...lessonButtons(here),
        button("ladder", t.ladder),
      ],
    ],
  };
}

export function hintEmbeds({ hints }: Exercise, here: Here): Embed[] {
  const hint = hints[here.hints - 1];
  const footer = { text: practiceText[here.language].hintsShown(here.hints, hints.length) };
  return hint ? [{ color: COLOURS.warning, description: `💡 ${hint}`, footer }] : [];
}

/** It shows the next hint on `screen`, and after the last the first. */
export function hintButton({ hints }: Exercise, here: Here, screen: Screen): Button {
  const t = practiceText[here.language];
  const button = buttonsAt({ ...here, hints: (here.hints % hints.length) + 1 });
  return button(screen, here.hints > 0 ? t.anotherHint : t.hint);
}

export function lessonButtons({ rung, language }: Here): Button[] {
  const topic = lessonBefore(rung);
  return topic ? [lessonButton(topic, language)] : [];
}

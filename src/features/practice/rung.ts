// A rung's statement, with its hints or its model.
import type { SourceLanguage } from "../../evaluator/parse/language.js";
import type { Language } from "../../platform/language/language.js";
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
import { buttonsAt, type RungPlace, type Screen } from "./place.js";
import { practiceText } from "./text.js";

export interface Standing {
  readonly isPassed: boolean;
  readonly hasAttempt: boolean;
}

export function rungMessage(
  suite: ExerciseSuite,
  place: RungPlace,
  screen: Screen,
  { isPassed, hasAttempt }: Standing,
  language: Language,
): Message {
  const t = practiceText[language];
  const { exercise } = suite;
  const { starters, solution } = exercise;
  const button = buttonsAt(place);
  const lacked = place.code && !starters[place.code] ? place.code : undefined;
  const code = screen === "languages" || lacked ? undefined : place.code;
  const writing = code
    ? [
        button("write", hasAttempt ? t.edit : t.writeIn(LANGUAGE_NAMES[code]), { style: "primary" }),
        ...(hasAttempt ? [button("restart", t.restart)] : []),
        button("languages", t.otherLanguage),
      ]
    : (Object.keys(starters) as SourceLanguage[]).map((it) =>
        buttonsAt({ ...place, code: it })("write", LANGUAGE_NAMES[it], { style: "primary" }),
      );
  const showsModel = screen === "model" && isPassed;
  const description = showsModel
    ? lines(`**${t.model}**`, codeBlock(solution.source.trimEnd(), solution.language))
    : exerciseBrief(suite, language);
  const title = `${isPassed ? "✅ " : ""}${titleOf(place.rung, language)}`;
  const modelOrStatement = showsModel ? button("rung", t.statement) : button("model", t.model);
  const choose = lacked ? t.notIn(LANGUAGE_NAMES[lacked]) : t.choose;
  return {
    embeds: [
      { title, color: COLOURS.info, description, footer: code ? undefined : { text: choose } },
      ...(isPassed ? [] : hintEmbeds(exercise, place, language)),
    ],
    rows: [
      writing,
      [
        isPassed ? modelOrStatement : hintButton(exercise, place, "rung", language),
        ...lessonButtons(place, language),
        button("ladder", t.ladder),
      ],
    ],
  };
}

export function hintEmbeds({ hints }: Exercise, place: RungPlace, language: Language): Embed[] {
  const hint = hints[place.hints - 1];
  const footer = { text: practiceText[language].hintsShown(place.hints, hints.length) };
  return hint ? [{ color: COLOURS.warning, description: `💡 ${hint}`, footer }] : [];
}

/** It shows the next hint on `screen`, and after the last the first. */
export function hintButton(
  { hints }: Exercise,
  place: RungPlace,
  screen: Screen,
  language: Language,
): Button {
  const t = practiceText[language];
  const button = buttonsAt({ ...place, hints: (place.hints % hints.length) + 1 });
  return button(screen, place.hints > 0 ? t.anotherHint : t.hint);
}

export function lessonButtons({ rung }: RungPlace, language: Language): Button[] {
  const topic = lessonBefore(rung);
  return topic ? [lessonButton(topic, language)] : [];
}

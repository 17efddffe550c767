// The rungs in their order, and which of them a member has passed.
import type { Language } from "../../platform/language/language.js";
import { bar, COLOURS, inRows, lines, type Message } from "../../platform/message/message.js";
import { builtInExercise } from "../exercise/built-in.js";
import { BUILT_IN_NAMES, type BuiltInName } from "../exercise/built-in-names.js";
import { buttonsAt } from "./place.js";
import type { Climb } from "./store.js";
import { practiceText } from "./text.js";

const RUNGS_IN_A_ROW = 4;

const numberOf = (rung: BuiltInName): number => BUILT_IN_NAMES.indexOf(rung) + 1;

export function titleOf(rung: BuiltInName, language: Language): string {
  return practiceText[language].numbered(numberOf(rung), builtInExercise(rung, language).title);
}

/** The first that is not passed, from the one last tried up, and then from the bottom. */
export function nextRung({ passed, last }: Climb): BuiltInName | undefined {
  const onwards = last ? BUILT_IN_NAMES.slice(BUILT_IN_NAMES.indexOf(last)) : [];
  return [...onwards, ...BUILT_IN_NAMES].find((rung) => !passed.includes(rung));
}

export function heightLine({ length }: readonly BuiltInName[], language: Language): string {
  const all = BUILT_IN_NAMES.length;
  return `${bar(length / all)} ${practiceText[language].height(length, all)}`;
}

export function passedLines(passed: readonly BuiltInName[], language: Language): string {
  const rungs = BUILT_IN_NAMES.filter((rung) => passed.includes(rung));
  return lines(heightLine(passed, language), ...rungs.map((rung) => `✅ ${titleOf(rung, language)}`));
}

export function ladderMessage(climb: Climb, language: Language): Message {
  const t = practiceText[language];
  const next = nextRung(climb);
  const rows = BUILT_IN_NAMES.map(
    (rung) => `${climb.passed.includes(rung) ? "✅" : "▫️"} ${titleOf(rung, language)}`,
  );
  const buttons = BUILT_IN_NAMES.map((rung) =>
    buttonsAt({ rung })("rung", `${numberOf(rung)}`, { style: rung === next ? "primary" : "secondary" }),
  );
  const description = lines(heightLine(climb.passed, language), ...rows, !next && `\n${t.allPassed}`);
  return {
    embeds: [{ title: t.ladder, color: COLOURS.info, description }],
    rows: inRows(buttons, RUNGS_IN_A_ROW),
  };
}

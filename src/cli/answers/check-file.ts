// Checks one text for the terminal.

import { check } from "../../features/check/check.js";
import { Doubt, type DoubtAnswer } from "../../features/check/doubt.js";
import { checkJson } from "../../features/check/json.js";
import { READING, RUNS, readTask } from "../../features/check/options.js";
import type { Pieces } from "../../features/check/read/sample.js";
import { type CheckTask, isSolved } from "../../features/check/report.js";
import type { Spelling } from "../../features/check/spelling.js";
import { checkText } from "../../features/check/text.js";
import { ORDERS } from "../../features/check/view/bug.js";
import { checkEmbed, correctionsFor } from "../../features/check/view/report.js";
import type { Exercise } from "../../features/exercise/exercise.js";
import { LANGUAGE } from "../../features/source/options.js";
import type { SourceTask } from "../../features/source/report.js";
import { triage } from "../../features/source/triage.js";
import { pegName } from "../../hanoi/puzzle.js";
import { refusal } from "../../platform/errors.js";
import type { Language } from "../../platform/language/language.js";
import type { Embed } from "../../platform/message/message.js";
import { lines } from "../../platform/message/message.js";
import { plainText } from "../../platform/message/plain-text.js";
import type { Invocation } from "../invocation.js";
import { DEBUG, EXERCISE_OR_PATH } from "./check-options.js";

/** One verdict, in each of the forms that the terminal prints. */
export interface Checked {
  readonly isSolved: boolean;
  readonly json: object;
  readonly embeds: readonly Embed[];
}

const asFlag: Spelling = (option, value) => `\`--${option}${value === undefined ? "" : ` ${value}`}\``;

export function taskIn({ input }: Invocation): CheckTask {
  try {
    const reading = input.has(READING) ? input.integer(READING) : undefined;
    return { ...readTask(input), reading, runs: input.choice(RUNS) };
  } catch (error) {
    throw withFlags(error);
  }
}

export async function checkSent(
  text: Pieces,
  fileName: string,
  task: CheckTask,
  exercise: Exercise | undefined,
  invocation: Invocation,
): Promise<Checked> {
  const { input, language } = invocation;
  const hints = { language: input.choice(LANGUAGE), fileName, hasExercise: exercise !== undefined };
  const sent = await triage(text, task, hints);
  if (sent.kind === "output") return checkOutput(sent.pieces, task, invocation);
  return checkProgram(sent.text, { ...sent.task, exercise }, input.text(EXERCISE_OR_PATH), language);
}

async function checkOutput(text: Pieces, task: CheckTask, { input, language }: Invocation): Promise<Checked> {
  const report = await check(text, task, input.flag(DEBUG) ? console.error : undefined).catch(
    (error: unknown) => {
      throw withFlags(error);
    },
  );
  const embed = checkEmbed(report, { language, option: asFlag, orders: ORDERS });
  const description = lines(embed.description, ...answerLines(correctionsFor(report), language));
  return {
    isSolved: isSolved(report),
    json: checkJson(report),
    embeds: [{ ...embed, description }],
  };
}

/** The grammars and the evaluator are loaded only when a program is sent. */
async function checkProgram(
  text: string,
  task: SourceTask,
  exercise: string | undefined,
  language: Language,
): Promise<Checked> {
  const [
    { judgeSource },
    { diagnose },
    { sourceJson },
    { diagnosisEmbeds, sourceEmbeds },
    { declinedLines },
  ] = await Promise.all([
    import("../../features/source/judge-source.js"),
    import("../../features/source/diagnose.js"),
    import("../../features/source/json.js"),
    import("../../features/source/view/steps.js"),
    import("../../features/source/view/verdict.js"),
  ]);
  const report = await judgeSource(text, task);
  const { declined, verdict = "" } = report;
  if (declined?.next instanceof Doubt) throw withFlags(declined.next);
  const diagnosis = await diagnose(report);
  if (declined)
    throw refusal(checkText, (_, to) => {
      const reason = { description: declinedLines(declined, to, asFlag) };
      return plainText([reason, ...diagnosisEmbeds(report, diagnosis, to)]);
    });
  return {
    isSolved: isSolved({ verdict }),
    json: sourceJson(report, diagnosis, exercise),
    embeds: sourceEmbeds(report, diagnosis, language),
  };
}

function withFlags(error: unknown): unknown {
  if (!(error instanceof Doubt)) return error;
  return refusal(checkText, (_, language) =>
    lines(error.words(language, asFlag), ...answerLines(error.answers, language)),
  );
}

function answerLines(answers: readonly DoubtAnswer[], language: Language): string[] {
  return answers.map(({ label, sets: { from, to, names, ...others } }) => {
    const pegs = { from: from === undefined ? from : pegName(from), to: to === undefined ? to : pegName(to) };
    const values = Object.entries({ ...pegs, names: names?.join(","), ...others });
    const flags = values.flatMap(([option, value]) => (value === undefined ? [] : asFlag(option, value)));
    return checkText[language].answerWith(label[language], flags.join(" "));
  });
}

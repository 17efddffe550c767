import { isatty } from "node:tty";
import { MOVES } from "../../features/check/options.js";
import { checkText } from "../../features/check/text.js";
import { Refusal, refusal } from "../../platform/errors.js";
import { readEncoding } from "../../platform/input/encoding.js";
import { tidied } from "../../platform/language/format.js";
import { plainText } from "../../platform/message/plain-text.js";
import type { Invocation } from "../invocation.js";
import { print, toJson, write } from "../output.js";
import { readText } from "../text-source.js";
import { type Checked, checkSent, taskIn } from "./check-file.js";
import { CSV, EXERCISE_OR_PATH } from "./check-options.js";

const STANDARD_INPUT = "-";
const EXIT = { solved: 0, wrong: 1, notJudged: 2 };

/** Fields of the JSON, between the file's name and the message. */
const COLUMNS = ["verdict", "kind", "language", "exercise", "disks", "moves"];

interface CheckedFile {
  readonly file: string;
  readonly result: Checked | Refusal;
}

export async function run(invocation: Invocation): Promise<void> {
  const { input, language, json, files } = invocation;
  const [task, encoding, moves, isCsv] = [
    taskIn(invocation),
    readEncoding(input),
    input.text(MOVES),
    input.flag(CSV),
  ];
  if (files.length > 0 && moves !== undefined) throw refusal(checkText, (t) => t.needsOne);
  if (isCsv && json) throw refusal(checkText, (t) => t.oneFormat);
  if (files.length === 0 && moves === undefined && isatty(0)) console.error(checkText[language].typeMoves);
  const named = input.text(EXERCISE_OR_PATH);
  const exercise =
    named === undefined
      ? undefined
      : await (await import("./check-exercise.js")).openExercise(named, encoding, language);
  const lacksEncoding = moves === undefined && encoding === undefined;
  const checkFile = (file: string): Promise<Checked> =>
    checkSent(
      moves === undefined ? readText(file, encoding) : [moves],
      file,
      { ...task, lacksEncoding },
      exercise,
      invocation,
    );

  if (files.length <= 1 && !isCsv) {
    const checked = await checkFile(files[0] ?? STANDARD_INPUT);
    process.exitCode = exitCodeOf(checked);
    return print(json ? toJson(checked.json) : plainText(checked.embeds));
  }
  const outcomes: CheckedFile[] = [];
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) {
    const outcome = { file, result: await checkFile(file).catch(keepRefusal) };
    outcomes.push(outcome);
    if (!isCsv) print(json ? toJson(jsonOf(outcome, invocation)) : sectionOf(outcome, invocation));
  }
  process.exitCode = Math.max(...outcomes.map(({ result }) => exitCodeOf(result)));
  if (isCsv) await printCsv(outcomes, invocation);
}

/** One file that cannot be judged does not stop the others. */
function keepRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

function exitCodeOf(result: CheckedFile["result"]): number {
  if (result instanceof Refusal) return EXIT.notJudged;
  return result.isSolved ? EXIT.solved : EXIT.wrong;
}

function jsonOf({ file, result }: CheckedFile, { language }: Invocation): Record<string, unknown> {
  return result instanceof Refusal
    ? { file, verdict: "not-judged", message: result.text[language] }
    : { file, ...result.json };
}

function sectionOf({ file, result }: CheckedFile, { language }: Invocation): string {
  return `==> ${tidied(file)} <==\n${result instanceof Refusal ? result.text[language] : plainText(result.embeds)}\n`;
}

function gistOf({ embeds: [{ title, description } = {}] }: Checked): string {
  return plainText([{ title, description }]);
}

async function printCsv(outcomes: readonly CheckedFile[], invocation: Invocation): Promise<void> {
  const { exactly, spreadsheet } = await import("../../platform/message/spreadsheet.js");
  const rows = outcomes.map((outcome) => {
    const { file, result } = outcome;
    const fields = jsonOf(outcome, invocation);
    const words = result instanceof Refusal ? result.text[invocation.language] : gistOf(result);
    const message = words.replace(/\s+/g, " ");
    return [
      exactly(file),
      ...COLUMNS.map((column) => fields[column] as string | number | undefined),
      message,
    ];
  });
  write(spreadsheet("", [["file", ...COLUMNS, "message"], ...rows]).data as Buffer);
}

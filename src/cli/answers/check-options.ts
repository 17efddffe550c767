import { MOVES, READING, RUNS, TASK_OPTIONS } from "../../features/check/options.js";
import { checkText } from "../../features/check/text.js";
import { EXERCISE, LANGUAGE } from "../../features/source/options.js";
import { ENCODING } from "../../platform/input/encoding-option.js";
import type { FlagOption, Option, TextOption } from "../../platform/input/option.js";
import { pick, translated } from "../../platform/language/language.js";

export const CSV: FlagOption<"csv"> = {
  type: "flag",
  name: "csv",
  description: pick(checkText, (t) => t.options.csv),
};

export const DEBUG: FlagOption<"debug"> = {
  type: "flag",
  name: "debug",
  description: pick(checkText, (t) => t.options.debug),
};

const LONGEST_PATH = 4096;

export const EXERCISE_OR_PATH: TextOption<"exercise"> = {
  ...EXERCISE,
  maxLength: LONGEST_PATH,
  description: translated(
    "A built-in exercise's name, or the path of an exercise's file",
    "内置练习的名称，或题目文件的路径",
  ),
};

export const CHECK_FLAGS: readonly Option[] = [
  MOVES,
  EXERCISE_OR_PATH,
  ...TASK_OPTIONS,
  LANGUAGE,
  ENCODING,
  READING,
  RUNS,
  CSV,
  DEBUG,
];

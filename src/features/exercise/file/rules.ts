// The settings between the two `---` lines at the top of an exercise.
import { parseDocument } from "yaml";
import * as z from "zod";
import { CLASSIC, MAX_PEGS, MIN_PEGS, VARIANTS } from "../../../hanoi/puzzle.js";
import { quote } from "../../../platform/language/format.js";
import { type ExerciseRules, LIST_MOVES } from "../exercise.js";
import { isMoveForm } from "../judge/move-form.js";
import { BadExercise } from "./text.js";

const word = z.string().toLowerCase();
const names = z.union([z.array(z.string().min(1)), z.string().transform((it) => it.split(/[\s,，、]+/))]);

const SETTINGS = {
  recursion: word.pipe(z.enum(["required", "forbidden"])),
  move: z.string().refine((move) => move === LIST_MOVES || isMoveForm(move)),
  pegs: names.refine((pegs) => {
    const different = new Set(pegs.map((name) => name.toLowerCase())).size;
    return different === pegs.length && different >= MIN_PEGS && different <= MAX_PEGS;
  }),
  variant: word.pipe(z.enum(VARIANTS)),
  counts: z.stringbool(),
};

type Setting = keyof typeof SETTINGS;

/** `first` is the line of the file on which the settings begin. */
export function readRules(text: string, first: number): ExerciseRules {
  const tidy = text.replace(/^(\w+)[ \t]*[:：][ \t]*/gm, (_, name: string) => `${name.toLowerCase()}: `);
  const rules: Record<string, unknown> = {};
  const lines = new Map<string, number>();
  let line = first;
  // Each setting is parsed alone, so that a fault is put down to the right one.
  for (const entry of tidy.replace(/[“”]/g, '"').split(/^(?=\w)/m)) {
    const name = /^(\w+):/.exec(entry)?.[1];
    const document = parseDocument(entry, { schema: "failsafe", logLevel: "silent" });
    if (name !== undefined) {
      rules[name] = settingOf(name, document.errors.length > 0 ? undefined : document.toJS()[name], line);
      lines.set(name, line);
    } else if (document.contents) throw new BadExercise(line, (t) => t.badSettings);
    line += entry.split("\n").length - 1;
  }
  return consistent(rules, (name) => lines.get(name) ?? first);
}

function settingOf(name: string, value: unknown, line: number): unknown {
  const known = Object.keys(SETTINGS) as Setting[];
  const setting = known.find((it) => it === name);
  if (!setting) throw new BadExercise(line, (t) => t.unknownSetting(quote(name), known.join(", ")));
  const parsed = SETTINGS[setting].safeParse(value);
  if (!parsed.success) throw new BadExercise(line, (t) => t.settings[setting]);
  return parsed.data;
}

function consistent(rules: ExerciseRules, lineOf: (name: Setting) => number): ExerciseRules {
  const { move, pegs, variant = CLASSIC.variant } = rules;
  const idle = move ? undefined : (["pegs", "variant"] as const).find((name) => rules[name]);
  if (idle) throw new BadExercise(lineOf(idle), (t) => t.needsMove(idle));
  if (pegs && pegs.length > CLASSIC.pegs && variant !== CLASSIC.variant)
    throw new BadExercise(lineOf("variant"), (t) => t.settings.variant);
  return rules;
}

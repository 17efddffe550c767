import {
  allPegs,
  MAX_DISKS,
  MAX_PEGS,
  MIN_PEGS,
  type Peg,
  type Puzzle,
  pegName,
  type Rules,
  type Variant,
} from "../../hanoi/puzzle.js";
import { refusal } from "../../platform/errors.js";
import { Input } from "../../platform/input/input.js";
import type { ChoiceOption, IntegerOption, TextOption } from "../../platform/input/option.js";
import { pick } from "../../platform/language/language.js";
import { optionText } from "./option-text.js";
import { puzzleRefusalText } from "./refusal-text.js";

export const DISKS: IntegerOption<"disks"> = {
  type: "integer",
  name: "disks",
  description: pick(optionText, (t) => t.disks),
  required: true,
  min: 1,
  max: MAX_DISKS,
};

export const PEGS: IntegerOption<"pegs"> = {
  type: "integer",
  name: "pegs",
  description: pick(optionText, (t) => t.pegs),
  min: MIN_PEGS,
  max: MAX_PEGS,
};

export const VARIANT: ChoiceOption<"variant", Variant> = {
  type: "choice",
  name: "variant",
  description: pick(optionText, (t) => t.variant),
  labels: pick(optionText, (t) => t.variants),
};

const pegNames = (pegs: number): string[] => allPegs(pegs).map(pegName);

function pegOption<Name extends "from" | "to">(name: Name): TextOption<Name> {
  return {
    type: "text",
    name,
    description: pick(optionText, (t): string => t[name]),
    maxLength: 20,
    suggest: (others) => pegNames(new Input<"pegs">(others).integer(PEGS, MIN_PEGS)),
  };
}

export const FROM: TextOption<"from"> = pegOption("from");
export const TO: TextOption<"to"> = pegOption("to");

/** The options that `readPuzzle` reads, besides `disks`. */
export const PUZZLE_OPTIONS = [FROM, TO, PEGS, VARIANT] as const;

export type PuzzleOption = "disks" | (typeof PUZZLE_OPTIONS)[number]["name"];

export function readRules(input: Input<"pegs" | "variant">): Rules {
  const pegs = input.integer(PEGS, MIN_PEGS);
  const variant = input.choice(VARIANT) ?? "classic";
  if (pegs > 3 && variant !== "classic")
    throw refusal(puzzleRefusalText, (t) => t.variantNeedsThreePegs(variant));
  return { pegs, variant };
}

export function readEnds(input: Input<"from" | "to">, pegs: number): { from: Peg; to: Peg } {
  const names = pegNames(pegs);
  const [typedFrom, typedTo] = [input.oneOf(FROM, names), input.oneOf(TO, names)];
  // An end that is left out gives way to the one that is given.
  const [first, last] = [pegName(0), pegName(pegs - 1)];
  const from = typedFrom ?? (typedTo === first ? last : first);
  const to = typedTo ?? (from === last ? first : last);
  if (from === to) throw refusal(puzzleRefusalText, (t) => t.samePeg(from, names));
  return { from: names.indexOf(from), to: names.indexOf(to) };
}

export function readPuzzle(input: Input<PuzzleOption>, disksOption: IntegerOption<"disks"> = DISKS): Puzzle {
  const disks = input.integer(disksOption);
  const rules = readRules(input);
  return { disks, ...rules, ...readEnds(input, rules.pegs) };
}

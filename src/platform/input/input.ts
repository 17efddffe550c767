import { refusal } from "../errors.js";
import { formatDigits, quote } from "../language/format.js";
import type { Language } from "../language/language.js";
import type {
  ChoiceOption,
  FileOption,
  FlagOption,
  InputValue,
  IntegerOption,
  Named,
  RoleOption,
  TextOption,
  User,
  UserOption,
} from "./option.js";
import { inputText } from "./text.js";
import type { Upload } from "./upload.js";
import { halfWidth, parseWholeNumber } from "./whole-number.js";

/**
 * What a person typed, in Discord or a terminal. Every reader checks its value or throws a Refusal.
 * Only the options whose names are `Declared` can be read.
 */
export class Input<in Declared extends string> {
  constructor(private readonly values: Readonly<Record<string, InputValue>>) {}

  has(option: Named<Declared>): boolean {
    return this.values[option.name] !== undefined;
  }

  /** Without a fallback, the option is required. */
  integer(option: IntegerOption<Declared>, fallback?: number): number {
    const value = this.wholeNumber(option, BigInt(option.min), BigInt(option.max ?? Number.MAX_SAFE_INTEGER));
    return Number(value ?? fallback ?? missing(option));
  }

  wholeNumber(option: Named<Declared>, min: bigint, max?: bigint): bigint | undefined {
    const typed = this.typed(option);
    if (typed === undefined) return undefined;
    const value = parseWholeNumber(typed);
    if (value !== undefined && value >= min && value <= (max ?? value)) return value;
    if (max === undefined) throw refusal(inputText, (t) => t.tooSmall(option.name, quote(typed), `${min}`));
    throw refusal(inputText, (_, language) => outOfRange(option, typed, min, max, language));
  }

  step(option: TextOption<Declared>, min: bigint, last: bigint): bigint | undefined {
    const typed = this.text(option);
    if (typed === undefined) return undefined;
    const value = parseWholeNumber(typed, last);
    if (value !== undefined && value >= min && value <= last) return value;
    throw refusal(
      inputText,
      (t, language) => `${outOfRange(option, typed, min, last, language)}\n${t.stepForms}`,
    );
  }

  choice<Choice extends string>(option: ChoiceOption<Declared, Choice>): Choice | undefined {
    return this.oneOf(option, Object.keys(option.labels.en) as Choice[]);
  }

  oneOf<Choice extends string>(option: Named<Declared>, choices: Choice[]): Choice | undefined {
    const typed = this.typed(option);
    if (typed === undefined) return undefined;
    const wanted = halfWidth(typed).trim().toLowerCase();
    const choice = choices.find((candidate) => candidate.toLowerCase() === wanted);
    if (choice === undefined) throw refusal(inputText, (t) => t.notOneOf(option.name, quote(typed), choices));
    return choice;
  }

  text(option: TextOption<Declared>): string | undefined {
    const typed = this.typed(option);
    if (typed !== undefined && typed.length > option.maxLength) {
      throw refusal(inputText, (t) => t.tooLong(option.name, option.maxLength));
    }
    return typed;
  }

  flag(option: FlagOption<Declared>, fallback: boolean = false): boolean {
    return this.has(option) ? this.values[option.name] === true : fallback;
  }

  file(option: FileOption<Declared>): Upload | undefined {
    const value = this.values[option.name];
    return typeof value === "object" && "url" in value ? value : undefined;
  }

  user(option: UserOption<Declared>): User | undefined {
    const value = this.values[option.name];
    return typeof value === "object" && "username" in value ? value : undefined;
  }

  /** Its id. */
  role(option: RoleOption<Declared>): string | undefined {
    return this.typed(option);
  }

  private typed(option: Named<Declared>): string | undefined {
    return this.values[option.name]?.toString();
  }
}

export function missing(option: Named): never {
  throw refusal(inputText, (t) => t.missing(option.name));
}

function outOfRange(option: Named, typed: string, min: bigint, max: bigint, language: Language): string {
  return inputText[language].outOfRange(option.name, quote(typed), `${min}`, formatDigits(max, language));
}

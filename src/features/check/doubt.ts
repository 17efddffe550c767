// What the checker says in place of a verdict that it cannot be sure of.
import { MAX_DISKS } from "../../hanoi/puzzle.js";
import { Refusal } from "../../platform/errors.js";
import { type Choose, type Language, pick, type Translated } from "../../platform/language/language.js";
import { lines } from "../../platform/message/message.js";
import type { QuotedLine } from "./read/entries.js";
import { readingText } from "./reading-text.js";
import type { CheckTask } from "./report.js";

/** Writes an option as it is typed: `to:B` in Discord, and `--to B` in a terminal. */
export type Spelling = (option: string, value?: string | number) => string;

export const inDiscord: Spelling = (option, value) =>
  `\`${option}${value === undefined ? "" : `:${value}`}\``;

/** One reply to a question: a button in Discord, and flags in a terminal. */
export interface DoubtAnswer {
  readonly label: Translated;
  readonly sets: Partial<
    Pick<CheckTask, "disks" | "from" | "to" | "names" | "reading" | "runs" | "pegs" | "variant">
  > & {
    readonly encoding?: string;
  };
}

type DoubtWording = (t: (typeof readingText)["en"], option: Spelling) => string;

export class Doubt extends Refusal {
  constructor(
    private readonly wording: DoubtWording,
    readonly answers: readonly DoubtAnswer[] = [],
  ) {
    super(pick(readingText, (t, language) => withEncodingHint(wording(t, inDiscord), language, inDiscord)));
  }

  words(language: Language, option: Spelling): string {
    return withEncodingHint(this.wording(readingText[language], option), language, option);
  }
}

export function unlessDoubt(error: unknown): undefined {
  if (error instanceof Doubt) return undefined;
  throw error;
}

export function answer(
  label: Choose<(typeof readingText)["en"]["answers"]>,
  sets: DoubtAnswer["sets"],
): DoubtAnswer {
  return { label: pick(readingText, (t, language) => label(t.answers, language)), sets };
}

export function whichSize(candidates: readonly number[]): Doubt {
  const sizes = [...new Set(candidates)].filter((disks) => disks >= 1 && disks <= MAX_DISKS);
  return new Doubt(
    (t, option) => t.whichSize(option("disks")),
    sizes.map((disks) => answer((t) => t.size(disks), { disks })),
  );
}

export function whichEncoding(): Doubt {
  const encodings = ["gbk", "utf-16le", "utf-16be"] as const;
  return new Doubt(
    (t, option) => t.whichEncoding(option("encoding")),
    encodings.map((encoding) => answer((t) => t.encodings[encoding], { encoding })),
  );
}

export function unreadMove(line: QuotedLine): Doubt {
  return new Doubt((t) => t.damagedMove(t.at(line)));
}

export function unreadState(line: QuotedLine): Doubt {
  return new Doubt((t) => t.unreadState(t.at(line)));
}

/** A decoder leaves U+FFFD for each byte that it could not read. */
export function isGarbled(text: string): boolean {
  return text.includes("\ufffd");
}

function withEncodingHint(words: string, language: Language, option: Spelling): string {
  return lines(words, isGarbled(words) && readingText[language].garbled(option("encoding", "gbk")));
}

// What the checker says in place of a verdict that it cannot be sure of.
import { MAX_DISKS } from "../../hanoi/puzzle.js";
import { Refusal } from "../../platform/errors.js";
import { type Choose, type Language, pick, type Translated } from "../../platform/language/language.js";
import { lines } from "../../platform/message/message.js";
import { lineOf, type QuotedLine, type TextPlace } from "./read/entries.js";
import { readingText } from "./reading-text.js";
import type { CheckTask } from "./report.js";
import { inDiscord, type Spelling } from "./spelling.js";

type AnsweredOption = "disks" | "from" | "to" | "names" | "reading" | "runs" | "pegs" | "variant";

/** One reply to a question: a button in Discord, and flags in a terminal. */
export interface DoubtAnswer {
  readonly label: Translated;
  readonly sets: Partial<Pick<CheckTask, AnsweredOption>> & { readonly encoding?: string };
}

type Words = (typeof readingText)["en"];

export class Doubt extends Refusal {
  constructor(
    private readonly wording: (t: Words, option: Spelling) => string,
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

export function answer(label: Choose<Words["answers"]>, sets: DoubtAnswer["sets"]): DoubtAnswer {
  return { label: pick(readingText, (t, language) => label(t.answers, language)), sets };
}

export function whichSize(candidates: readonly number[]): Doubt {
  const sizes = [...new Set(candidates)].filter((disks) => disks >= 1 && disks <= MAX_DISKS);
  return new Doubt(
    (t, option) => t.whichSize(option("disks")),
    sizes.map((disks) => answer((t) => t.size(disks), { disks })),
  );
}

export function doubtAt(
  where: TextPlace | QuotedLine,
  choose: (t: Words) => (line: string, option: Spelling) => string,
  answers?: readonly DoubtAnswer[],
): Doubt {
  const line = "page" in where ? lineOf(where) : where;
  return new Doubt((t, option) => choose(t)(t.at(line), option), answers);
}

export function unreadMove(place: TextPlace): Doubt {
  return doubtAt(place, (t) => t.damagedMove);
}

/** A decoder leaves U+FFFD for each byte that it could not read. */
export function isGarbled(text: string): boolean {
  return text.includes("\ufffd");
}

function withEncodingHint(words: string, language: Language, option: Spelling): string {
  return lines(words, isGarbled(words) && readingText[language].garbled(option("encoding", "gbk")));
}

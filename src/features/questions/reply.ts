// Turns what a student chose or typed into the form of a question's `answer`.

import { refusal } from "../../platform/errors.js";
import { halfWidth, parseWholeNumber } from "../../platform/input/whole-number.js";
import { isLongNumber, quote, tidied } from "../../platform/language/format.js";
import { type AnyQuestion, isGenerated } from "./question.js";
import { questionText } from "./text.js";
import type { TutorQuestion } from "./tutor-question.js";

const LARGEST_GENERATED_ANSWER = 10n ** 12n;
/** With no leading zero, which would make it a string of digits rather than a number. */
const PLAIN_NUMBER = /^(0|[1-9]\d*|[1-9]\d{0,2}(,\d{3})+)$/;
const DECIMAL = /^-?\d*\.\d+$/;
const ANY_NUMBER = /^-?(?:\d*\.)?\d+$/;

/** A choice's place, or typed text. */
export type Reply = number | string;

/** Equal to `answer` exactly when the reply is right. Text that is no answer is refused, which costs no attempt. */
export function readReply(question: AnyQuestion, reply: Reply): string {
  const chosen = typeof reply === "number" ? question.choices[reply] : undefined;
  if (chosen !== undefined) return chosen;
  const typed = `${reply}`;
  if (!isGenerated(question)) return readTutorReply(question, typed);
  const value = readNumber(typed, question.showsFormula ?? false);
  if (value > LARGEST_GENERATED_ANSWER) throw refusal(questionText, (t) => t.notANumber(quote(typed)));
  return `${value}`;
}

/** A right reply takes the spelling of a tutor's answer. A receipt shows this instead, which gives nothing away. */
export function asTyped(question: AnyQuestion, reply: Reply): string | undefined {
  return typeof reply === "string" && !isGenerated(question) ? tidied(reply) : undefined;
}

function readTutorReply({ text, answer }: TutorQuestion, typed: string): string {
  const [given, wanted] = [gistOf(typed), gistOf(answer)];
  if (given === wanted) return answer;
  if (PLAIN_NUMBER.test(wanted)) {
    const value = readNumber(typed, gistOf(text).includes(given));
    if (value === parseWholeNumber(wanted)) return answer;
    // A short formula can stand for thousands of digits.
    return isLongNumber(value) ? tidied(typed) : `${value}`;
  }
  const isSameDecimal = DECIMAL.test(wanted) && ANY_NUMBER.test(given) && Number(given) === Number(wanted);
  return isSameDecimal ? answer : tidied(typed);
}

function readNumber(typed: string, isFormulaShown: boolean): bigint {
  const value = parseWholeNumber(typed);
  if (value === undefined || value < 0n) throw refusal(questionText, (t) => t.notANumber(quote(typed)));
  if (isFormulaShown && /[^\d\s,_]/.test(halfWidth(typed))) throw refusal(questionText, (t) => t.workItOut);
  return value;
}

/** What is left without letter case, spacing, a full stop, quotes round it, and a keyboard's way with signs. */
function gistOf(text: string): string {
  const plain = tidied(halfWidth(text))
    .toLowerCase()
    .replace(/[“”‘’"]/g, "'")
    .replace(/[−–]/g, "-")
    .replace(/(?<!-)-+>|→/g, "->")
    .replace(/\*\*|……/g, "^")
    .replaceAll("×", "*")
    .replaceAll("、", ",");
  const bare = plain.replace(/(?<=[^.])[.。]$/, "").replace(/^'([^']+)'$/, "$1");
  // A space counts only between two words or numbers: `1 23` is not `12 3`.
  return bare.replace(/(?<![a-z\d]) | (?![a-z\d])/g, "");
}

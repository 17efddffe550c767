// What a typed deadline says, before it is placed on a calendar. chrono reads it; this refuses what chrono would guess.
import { casual as english, type ParsedResult } from "chrono-node/en";
import { casual as anyChinese, hans } from "chrono-node/zh";
import type { DateTime } from "luxon";
import { type Refusal, refusal } from "../../../platform/errors.js";
import { halfWidth } from "../../../platform/input/whole-number.js";
import { quote, tidied } from "../../../platform/language/format.js";
import { respelt } from "./respelling.js";
import { deadlineText } from "./text.js";

const HAN = /\p{Script=Han}/u;
const FILLER = /\b(due|by|at|on|before|until)\b|截止|[之以]?前|[到至\s,.。]/gi;
/** The hours that each can mean. chrono takes "tonight at 1" and 晚上1点 for 13:00. */
const PARTS_OF_DAY = [
  { words: /morning|上午|早|凌晨/i, from: 0, to: 11 },
  { words: /afternoon|下午/i, from: 12, to: 23 },
  { words: /evening|night|晚|夜/i, from: 17, to: 23 },
];
/** People say it of noon, and chrono takes it for midnight. */
const MORNING_TWELVE = /(上午|早上|凌晨) ?(12|十二)/;
const LOOSE_TIME = /morning|afternoon|evening|weekend|weekday|[上下]午|早|凌晨|(周|星期|礼拜).晚/i;
/** chrono puts a number of its own on these. */
const ROUGHLY = /\b(few|several|couple)\b|几|[一二三四五六七八九]{2}个?(天|小时|星期|月)/i;
const MIDNIGHT = /midnight|\b12(:00)? ?a\.?m|午夜|半夜/i;
const YEAR_FIRST = /\b\d{4} ?[-/.年]/;
const DAY_OR_MONTH_FIRST = /\b(\d\d?)[-/](\d\d?)\b|\b(\d\d?)\.(\d\d?)\.\d/;

export interface DateWording {
  readonly text: string;
  readonly parts: ParsedResult["start"];
  /** A length of time such as `3 days`, which needs no time zone. */
  readonly isSpan: boolean;
}

/** Only the date and the time of day of `wallClock` matter, and not its zone. */
export function readWording(typed: string, wallClock: DateTime): DateWording {
  const text = respelt(tidied(halfWidth(typed)));
  // chrono's Chinese reader works in the host's time zone, whatever it is told.
  const reference = wallClock.setZone("system", { keepLocalTime: true }).toJSDate();
  const result = readWhole(text, reference) ?? readWhole(`in ${text}`, reference);
  if (!result) throw refusal(deadlineText, (t) => t.unreadable(quote(typed)));

  const parts = result.start;
  const tags = result.tags();
  const hasClockTime = parts.isCertain("hour") && !tags.has("result/relativeDateAndTime");
  const isFromNow = tags.has("result/relativeDate") && !hasClockTime;
  const isSpan = isFromNow || tags.has("casualReference/now");
  const doubt = doubtAbout({ text, parts, isSpan });
  if (doubt) throw ambiguous(doubt, typed);
  return { text, parts, isSpan };
}

/** chrono picks a date out of any sentence, and would read `Friday 5` as `Friday`. */
function readWhole(text: string, reference: Date): ParsedResult | undefined {
  return (HAN.test(text) ? [hans.casual, anyChinese] : [english])
    .flatMap((reader) => reader.parse(text, reference))
    .find((result) => !result.end && text.replace(result.text, "").replace(FILLER, "") === "");
}

type DateAmbiguity = keyof (typeof deadlineText)["en"]["doubts"];

export function ambiguous(doubt: DateAmbiguity, typed: string): Refusal {
  return refusal(deadlineText, (t) => t.doubts[doubt](quote(typed)));
}

function doubtAbout({ text, parts, isSpan }: DateWording): DateAmbiguity | undefined {
  if (ROUGHLY.test(text)) return "vague";
  if (isSpan) return /\b(next|this)\b/i.test(text) ? "vague" : undefined;
  if (MIDNIGHT.test(text)) return "midnight";
  if (parts.isCertain("month") && !parts.isCertain("day")) return "vague";
  const [one, other] = (DAY_OR_MONTH_FIRST.exec(text) ?? []).slice(1).filter(Boolean).map(Number);
  const isYearFirst = YEAR_FIRST.test(text);
  if (!isYearFirst && one && other && one !== other && Math.max(one, other) <= 12) return "dayOrMonth";
  if (!parts.isCertain("hour")) return LOOSE_TIME.test(text) ? "vague" : undefined;

  const hour = parts.get("hour") ?? 0;
  const part = PARTS_OF_DAY.find(({ words }) => words.test(text));
  if (part) return hour < part.from || hour > part.to || MORNING_TWELVE.test(text) ? "halfOfDay" : undefined;
  const isOn24HourClock = /\b0\d:\d\d/.test(text) || (isYearFirst && !text.includes("点"));
  return hour >= 1 && hour <= 11 && !parts.isCertain("meridiem") && !isOn24HourClock
    ? "halfOfDay"
    : undefined;
}

// Places a typed deadline on the calendar of a time zone.
import { DateTime, FixedOffsetZone, type Zone } from "luxon";
import { refusal } from "../../../platform/errors.js";
import { quote } from "../../../platform/language/format.js";
import { clockTime } from "./clock-time.js";
import { deadlineText } from "./text.js";
import { ambiguous, type DateWording, readWording } from "./wording.js";

const FURTHEST_DAYS = 366;

const WRITTEN_OFFSET = /[+-]\d\d?(:?\d\d)?\)?$|\dZ$|\b(UTC|GMT)\b/i;

/** Words that say in which week a weekday is, with weeks beginning on Monday. */
const WEEKS: readonly (readonly [RegExp, number])[] = [
  [/next week|下个?(周|星期|礼拜)/i, 1],
  [/this week|这个?(周|星期|礼拜)/i, 0],
  [/last|past|上个?(周|星期|礼拜)/i, -1],
];

/** In milliseconds. A day with no time of day ends at 23:59. */
export function readDue(typed: string, timezone: string | undefined, now: number): number {
  const dueAt = place(typed, timezone, now);
  if (dueAt <= now) throw refusal(deadlineText, (t) => t.past(quote(typed), clockTime(dueAt)));
  if (dueAt > DateTime.fromMillis(now).plus({ days: FURTHEST_DAYS }).toMillis())
    throw refusal(deadlineText, (t) => t.tooFar(quote(typed), clockTime(dueAt)));
  return dueAt;
}

function place(typed: string, timezone: string | undefined, now: number): number {
  const utcNow = wallClockIn("utc", now);
  const { text, parts, isSpan } = readWording(typed, utcNow);
  if (isSpan) {
    const end = parts.isCertain("hour") ? timeOn(dateOf(parts), parts) : timeOn(dateOf(parts), utcNow);
    return now + end.diff(utcNow).toMillis();
  }

  const offset = parts.isCertain("timezoneOffset") ? (parts.get("timezoneOffset") ?? 0) : undefined;
  const zone =
    offset !== undefined && WRITTEN_OFFSET.test(text) ? FixedOffsetZone.instance(offset) : timezone;
  if (zone === undefined) throw refusal(deadlineText, (t) => t.needsTimezone(quote(typed)));

  const wallNow = wallClockIn(zone, now);
  // Before two in the morning, chrono would take 明天 for today.
  const wall = wallClockOf(readWording(typed, wallNow.set({ hour: 12 })), wallNow, typed);
  const due = wall.setZone(zone, { keepLocalTime: true });
  if (due.hour !== wall.hour || due.getPossibleOffsets().length > 1) throw ambiguous("clockChange", typed);
  // A name such as CST stands for several zones, so it is taken only where it agrees with the server's.
  if (offset !== undefined && offset !== due.offset) throw ambiguous("zoneName", typed);
  return due.toMillis();
}

function wallClockIn(zone: string | Zone, now: number): DateTime {
  return DateTime.fromMillis(now, { zone }).setZone("utc", { keepLocalTime: true }).startOf("second");
}

function wallClockOf({ text, parts }: DateWording, now: DateTime, typed: string): DateTime {
  const onDay = (day: DateTime): DateTime =>
    parts.isCertain("hour") ? timeOn(day, parts) : day.endOf("day").startOf("second");
  // January, typed in December, is next year's; a date of last week is a slip.
  const isNextYears = !parts.isCertain("year") && dateOf(parts) < now.minus({ months: 6 });
  const date = dateOf(parts).plus({ years: Number(isNextYears) });
  if (!parts.isCertain("weekday")) return onDay(date);

  const daysFromMonday = ((parts.get("weekday") ?? 0) + 6) % 7;
  const thisWeeks = onDay(now.startOf("week").plus({ days: daysFromMonday }));
  const [, weeks] = WEEKS.find(([words]) => words.test(text)) ?? [];
  if (weeks !== undefined) return thisWeeks.plus({ weeks });
  if (parts.isCertain("day")) {
    if (date.weekday !== thisWeeks.weekday) throw ambiguous("wrongWeekday", typed);
    return onDay(date);
  }
  if (!/\bnext\b/i.test(text)) return thisWeeks > now ? thisWeeks : thisWeeks.plus({ weeks: 1 });
  if (thisWeeks.weekday > now.weekday) throw ambiguous("whichWeek", typed);
  return thisWeeks.plus({ weeks: 1 });
}

function dateOf(parts: DateWording["parts"]): DateTime {
  return DateTime.utc(parts.get("year") ?? 0, parts.get("month") ?? 0, parts.get("day") ?? 0);
}

function timeOn(day: DateTime, time: { get(unit: "hour" | "minute" | "second"): number | null }): DateTime {
  return day.set({
    hour: time.get("hour") ?? 0,
    minute: time.get("minute") ?? 0,
    second: time.get("second") ?? 0,
  });
}

import { afterAll, describe, expect, test, vi } from "vitest";
import { readDue } from "../../../dist/src/features/classroom/deadline/due.js";
import { readTimezone, timezoneSuggestions } from "../../../dist/src/features/classroom/deadline/timezone.js";

/** Wednesday 23:30 in Shanghai, 10:30 in New York; already Thursday in Auckland. */
const NOW = Date.parse("2027-03-03T15:30:00Z");
const HOUR = 3_600_000;

afterAll(() => vi.unstubAllEnvs());

describe.each(["UTC", "America/Los_Angeles", "Pacific/Auckland"])("on a host in %s", (host) => {
  const due = (typed, zone, now = NOW) => {
    vi.stubEnv("TZ", host);
    return readDue(typed, zone, now);
  };

  test.each([
    [72, ["3 days", "in 3 days", "3d", "３ Days", "3天", "3 天", "三天后", "3天内"]],
    [336, ["2 weeks", "两周", "2周后", "两个星期"]],
    [2, ["2h", "2 hours", "2小时", "两个小时后"]],
    [0.5, ["30 minutes", "半小时", "30分钟"]],
    [36, ["1.5 days", "1 day 12 hours", "1.5天", "一天半", "1天12小时"]],
    [1.5, ["1个半小时", "一个半小时后", "1小时30分", "1小时半"]],
    [60, ["两天半", "2天半内"]],
    [26, ["1天2小时", "一天两个小时", "二十六小时"]],
    [24.5, ["1天半小时"]],
    [3, ["3小時", "三個小時後", "3个钟头"]],
    [12, ["半天", "十二小时"]],
    [31 * 24, ["1 month", "1个月"]],
    [1 / 360, ["10 seconds", "10秒"]],
  ])("%d hours from now needs no time zone", (hours, spellings) => {
    for (const typed of spellings)
      expect([typed, due(typed, undefined)]).toEqual([typed, NOW + hours * HOUR]);
  });

  test.each([
    [
      "2027-03-05T17:00+08:00",
      ["Friday 5pm", "by fri at 17:00", "this Friday 5 PM", "5pm Friday", "March 5 5pm"],
    ],
    [
      "2027-03-05T17:00+08:00",
      ["周五 17:00", "周五下午5点", "本周五17：00前", "星期五 17点", "3月5日 17:00", "周五晚上5点"],
    ],
    ["2027-03-06T17:00+08:00", ["2027-03-06 17:00", "2027/3/6 17:00", "2027年3月6日 17:00", "3 days at 5pm"]],
    [
      "2027-03-06T09:00+08:00",
      ["2027-03-06 9:00", "Saturday 09:00", "Sat 9am", "周六上午9点", "周六早上9点"],
    ],
    ["2027-03-06T10:00+08:00", ["周六上午10:00", "周六早10点", "2027-03-06 10:00", "2027-03-06 上午10点"]],
    ["2027-03-03T23:59+08:00", ["今晚23:59", "今晚12点前", "今天晚上 23:59", "tonight 11:59"]],
    ["2027-03-05T20:00+08:00", ["周五晚8点", "周五晚上20:00", "週五晚上8點", "周五晚 8:00"]],
    ["2027-03-07T23:59+08:00", ["周日晚上12点前", "周日晚12点截止"]],
    ["2027-03-12T17:00+08:00", ["下週五 17:00"]],
    ["2027-03-05T23:59:59+08:00", ["Friday", "2027-03-05", "5 March", "周五", "后天"]],
    ["2027-03-05T23:59+08:00", ["Friday 24:00", "周五 24:00", "周五晚上12点", "Friday 11:59pm"]],
    ["2027-03-04T12:00+08:00", ["tomorrow noon", "明天中午"]],
    ["2027-03-04T20:00+08:00", ["明晚8点", "tomorrow 8pm"]],
    ["2027-03-03T23:59:59+08:00", ["today", "tonight", "今晚"]],
    ["2027-03-10T17:00+08:00", ["Wednesday 5pm", "next Wednesday 5pm", "下周三 17:00"]],
    ["2027-03-14T17:00+08:00", ["下周日 17:00", "Sunday next week 5pm"]],
    ["2027-03-13T23:59:59+08:00", ["13/3/2027", "3/13/2027"]],
    ["2027-03-06T17:00Z", ["2027-03-06T17:00Z", "2027-03-06 17:00 UTC", "2027-03-06 18:00 +01:00"]],
  ])("in Shanghai, %s", (expected, spellings) => {
    for (const typed of spellings)
      expect([typed, new Date(due(typed, "Asia/Shanghai"))]).toEqual([typed, new Date(expected)]);
  });

  test("the day is the time zone's own, and so is its summer time", () => {
    expect(due("tomorrow 9am", "Pacific/Auckland")).toBe(Date.parse("2027-03-05T09:00+13:00"));
    expect(due("Wednesday 5pm", "America/New_York")).toBe(Date.parse("2027-03-03T17:00-05:00"));
    expect(due("March 15 5pm", "America/New_York")).toBe(Date.parse("2027-03-15T17:00-04:00"));
    expect(due("2027-03-14 03:30", "America/New_York")).toBe(Date.parse("2027-03-14T03:30-04:00"));
    expect(due("Friday 5pm EST", "America/New_York")).toBe(Date.parse("2027-03-05T17:00-05:00"));
  });
});

test.each([
  [/day or the month/, ["03/06/2027", "4/5 17:00", "6.3.2027"]],
  [/morning or evening/, ["Friday at 5", "Friday 11:59", "周五 5点", "周五晚上1点", "明晚12点半"]],
  [/morning or evening/, ["周五 11:59", "周六 10:00", "明天上午12点", "明早12:30", "周五上午24点"]],
  [/morning or evening/, ["tonight at 1", "Friday evening at 12", "2027-03-05 晚上12:30", "2027-03-05 5点"]],
  [/no exact day or time/, ["a few days", "几天后", "三五天后"]],
  [/midnight/, ["Friday midnight", "Friday 12am"]],
  [/this week or the next/, ["next Friday"]],
  [
    /no exact day or time/,
    ["next week", "April", "tomorrow morning", "明天下午", "this weekend", "周五晚上"],
  ],
  [/not on that day of the week/, ["Monday 2027-03-06"]],
  [/clocks change/, ["2027-03-14 02:30", "2027-11-07 01:30"]],
  [/not this server's/, ["Friday 5pm CST"]],
  [
    /in the past/,
    ["yesterday", "now", "2027-03-01 17:00", "1 March", "last Friday", "9am", "3 days ago", "本周一"],
  ],
  [/more than a year/, ["2072-03-06", "400 days"]],
  [/can't read/, ["soon", "Friday 5", "2027-02-30", "Friday 5pm to 6pm", "Friday or Monday", "3"]],
])("a deadline is refused with %s", (cause, spellings) => {
  for (const typed of spellings) expect(() => readDue(typed, "America/New_York", NOW), typed).toThrow(cause);
});

test("a Chinese clock time is read as it is meant, or refused", () => {
  // What each part of the day makes of the hour that is said. The rest have no one meaning.
  const meanings = {
    "": (hour) => (hour === 0 || hour >= 12) && hour,
    上午: (hour) => hour < 12 && hour,
    凌晨: (hour) => hour < 12 && hour,
    中午: (hour) => (hour === 0 || hour >= 12) && hour,
    下午: (hour) => (hour < 12 ? hour + 12 : hour),
    晚: (hour) => (hour >= 5 && hour < 12 ? hour + 12 : hour > 12 && hour),
  };
  // Half past midnight, when a library may take tomorrow for today.
  const now = Date.parse("2027-03-04T00:30Z");
  for (const day of ["明天", "周五", "3月5日", "2027年3月5日"])
    for (const [part, meaning] of Object.entries(meanings))
      for (let hour = 0; hour < 24; hour++) {
        const typed = `${day}${part}${hour}点半`;
        const read = () => (readDue(typed, "UTC", now) - Date.parse("2027-03-05T00:30Z")) / HOUR;
        if (meaning(hour) === false) expect(read, typed).toThrow("ambiguous");
        else expect([typed, read()]).toEqual([typed, meaning(hour)]);
      }
  expect(readDue("明天", "UTC", now)).toBe(Date.parse("2027-03-05T23:59:59Z"));
});

test("a date with no year may be in the next", () => {
  for (const typed of ["5 January 17:00", "1月5日 17:00"])
    expect(readDue(typed, "UTC", Date.parse("2026-12-20"))).toBe(Date.parse("2027-01-05T17:00Z"));
});

test("a date or a clock time needs a time zone", () => {
  for (const typed of ["Friday 5pm", "tomorrow", "2027-03-06", "3 days at 5pm", "周五 17:00"])
    expect(() => readDue(typed, undefined, NOW), typed).toThrow("Add a `timezone`");
});

test("a time zone is a name, a city or an offset, and never an abbreviation", () => {
  const typed = [
    "asia/shanghai",
    "北京时间",
    "New York",
    "UTC",
    "GMT+8",
    "+05:30",
    "utc -0330",
    "Asia/Kolkata",
  ];
  const offsets = typed.map(
    (zone) => Date.parse("2027-03-06T12:00Z") - readDue("2027-03-06 12:00", readTimezone(zone), NOW),
  );
  expect(offsets.map((offset) => offset / HOUR)).toEqual([8, 8, -5, 0, 8, 5.5, -3.5, 5.5]);
  for (const zone of ["CST", "IST", "Mars/Olympus", "UTC+99"])
    expect(() => readTimezone(zone)).toThrow("`timezone`");
});

test("a city is known by its present name, and every suggestion by its label", () => {
  expect(["Kolkata", "Kyiv", "Ho Chi Minh"].map(readTimezone)).toEqual([
    "Asia/Kolkata",
    "Europe/Kyiv",
    "Asia/Ho_Chi_Minh",
  ]);
  expect(timezoneSuggestions().filter(({ name, value }) => readTimezone(name) !== value)).toEqual([]);
});

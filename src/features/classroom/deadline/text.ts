import { translated } from "../../../platform/language/language.js";

export const deadlineText = translated(
  {
    options: {
      due: "The deadline, such as 3 days, Friday 5pm or 2027-03-06 17:00",
      timezone: "For a date or a clock time, such as Asia/Shanghai. The server remembers it.",
    },
    unreadable: (typed: string) =>
      `I can't read ${typed} as one deadline. Write it like \`3 days\`, \`Friday 5pm\` or \`2027-03-06 17:00\`.`,
    needsTimezone: (typed: string) =>
      `${typed} depends on where you are. Add a \`timezone\`, such as \`Asia/Shanghai\` or \`Europe/London\`; this server then remembers it.`,
    unknownTimezone: (typed: string) =>
      `${typed} does not name one \`timezone\`. Give a city's, such as \`Asia/Shanghai\` or \`America/Chicago\`, or an offset such as \`UTC+8\`.`,
    past: (typed: string, when: string) =>
      `${typed} is ${when}, which is in the past. Give a later deadline.`,
    notLater: (asked: string, due: string) =>
      `That is ${asked}, which is no later than the present deadline, ${due}. A length of time counts from now. To bring a deadline forward, close the assignment and then extend it.`,
    tooFar: (typed: string, when: string) =>
      `${typed} is ${when}, more than a year away. Give an earlier deadline.`,
    doubts: {
      vague: (typed: string) =>
        `${typed} is ambiguous: it names no exact day or time. Write it like \`Friday 5pm\`.`,
      midnight: (typed: string) =>
        `${typed} is ambiguous: midnight is both the start and the end of a day. Write \`23:59\` for the end.`,
      dayOrMonth: (typed: string) =>
        `${typed} is ambiguous: the day or the month could come first. Write it like \`2027-03-06\` or \`6 March\`.`,
      halfOfDay: (typed: string) =>
        `${typed} is ambiguous: it could be morning or evening. Write it like \`9am\`, \`11:59pm\` or \`23:59\`.`,
      whichWeek: (typed: string) =>
        `${typed} is ambiguous: it could be in this week or the next. Leave out \`next\`, or give the date.`,
      wrongWeekday: (typed: string) =>
        `In ${typed}, the date is not on that day of the week. Give only one of them.`,
      clockChange: (typed: string) =>
        `${typed} is ambiguous: the clocks change then, so it comes twice or never. Choose another hour.`,
      zoneName: (typed: string) =>
        `${typed} is ambiguous: its time zone is not this server's. Leave that out, and give a \`timezone\` such as \`America/New_York\`.`,
    },
  },
  {
    options: {
      due: "截止时间，例如 3天、周五 17:00 或 2027-03-06 17:00",
      timezone: "日期或时刻所用的时区，例如 Asia/Shanghai；服务器会记住它",
    },
    unreadable: (typed) =>
      `看不懂截止时间 ${typed}。请写成 \`3天\`、\`1天2小时\`、\`明晚8点\`、\`周五 17:00\` 或 \`2027-03-06 17:00\`。`,
    needsTimezone: (typed) =>
      `${typed} 与所在时区有关。请填写 \`timezone\`，例如 \`Asia/Shanghai\`，之后这个服务器会记住它。`,
    unknownTimezone: (typed) =>
      `无法确定 ${typed} 是哪个时区。请在 \`timezone\` 中填写城市时区，例如 \`Asia/Shanghai\`，或 \`UTC+8\` 这样的时差。`,
    past: (typed, when) => `${typed} 是 ${when}，已经过去了。请填写更晚的时间。`,
    notLater: (asked, due) =>
      `你填写的是 ${asked}，不晚于现在的截止时间 ${due}。时长是从现在算起的。如需提前，请先截止再延期。`,
    tooFar: (typed, when) => `${typed} 是 ${when}，距今超过一年。请填写更早的时间。`,
    doubts: {
      vague: (typed) => `${typed} 有歧义：没有确切的日期或时刻。请写成 \`周五 17:00\`。`,
      midnight: (typed) =>
        `${typed} 有歧义：午夜既是一天的开始，也是一天的结束。如指当天结束，请写 \`23:59\`。`,
      dayOrMonth: (typed) =>
        `${typed} 有歧义：分不清哪个是月、哪个是日。请写成 \`2027-03-06\` 或 \`3月6日\`。`,
      halfOfDay: (typed) =>
        `${typed} 有歧义：分不清上午还是下午。请写成 \`上午9点\`、\`中午12点\`、\`09:00\` 或 \`23:59\`。`,
      whichWeek: (typed) => `${typed} 有歧义：可能指本周，也可能指下周。请去掉 \`next\`，或直接写日期。`,
      wrongWeekday: (typed) => `${typed} 中的日期与星期不符，请只写其中一个。`,
      clockChange: (typed) => `${typed} 有歧义：那时正在切换夏令时，这个时刻会重复或不存在。请换一个时间。`,
      zoneName: (typed) =>
        `${typed} 有歧义：其中的时区与这个服务器的不同。请去掉它，改用 \`timezone\`，例如 \`America/New_York\`。`,
    },
  },
);

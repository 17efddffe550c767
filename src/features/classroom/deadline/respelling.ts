// Everyday Chinese ways to write what chrono knows by another spelling.

const TRADITIONAL = "時鐘點個週禮兩這後內號";
const SIMPLIFIED = "时钟点个周礼两这后内号";

const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=[今明])(?=[早晚])/, "天"],
  [/傍?([早晚])[上晨]?/, "$1上"],
  [/(晚上 ?)?(\b24:00\b|24 ?点)|晚上 ?(12 ?点|12:00|十二点)(?= ?([之以]?前|截止|$))/, "23:59"],
  [/(下午|晚上) ?(?=1[3-9]|2[0-3])/, " "],
  [/中午$/, "中午12点"],
  [/本(?=周|星期)/, "这"],
  [/两/g, "二"],
  [/(?<=[\d一二三四五六七八九十] ?)周(?=[之以]?[后内])/, "个星期"],
];

/** chrono's Chinese reader takes a span only as one whole number of one unit, so spans go to its English one. */
const UNITS = {
  seconds: "秒钟?",
  minutes: "分钟?",
  hours: "小时|钟头",
  days: "天",
  weeks: "周|星期|礼拜",
  months: "(?<=[个半])月",
};
const DIGITS = "一二三四五六七八九";
const NUMBER = `[\\d.]+|[${DIGITS}]?十[${DIGITS}]?|[${DIGITS}]|半`;
const AMOUNT = new RegExp(
  `(${NUMBER}) ?个?(半个?)?(${Object.values(UNITS).join("|")})(半(?![个小]))? ?`,
  "gy",
);

export function respelt(typed: string): string {
  const simplified = [...typed].map((it) => SIMPLIFIED[TRADITIONAL.indexOf(it)] ?? it).join("");
  const text = RESPELLINGS.reduce((spelt, [from, to]) => spelt.replace(from, to), simplified);
  const span = text.replace(
    AMOUNT,
    (whole: string, number: string, before?: string, _unit?: string, after?: string) => {
      const [unit] = Object.entries(UNITS).find(([, words]) => new RegExp(words).test(whole)) ?? [];
      return `${valueOfNumeral(number) + (before || after ? 0.5 : 0)} ${unit} `;
    },
  );
  return /^([\w. ]+) ([之以]?[后内])?$/.exec(span)?.[1] ?? text;
}

function valueOfNumeral(numeral: string): number {
  if (numeral === "半") return 0.5;
  const [tens = "", ones] = numeral.split("十");
  const digit = (it: string): number => (it ? DIGITS.indexOf(it) + 1 : 0);
  return ones === undefined ? digit(tens) || Number(tens) : 10 * (digit(tens) || 1) + digit(ones);
}

import { plural, translated } from "../../../platform/language/language.js";

export const statsText = translated(
  {
    description: "Count the moves between each pair of pegs, exactly",
    recurrence: "The recurrence",
    classic: "Move n−1 disks aside, move the largest, then move the n−1 back on top.",
    cyclic: "Q(n) moves n disks one peg along, and R(n) two pegs along.",
    adjacent: "S(n) goes from end to end, and H(n) to or from the middle.",
    frameStewart: "Park k disks, move the rest with one peg fewer, bring the k back, and take the best k.",
    duration: "At one move a second",
    about: (time: string) => `About ${time}`,
    manyYears: (mantissa: string, exponent: number) => `${mantissa} × 10^${exponent} years`,
    years: (count: string) => `${count} years`,
    largeNumbers: { digits: 3, names: ["", " thousand", " million", " billion", " trillion"] },
    units: {
      day: (count: bigint) => plural(count, "day"),
      hour: (count: bigint) => plural(count, "hour"),
      minute: (count: bigint) => plural(count, "minute"),
      second: (count: bigint) => plural(count, "second"),
    },
    pattern: "The pattern",
    patternDetail: (from: string, spare: string, to: string) =>
      `${from}->${spare} equals ${spare}->${to}, and ${spare}->${from} equals ${to}->${spare}: played backwards, with ${from} and ${to} swapped, the solution is the same.`,
  },
  {
    description: "精确统计每两根柱子之间的移动次数",
    recurrence: "递推式",
    classic: "先把 n−1 个圆盘挪开，再移动最大的，最后把那 n−1 个叠回去。",
    cyclic: "Q(n) 是把 n 个圆盘前移一根柱子的步数，R(n) 是前移两根的步数。",
    adjacent: "S(n) 是从一端到另一端的步数，H(n) 是移入或移出中间柱的步数。",
    frameStewart: "先挪开 k 个圆盘，用少一根柱子移动其余的，再把那 k 个叠回去；k 取使步数最少的值。",
    duration: "如果每秒走一步",
    about: (time) => `约 ${time}`,
    manyYears: (mantissa, exponent) => `${mantissa} × 10^${exponent} 年`,
    years: (count) => `${count}年`,
    largeNumbers: { digits: 4, names: ["", "万", "亿", "万亿"] },
    units: {
      day: (count) => `${count}天`,
      hour: (count) => `${count}小时`,
      minute: (count) => `${count}分钟`,
      second: (count) => `${count}秒`,
    },
    pattern: "规律",
    patternDetail: (from, spare, to) =>
      `${from}->${spare} 与 ${spare}->${to} 次数相同，${spare}->${from} 与 ${to}->${spare} 次数相同：把解法倒着走，再互换 ${from} 和 ${to}，还是同一个解法。`,
  },
);

// Why an exercise's file is refused.
import { Refusal } from "../../../platform/errors.js";
import { type Choose, pick, translated } from "../../../platform/language/language.js";

const fileText = translated(
  {
    at: (line: number, what: string) => `Line ${line} of the exercise: ${what}`,
    tooLarge: (kibibytes: number) => `an exercise may have at most ${kibibytes} KiB.`,
    garbled: "this is not UTF-8 text. Save the file as UTF-8, or set `encoding`.",
    openSettings: "the settings need a second `---` line to end them.",
    badSettings: "write each setting as `name: value`, on a line of its own.",
    unknownSetting: (name: string, known: string) => `there is no setting ${name}. There are ${known}.`,
    settings: {
      recursion: "`recursion` is `required` or `forbidden`.",
      move: '`move` is `lists`, or a printed move with `{from}` and `{to}`, and perhaps `{disk}` and `{step}`, once each. Put quotes round it: `move: "{from} -> {to}"`.',
      pegs: "`pegs` lists 3 to 8 different names, as in `pegs: [1, 2, 3]`.",
      variant: "`variant` is `classic`, `adjacent` or `cyclic`, and the last two need three pegs.",
      counts: "`counts` is `true` or `false`.",
    },
    needsMove: (name: string) => `\`${name}\` works only with \`move\`. Add that, or take this out.`,
    noTitle: "begin with a title, as in `# Count the moves`.",
    longTitle: (most: number) => `the title may have at most ${most} characters.`,
    longStatement: (most: number) => `the statement may have at most ${most} characters.`,
    unknownHeading: (heading: string) =>
      `I do not know the heading ${heading}. Use Inputs, Calls, Solution, Starter or Hints, or move it above them, into the statement.`,
    twice: (heading: string) => `${heading} repeats an earlier section. Keep one of them.`,
    bothKinds: "use either `Inputs` or `Calls`, not both.",
    noCases: "add `## Inputs` or `## Calls`, with the cases in a code block.",
    manyCases: (most: number) => `an exercise may have at most ${most} cases.`,
    badCall: (call: string) =>
      `${call} is not a call. Write one a line, with numbers, quoted strings and lists: \`hanoi(3, "A", "B", "C")\`.`,
    oneSolution: "add `## Solution`, with the model in one code block.",
    language: "name this block's language after its backticks: python, c, cpp, java or javascript.",
    longStarter: (most: number) => `a starter may have at most ${most} characters.`,
    manyHints: (most: number, length: number) => `give at most ${most} hints, of ${length} characters each.`,
    modelFails: (why: string) => `the model cannot be used. In its own lines: ${why}`,
    modelFailsOn: (sample: string, why: string) => `the model fails on ${sample}. In its own lines: ${why}`,
    noFunction: (name: string) => `the model has no function ${name}.`,
    modelSlow: (sample: string) =>
      `on ${sample} the model needs over a quarter of the steps that a run may take. Use a smaller case.`,
    modelOpaque: (sample: string) =>
      `on ${sample} the model gives a value that I cannot compare. Use numbers, strings and lists.`,
    modelSilent:
      "the model prints nothing, returns nothing and changes no list, so there is nothing to compare.",
    modelMethod: {
      required: "`recursion` is `required`, but the model never calls itself.",
      forbidden: "`recursion` is `forbidden`, but the model calls itself.",
    },
    noTower: (move: string) =>
      `in no case does the model move a whole tower as ${move} says. Make \`move\` and \`pegs\` match what it does.`,
    modelIllegal: (sample: string, step: bigint) =>
      `on ${sample} the model's move ${step} breaks a rule. Mend the model or \`variant\`. If a case is not one tower's moves, take out \`move\`.`,
  },
  {
    at: (line, what) => `题目第 ${line} 行：${what}`,
    tooLarge: (kibibytes) => `题目文件最大 ${kibibytes} KiB。`,
    garbled: "这不是 UTF-8 文本。请另存为 UTF-8，或者设置 `encoding`。",
    openSettings: "开头的设置需要再用一行 `---` 结束。",
    badSettings: "每项设置请单独写一行，格式为 `名称: 值`。",
    unknownSetting: (name, known) => `没有 ${name} 这项设置。可用的有 ${known}。`,
    settings: {
      recursion: "`recursion` 只能是 `required` 或 `forbidden`。",
      move: '`move` 可以是 `lists`，或者一步移动的输出格式：含 `{from}` 和 `{to}`，也可以有 `{disk}` 和 `{step}`，各一次。请加上引号：`move: "{from} -> {to}"`。',
      pegs: "`pegs` 要列出 3 到 8 个不同的名称，例如 `pegs: [1, 2, 3]`。",
      variant: "`variant` 只能是 `classic`、`adjacent` 或 `cyclic`，后两种要求三根柱子。",
      counts: "`counts` 只能是 `true` 或 `false`。",
    },
    needsMove: (name) => `\`${name}\` 要和 \`move\` 一起用。请加上 \`move\`，或者删掉这一项。`,
    noTitle: "请以标题开头，例如 `# 计算步数`。",
    longTitle: (most) => `标题最多 ${most} 个字符。`,
    longStatement: (most) => `题面最多 ${most} 个字符。`,
    unknownHeading: (heading) =>
      `我不认识小标题 ${heading}。请用“输入”“调用”“参考答案”“初始代码”或“提示”，或者把它移到这些小节之前，作为题面。`,
    twice: (heading) => `${heading} 与前面的小节重复了，请只保留一个。`,
    bothKinds: "“输入”和“调用”只能用一种。",
    noCases: "请加上 `## 输入` 或 `## 调用`，把测试用例写在代码块里。",
    manyCases: (most) => `测试用例最多 ${most} 个。`,
    badCall: (call) =>
      `${call} 不是一次调用。请每行写一个，参数用数字、带引号的字符串或列表：\`hanoi(3, "A", "B", "C")\`。`,
    oneSolution: "请加上 `## 参考答案`，把参考程序写在一个代码块里。",
    language: "请在反引号后写明这个代码块的语言：python、c、cpp、java 或 javascript。",
    longStarter: (most) => `初始代码最多 ${most} 个字符。`,
    manyHints: (most, length) => `提示最多 ${most} 条，每条最多 ${length} 个字符。`,
    modelFails: (why) => `参考答案无法使用。按它自己的行号：${why}`,
    modelFailsOn: (sample, why) => `参考答案在 ${sample} 上出错。按它自己的行号：${why}`,
    noFunction: (name) => `参考答案里没有函数 ${name}。`,
    modelSlow: (sample) =>
      `参考答案在 ${sample} 上用掉了单次运行步数上限的四分之一以上。请换一个小些的用例。`,
    modelOpaque: (sample) => `参考答案在 ${sample} 上给出的值我无法比较。请使用数字、字符串或列表。`,
    modelSilent: "参考答案既没有输出，也没有返回值或修改列表，没有可以比较的结果。",
    modelMethod: {
      required: "`recursion` 是 `required`，但参考答案没有用递归。",
      forbidden: "`recursion` 是 `forbidden`，但参考答案用了递归。",
    },
    noTower: (move) =>
      `在所有用例中，参考答案都没有按 ${move} 移完一整座塔。请让 \`move\` 和 \`pegs\` 与它的实际做法一致。`,
    modelIllegal: (sample, step) =>
      `参考答案在 ${sample} 上的第 ${step} 步违反了规则。请修改参考答案或 \`variant\`；如果用例不是一座塔的完整步骤，请删掉 \`move\`。`,
  },
);

export type FileText = (typeof fileText)["en"];

/** `line` is the file's. A form, which has no lines, can give `reason` alone. */
export class BadExercise extends Refusal {
  constructor(
    readonly line: number,
    choose: Choose<FileText>,
    readonly reason = pick(fileText, choose),
  ) {
    super(pick(fileText, (t, language) => t.at(line, reason[language])));
  }
}

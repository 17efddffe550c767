import { plural, translated } from "../../../platform/language/language.js";
import { lines } from "../../../platform/message/message.js";

/** What can be wrong with a deck's file, and the file to start from. */
export const fileText = translated(
  {
    notCsv: "That is not a CSV file. In Excel, use Save As → CSV UTF-8; in Sheets, File → Download → CSV.",
    wrongEncoding:
      "Some characters in that file cannot be read. Save it as CSV UTF-8, or give its `encoding`: Excel's plain CSV is `gbk` on a Chinese computer and `windows-1252` on a Western one.",
    noHeader:
      "I found no header row. It needs the columns `Question` and `Right answer`, and may have `Wrong answer 1` to `4` and `Explanation`. `/hanoi-class deck` offers a template.",
    optionColumn: (heading: string) =>
      `I can't tell whether the column ${heading} is right or wrong. Put the right answer's own text under \`Right answer\`, and the others under \`Wrong answer 1\` to \`4\`.`,
    doubledColumn: (heading: string) =>
      `The column ${heading} repeats an earlier one. Delete or rename one of them.`,
    noQuestions: "There are no questions below the header. Add one on each row.",
    tooManyQuestions: (found: number, most: number) =>
      `That file has ${found} questions, and a deck holds at most ${most}. Split it in two.`,
    badRows: (rows: string[], more: number) =>
      lines(
        "Nothing was imported. Mend this and upload it again:",
        ...rows,
        more > 0 && `…and ${plural(more, "more row")}.`,
      ),
    row: (number: number, problem: string) => `Row ${number}: ${problem}`,
    openQuote: "a quotation mark is opened and not closed.",
    strayCell: "a cell has no heading above it. If a text holds a comma, put the text in quotation marks.",
    noQuestion: "the question is empty.",
    noAnswer: "the right answer is empty.",
    rightAndWrong: "the right answer is also among the wrong ones.",
    tooManyWrong: (most: number) => `it has more than ${most} wrong answers.`,
    longQuestion: (most: number) => `the question has more than ${most} characters.`,
    longAnswer: (most: number) => `an answer has more than ${most} characters.`,
    longExplanation: (most: number) => `the explanation has more than ${most} characters.`,
    template: {
      header: ["Question", "Right answer", ...[1, 2, 3, 4].map((n) => `Wrong answer ${n}`), "Explanation"],
      choice: [
        "What stops a recursion?",
        "The base case",
        "The call stack",
        "The first call",
        "The compiler",
      ],
      choiceWhy: "The base case returns without calling the function again.",
      typed: "What does f(4) return?",
      typedWhy: "4 × 3 × 2 × 1. With no wrong answers, students type theirs.",
    },
  },
  {
    notCsv: "这不是 CSV 文件。Excel 请用“另存为 → CSV UTF-8”；Google 表格请用“文件 → 下载 → CSV”。",
    wrongEncoding:
      "文件中有些字符无法识别。请另存为 CSV UTF-8，或用 `encoding` 指明编码：中文系统上 Excel 保存的普通 CSV 是 `gbk`，西文系统上是 `windows-1252`。",
    noHeader:
      "没有找到表头。表头必须有 `题目` 和 `正确答案` 两列，还可以有 `错误答案1` 到 `4` 以及 `解析`。`/hanoi-class deck` 提供模板。",
    optionColumn: (heading) =>
      `看不出 ${heading} 这一列是正确答案还是错误答案。请把正确答案的原文填在 \`正确答案\` 列，其余选项填在 \`错误答案1\` 到 \`4\` 列。`,
    doubledColumn: (heading) => `${heading} 这一列与前面的某一列重复，请删除其中一列或改名。`,
    noQuestions: "表头下面没有题目。请每行填写一道题。",
    tooManyQuestions: (found, most) => `文件中有 ${found} 道题，而一个题库最多 ${most} 道。请拆分后上传。`,
    badRows: (rows, more) =>
      lines("没有导入任何题目。请修改以下问题后重新上传：", ...rows, more > 0 && `……另有 ${more} 行有问题。`),
    row: (number, problem) => `第 ${number} 行：${problem}`,
    openQuote: "有一个引号没有闭合。",
    strayCell: "有一个单元格上方没有列名。如果文字中含有逗号，请用英文双引号把它括起来。",
    noQuestion: "题目为空。",
    noAnswer: "正确答案为空。",
    rightAndWrong: "正确答案同时出现在错误答案中。",
    tooManyWrong: (most) => `错误答案超过了 ${most} 个。`,
    longQuestion: (most) => `题目超过了 ${most} 个字符。`,
    longAnswer: (most) => `有一个答案超过了 ${most} 个字符。`,
    longExplanation: (most) => `解析超过了 ${most} 个字符。`,
    template: {
      header: ["题目", "正确答案", ...[1, 2, 3, 4].map((n) => `错误答案${n}`), "解析"],
      choice: ["是什么让递归停下来？", "递归出口", "调用栈", "第一次调用", "编译器"],
      choiceWhy: "到达递归出口时，函数直接返回，不再调用自己。",
      typed: "f(4) 的返回值是多少？",
      typedWhy: "4 × 3 × 2 × 1。不填错误答案时，学生需要自己输入答案。",
    },
  },
);

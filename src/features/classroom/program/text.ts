import { plural, translated } from "../../../platform/language/language.js";
import type { Scores } from "./score.js";

export const programText = translated(
  {
    scoring: ({ right, nearly, wrong, broken }: Scores) =>
      `A right program scores **${right}**. One with extra moves, a slip in what it prints, or too slow: **${nearly}**. One that runs and is wrong: **${wrong}**. One that crashes, never ends or does another task: **${broken}**. One that I cannot follow is marked by a tutor.`,
    form: {
      title: "Hand in your program",
      source: "Paste your code",
      file: "Or upload its file",
      encoding: "Encoding, if the file is not UTF-8",
    },
    needsOne: "Nothing was handed in. Either paste your code or upload its file, and not both.",
    cut: (characters: number) =>
      `Nothing was handed in: your code fills the form's ${characters} characters, so Discord has probably cut off its end. Empty the box, and upload the file instead.`,
    tooBig: (kibibytes: number) =>
      `Nothing was handed in: that file is over ${kibibytes} KiB. Upload only the source of your program.`,
    notText:
      "Nothing was handed in: that file is not text. Upload the source itself (`.py`, `.c`, `.cpp`, `.java` or `.js`), or paste it.",
    empty: "Nothing was handed in: your program is empty. Save the file, and hand it in again.",
    tooManyWaiting: (most: number) =>
      `This one was not handed in, since ${most} of yours are still waiting to be checked. Those all count. Try again when they have their verdicts.`,
    receipt: (title: string, when: string) => `📥 **Handed in** for ${title} on ${when}, on time.`,
    checking: "It is stored, and its verdict will appear here.",
    scored: (score: number) => `This program scores **${score}**.`,
    unfollowed:
      "I could not follow this program, so it has no score from me. It is kept for a tutor to mark.",
    gaveUp: "My check of it did not finish. That is a limit of mine, and says nothing about your program.",
    again: "Hand in again",
    noPrograms: "No programs have been handed in for this assignment.",
    archive: (programs: number, title: string) =>
      `${plural(programs, "program")} for ${title}: each student's best, and any that I could not score. They are students' code, so read them before you run them.`,
    nextArchive: "Download the rest",
  },
  {
    scoring: ({ right, nearly, wrong, broken }) =>
      `程序正确得 **${right}** 分；步数偏多、输出有小错或太慢得 **${nearly}** 分；能运行但结果错误得 **${wrong}** 分；崩溃、停不下来或做的是别的题得 **${broken}** 分。我无法分析的程序由老师批改。`,
    form: {
      title: "提交你的程序",
      source: "粘贴代码",
      file: "或上传源文件",
      encoding: "文件编码（不是 UTF-8 时填写）",
    },
    needsOne: "未能提交：请粘贴代码或上传源文件，二者只选其一。",
    cut: (characters) =>
      `未能提交：代码填满了表单的 ${characters} 个字符，结尾很可能已被 Discord 截掉。请清空输入框，改为上传源文件。`,
    tooBig: (kibibytes) => `未能提交：文件超过了 ${kibibytes} KiB。请只上传程序的源代码。`,
    notText:
      "未能提交：这不是文本文件。请上传源文件（`.py`、`.c`、`.cpp`、`.java` 或 `.js`），或直接粘贴代码。",
    empty: "未能提交：程序是空的。请保存文件后重新提交。",
    tooManyWaiting: (most) =>
      `这次未能提交：你之前交的 ${most} 份还在排队检查（都已收到）。请等结果出来后再试。`,
    receipt: (title, when) => `📥 ${title} **已提交**，未逾期（${when}）。`,
    checking: "程序已保存，检查结果会显示在这里。",
    scored: (score) => `这个程序得 **${score}** 分。`,
    unfollowed: "我无法分析这个程序，所以不给它打分。程序已保存，等待老师批改。",
    gaveUp: "我没能完成检查。这是我的局限，并不说明你的程序有问题。",
    again: "重新提交",
    noPrograms: "这份作业还没有人提交程序。",
    archive: (programs, title) =>
      `${title} 的 ${programs} 个程序：每名学生得分最高的一份，以及我无法评分的程序。这些是学生的代码，请先阅读再运行。`,
    nextArchive: "下载其余部分",
  },
);

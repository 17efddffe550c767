import { plural, translated } from "../../../platform/language/language.js";
import type { Scores } from "./score.js";

export const programText = translated(
  {
    scoring: ({ right, nearly, wrong, broken }: Scores) =>
      `Right scores **${right}**; extra moves, wrong format or too slow **${nearly}**; wrong answer or method **${wrong}**; crashing, endless or empty **${broken}**. A tutor marks what I cannot follow.`,
    everySize:
      "I try it with several numbers of disks, so read n, or keep it in one place. It must print the moves.",
    openCases: (count: number) =>
      `The first ${count} cases show what goes wrong, and later ones only count. Any fix waits for the deadline.`,
    laterCase: "This result comes from one of the later cases, which are not shown.",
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
    unfollowed: "I could not judge this program, so it has no score from me. It is kept for a tutor to mark.",
    gaveUp: "My check of it did not finish. That is a limit of mine, and says nothing about your program.",
    blank:
      "It does nothing yet: it is the starter, its functions are empty, or it prints and returns nothing.",
    otherTask: "It does not print the moves, which is the task.",
    goalVaries: "Its moves are legal, but the tower does not end on the same peg with every number of disks.",
    movesUnread: "I could not make out the moves in what it prints.",
    fixedSize: (most: number) =>
      `I could not judge its moves with each of 1 to ${most} disks. It helps if the program reads n, or has it in one place.`,
    overruled: "A tutor lowered an earlier score like this one, so this program is theirs to mark too.",
    again: "Hand in again",
    starter: (language: string) => `Start in ${language}`,
    program: "The program",
    handedIn: (when: string) => `Handed in ${when}`,
    myScore: (score: number) => `Automatic score: **${score}**`,
    noScore: "It has no automatic score.",
    marked: (score: number) => `Tutor's mark: **${score}**`,
    other: (place: number, count: number) => `Another program (${place}/${count})`,
    hint: "Hint",
    nextHint: "Next hint",
    showFix: "Line and fix",
    noFault: "I found no line to blame, and no fix that I can prove.",
    model: "Model solution",
    notReleased: "Your tutor has not released the model solution.",
    notOver: "That waits until the last deadline has passed.",
    stillSet: "That waits until another assignment with the same exercise has closed.",
    noPrograms: "No programs have been handed in for this assignment.",
    archive: (programs: number, title: string) =>
      `${plural(programs, "program")} for ${title}: each student's best and latest, and any that a tutor has marked or has to mark. They are students' code, so read them before you run them.`,
    nextArchive: "Download the rest",
  },
  {
    scoring: ({ right, nearly, wrong, broken }) =>
      `正确 **${right}** 分；步数偏多、格式有误或太慢 **${nearly}**；结果或方法错误 **${wrong}**；崩溃、停不下来或空白 **${broken}**。我无法分析的由老师批改。`,
    everySize: "我会用不同的圆盘数运行程序，所以请读入 n，或只在一处写出它。程序必须输出移动步骤。",
    openCases: (count) => `前 ${count} 个用例会显示错在哪里，其余的只计分。改法要等到截止后。`,
    laterCase: "这个结果是由后面的某个用例决定的，该用例不公开。",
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
    unfollowed: "我无法评判这个程序，所以不给它打分。程序已保存，等待老师批改。",
    gaveUp: "我没能完成检查。这是我的局限，并不说明你的程序有问题。",
    blank: "程序还什么都没做：它仍是初始代码，或函数是空的，或没有任何输出和返回值。",
    otherTask: "这份作业要求输出移动步骤，但程序没有输出。",
    goalVaries: "每一步都合规，但圆盘数不同时，塔最后所在的柱子不一样。",
    movesUnread: "我没能从输出中辨认出移动步骤。",
    fixedSize: (most) => `我没能对 1 到 ${most} 个圆盘逐一评判它的步骤。建议让程序读入 n，或只在一处写出它。`,
    overruled: "老师调低过之前同等程序的得分，所以这一份也要由老师批改。",
    again: "重新提交",
    starter: (language) => `用 ${language} 开始`,
    program: "程序",
    handedIn: (when) => `提交于 ${when}`,
    myScore: (score) => `自动评分：**${score}**`,
    noScore: "没有自动评分。",
    marked: (score) => `老师评分：**${score}**`,
    other: (place, count) => `看另一份（${place}/${count}）`,
    hint: "提示",
    nextHint: "下一条提示",
    showFix: "出错行和改法",
    noFault: "我没能确定是哪一行出错，也没找到经过验证的改法。",
    model: "参考答案",
    notReleased: "老师还没有公布参考答案。",
    notOver: "要等最后一个截止时间过后才能查看。",
    stillSet: "另一份作业用的是同一道题，要等它截止后才能查看。",
    noPrograms: "这份作业还没有人提交程序。",
    archive: (programs, title) =>
      `${title} 的 ${programs} 个程序：每名学生得分最高的和最新的一份，以及已批改或待批改的程序。这些是学生的代码，请先阅读再运行。`,
    nextArchive: "下载其余部分",
  },
);

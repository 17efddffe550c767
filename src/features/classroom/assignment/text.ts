import { plural, translated } from "../../../platform/language/language.js";

/** Setting an assignment, and its public message. */
export const assignmentText = translated(
  {
    description: "Set a self-paced quiz or a program, with a deadline",
    options: {
      task: "quiz, moves, a built-in exercise or one of your own",
      title: "Its name, here and in the gradebook",
      questions: "How many questions a quiz has (10, or the whole deck)",
      deck: "Ask the questions of this deck of yours",
      assignment: "The assignment, by its title",
    },
    tasks: {
      quiz: "Self-paced quiz",
      moves: "Program: print the moves",
      "in-place": "Program: move the disks in place",
      pairs: "Program: count the six pairs",
    },
    briefs: {
      moves:
        "Write a program that prints, in order, the fewest moves that take a tower of n disks to another peg, in any wording.",
      "in-place":
        "Write `hanota(A, B, C)`. The list A holds the disks, the largest first. Move them all to the list C, one at a time from the end of a list, never a larger onto a smaller, in the fewest moves.",
      pairs:
        "Write a program that reads n (1 to 60) and prints how many moves of the shortest solution from A to C go `A->B`, `A->C`, `B->A`, `B->C`, `C->A` and `C->B`, one on each line as `A->B:1`, and then their total as `SUM:7`.",
    },
    programRules: "Python, C, C++, Java or JavaScript. Retry freely: your best counts.",
    howScored: "How it is scored",
    helpIsOpen:
      "Students can get help with this task from `/hanoi check` and `/hanoi practice`, down to the fix, also while the assignment is open. For homework without that, set your own with `/hanoi-class exercise`.",
    unknownTask: (typed: string, builtIn: string) =>
      `There is no task ${typed}. Give \`quiz\`, \`moves\`, an exercise of yours from \`/hanoi-class exercise\`, or a built-in one: ${builtIn}`,
    quizBrief: (questions: number, level: string) =>
      `${plural(questions, "question")} (${level}), in private and with your own numbers. You see each answer as you go.`,
    deckBrief: (questions: number) =>
      `${plural(questions, "question")} from your tutor, in private. The answers and your score come after the deadline.`,
    quizRules: "You can stop and come back. Only your first answer to a question counts.",
    seenBy: "This server's tutors can see your work and your score.",
    inThread:
      "⚠️ Discord archives an idle thread, and these buttons may then fail. A message in the thread opens it again; or a tutor can repost this in a channel.",
    due: (when: string) => `Due ${when}`,
    closed: (when: string) => `Closed ${when}`,
    start: "Start the quiz",
    handIn: "Hand in",
    myResult: "My result",
    studentNumber: "Student number",
    reposted: (title: string) => `${title} has been posted again, in a newer message.`,
    withdrawn: (title: string) => `${title} has been withdrawn.`,
    tooLate: (when: string) =>
      `This assignment closed ${when}, and takes no more work. Your tutor can extend it.`,
    gone: "This assignment has been deleted.",
    unknown: (title: string) =>
      `This server has no assignment called ${title}. \`/hanoi-class assignments\` lists them.`,
    tooMany: (most: number) =>
      `A server holds at most ${most} assignments. Download the grades, then delete an old one in \`/hanoi-class assignments\`.`,
    onlyForQuiz: (option: string) => `\`${option}\` is only for \`task:quiz\`. Leave it out.`,
    notWithDeck: (option: string) => `A deck has its own questions, so leave out \`${option}\`.`,
    deckTooShort: (questions: number) =>
      `That deck has only ${plural(questions, "question")}. Leave out \`questions\` to ask them all.`,
  },
  {
    description: "布置一份有截止时间的自测或编程作业",
    options: {
      task: "quiz（自测）、moves、内置的或你自己的编程题",
      title: "作业名称，也用作成绩册的列名",
      questions: "自测的题数（默认 10 道，或整个题库）",
      deck: "从你的题库出题",
      assignment: "作业名称",
    },
    tasks: {
      quiz: "自测",
      moves: "编程：输出移动步骤",
      "in-place": "编程：原地移动圆盘",
      pairs: "编程：统计六种移动",
    },
    briefs: {
      moves: "编写一个程序，按顺序输出用最少步数把 n 个圆盘移到另一根柱子的每一步，措辞不限。",
      "in-place":
        "编写 `hanota(A, B, C)`。列表 A 中是从大到小的圆盘，请用最少的步数把它们全部移到列表 C。每次只能移动列表末尾的一个圆盘，大盘不能压在小盘上。",
      pairs:
        "编写一个程序，读入 n（1 到 60），统计从 A 到 C 的最短解法中 `A->B`、`A->C`、`B->A`、`B->C`、`C->A`、`C->B` 各有多少次，按 `A->B:1` 的格式每行输出一种，最后按 `SUM:7` 的格式输出总数。",
    },
    programRules: "可用 Python、C、C++、Java 或 JavaScript。可多次提交，取最高分。",
    howScored: "评分方式",
    helpIsOpen:
      "作业截止前，学生也能通过 `/hanoi check` 和 `/hanoi practice` 得到这道题的帮助，包括改法。如果不希望这样，请用 `/hanoi-class exercise` 自己出题。",
    unknownTask: (typed, builtIn) =>
      `没有 ${typed} 这个任务。请填 \`quiz\`、\`moves\`、你在 \`/hanoi-class exercise\` 中出的题，或内置题目：${builtIn}`,
    quizBrief: (questions, level) =>
      `共 ${questions} 道题（${level}），作答过程仅自己可见，每个人的数字都不同。每答一题就能看到答案。`,
    deckBrief: (questions) => `共 ${questions} 道老师出的题，作答过程仅自己可见。答案和得分在截止后公布。`,
    quizRules: "可以中途离开，稍后继续。每道题只计第一次作答。",
    seenBy: "本服务器的老师可以看到你的作业和得分。",
    inThread:
      "⚠️ 子区闲置后会被 Discord 归档，这些按钮可能随之失效。在子区里发一条消息即可恢复，老师也可以把作业重新发布到频道里。",
    due: (when) => `截止时间：${when}`,
    closed: (when) => `已截止：${when}`,
    start: "开始答题",
    handIn: "交作业",
    myResult: "我的成绩",
    studentNumber: "学号",
    reposted: (title) => `${title} 已重新发布，请看较新的那条消息。`,
    withdrawn: (title) => `${title} 已被撤回。`,
    tooLate: (when) => `这份作业已于 ${when} 截止，不再接受提交。如需补交，请联系老师延期。`,
    gone: "这份作业已被删除。",
    unknown: (title) =>
      `这个服务器没有名为 ${title} 的作业。可用 \`/hanoi-class assignments\` 查看全部作业。`,
    tooMany: (most) =>
      `每个服务器最多保存 ${most} 份作业。请先下载成绩，再到 \`/hanoi-class assignments\` 删除一份旧作业。`,
    onlyForQuiz: (option) => `\`${option}\` 只用于 \`task:quiz\`，请去掉它。`,
    notWithDeck: (option) => `题库自带题目，请去掉 \`${option}\`。`,
    deckTooShort: (questions) => `这个题库只有 ${questions} 道题。去掉 \`questions\` 即可使用全部题目。`,
  },
);

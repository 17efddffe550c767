import { plural, translated } from "../../platform/language/language.js";

export const checkText = translated(
  {
    options: {
      file: "A text file with the source or the output",
      csv: "Print one row of CSV for each file",
      debug: "Also print the ways to read the text, and why one was chosen",
      moves: "The output or the source, pasted",
      position: "Where the disks start, if not as one tower: 3 | 2 | 1",
      reading: "Which of two ways to read the moves, when asked",
      runs: "Whether the moves are one run or several, when asked",
      disks: "How many disks you ran it with",
      names: "Your pegs' names in order, if unusual: red,green,blue",
    },
    titles: {
      optimal: "✅ Correct moves, and optimal",
      bestKnown: "✅ Correct moves, and as short as the best known",
      "solved-not-optimal": "🟡 Solved, but not in the fewest moves",
      "wrong-peg": "🟡 Solved, onto another peg",
      incomplete: "❌ Legal, but not finished",
      illegal: "❌ An illegal move",
      "wrong-output": "❌ The moves solve it, but something printed is wrong",
    },
    solved: (moves: string, disks: number, from: string, to: string) =>
      `It takes ${plural(disks, "disk")} from ${from} to ${to} in ${plural(moves, "move")}.`,
    excess: (extra: string, fewest: string, proved: boolean) =>
      `That is ${extra} more than the ${proved ? "fewest possible" : "best known"}, ${fewest}.`,
    unfinished: (moves: string, to: string, fewest: string) =>
      `After ${plural(moves, "move")} the tower is not on ${to}. The shortest solution has ${fewest}. It ends here:`,
    illegal: (step: string, line: string) => `**Move ${step}** breaks a rule, at ${line}.`,
    before: "The towers just before it:",
    wasted: (step: string, made: string, best: string) =>
      `The first wasted move is move ${step}, \`${made}\`. The shortest way goes on with \`${best}\`.`,
    overrun: (step: string) => `The puzzle was already solved, so move ${step} is the first wasted move.`,
    likelyBug: "The likely bug",
    orElse: "Or this, which prints the same",
    mismatch: "What does not match the moves",
    howRead: "How I read it",
    readMove: (moves: string, example: string, meaning: string) =>
      `${plural(moves, "move")}. I took ${example} as ${meaning}.`,
    readStates: (moves: string, example: string) =>
      `${plural(moves, "move")}, from the changes between states such as ${example}.`,
    comparedStates: "I compared the printed states with the moves.",
    readNames: (printed: string, pegs: string) => `Your pegs ${printed} are ${pegs} here.`,
    nothingElse: "I judged no other words, numbers or drawings.",
    comparedTotal: "I compared the printed total with the moves.",
    unjudged: {
      heading: "Not judged",
      total: (moves: string) =>
        `If one of these numbers is meant as the total: there are ${plural(moves, "move")}.`,
    },
    diskSources: {
      given: (disks: number) => `${plural(disks, "disk")}, as you said.`,
      printed: (disks: number) => `${plural(disks, "disk")}, as the text says.`,
      inferred: (disks: number) => `I inferred ${plural(disks, "disk")}.`,
    },
    otherPeg: (isOptimal: boolean, peg: string, goal: string) =>
      `${isOptimal ? "Optimal" : "Solved"}, but onto ${peg} and not ${goal}.`,
    reached: (moves: string) => `It reaches the goal in ${plural(moves, "move")}.`,
    unreached: (moves: string, fewest: string) =>
      `After ${plural(moves, "move")} the disks are not at the goal. The shortest way has ${fewest}. It ends here:`,
    runs: {
      heading: (count: number) => `${count} runs, judged one by one`,
      run: (number: number, disks: number, title: string) => `${number}. ${plural(disks, "disk")}: ${title}`,
      more: (count: number) => `… and ${count} more`,
      about: (number: number) => `**Run ${number}**`,
    },
    question: "❓ I need to know one thing",
    description: "Check your own program or its output, and learn where it went wrong",
    form: {
      title: "Check my program",
      moves: "Paste the source or the output",
      file: "Or upload it as a file",
      lostLineBreaks:
        "The moves option drops line breaks, which Python needs. Paste your program again here.",
    },
    onMessage: "Check with Hanoi",
    needsOne: "Give either a file or pasted text: one of the two.",
    typeMoves: "Paste your program or its output, then press Ctrl-D.",
    tooBig: (mebibytes: number) =>
      `That file is over ${mebibytes} MiB. Run your program with fewer disks, or use \`hanoi check FILE\` in a terminal, which takes any size.`,
    cut: (limit: string) =>
      `Your paste fills all the ${limit} characters that Discord allows, so its end was probably cut off. Send it as a file.`,
    pasteGone: (most: number) =>
      `These buttons work for the person who sent the text, for a day, and for their last ${most} checks. Send it again with \`/hanoi check\`.`,
    both: {
      question: "You sent both pasted text and a file. Which shall I check?",
      paste: "The pasted text",
      file: "The file",
    },
    answerWith: (answer: string, flags: string) => `${answer}: add ${flags}`,
    oneFormat: "Choose either `--csv` or `--json`.",
    table: {
      right: "✅ Every count is right",
      wrong: "❌ Some counts are wrong",
      cell: (label: string, printed: string, truth: string) =>
        `\`${label}\` is ${printed}, and should be \`${truth}\`.`,
      missing: (label: string, truth: string) => `\`${label}\` is missing, and should be \`${truth}\`.`,
      read: "A table of move counts for each pair of pegs.",
      lone: {
        right: "✅ The count is right",
        wrong: "❌ The count is wrong",
        read: "A count of moves, with no moves to check.",
      },
      count: (printed: string, truth: string) => `It is ${printed}, and should be \`${truth}\`.`,
      rightFor: (disks: number) => `For ${plural(disks, "disk")}.`,
      causes: {
        "not-reset":
          "These counts include those of the case before: the counters were not reset. Set them to 0 for each case.",
        "overflow-32":
          "These are 32-bit overflows. Use a 64-bit type (`long long`, `long`), also in shifts: `1LL << n`.",
        "overflow-64":
          "These are 64-bit overflows. Use big integers (`BigInteger`, `BigInt`, or Python's own).",
        rounding:
          "These are rounded in floating point, as `pow`, `double` and JavaScript's numbers do. Count in integers from start to end.",
      },
    },
  },
  {
    options: {
      file: "包含源代码或输出的文本文件",
      csv: "以 CSV 输出，每个文件一行",
      debug: "同时输出文本的各种读法，以及选中其中一种的理由",
      moves: "直接粘贴的输出或源代码",
      position: "开局不是一整座塔时的局面，例如 3 | 2 | 1",
      reading: "有两种理解时，指定用哪一种",
      runs: "指定这些移动来自一次还是多次运行",
      disks: "运行时用了几个圆盘",
      names: "柱子名字特殊时按顺序列出，例如 红,绿,蓝",
    },
    titles: {
      optimal: "✅ 移动正确，而且最优",
      bestKnown: "✅ 移动正确，步数不多于已知最优解",
      "solved-not-optimal": "🟡 完成了，但步数不是最少",
      "wrong-peg": "🟡 完成了，但移到了另一根柱子",
      incomplete: "❌ 每一步都合法，但没有完成",
      illegal: "❌ 有一步违反了规则",
      "wrong-output": "❌ 移动是对的，但输出的内容有误",
    },
    solved: (moves, disks, from, to) => `用 ${moves} 步把 ${disks} 个圆盘从 ${from} 移到了 ${to}。`,
    excess: (extra, fewest, proved) => `比${proved ? "最少" : "已知最好"}的 ${fewest} 步多了 ${extra} 步。`,
    unfinished: (moves, to, fewest) =>
      `走完 ${moves} 步后，塔还不在 ${to} 上。最短解法有 ${fewest} 步。最后的局面：`,
    illegal: (step, line) => `**第 ${step} 步**违反了规则，见${line}。`,
    before: "这一步之前的局面：",
    wasted: (step, made, best) => `第一次走弯路是在第 ${step} 步 \`${made}\`；最短的走法是 \`${best}\`。`,
    overrun: (step) => `塔已经移完了，第 ${step} 步及之后都是多余的。`,
    likelyBug: "可能的错误",
    orElse: "或者是这个（输出相同）",
    mismatch: "输出与实际移动不一致的地方",
    howRead: "我是这样理解的",
    readMove: (moves, example, meaning) => `共 ${moves} 步。我把 ${example} 理解为 ${meaning}。`,
    readStates: (moves, example) => `共 ${moves} 步，由 ${example} 这样的局面之间的变化得出。`,
    comparedStates: "我还核对了输出的局面是否与移动一致。",
    readNames: (printed, pegs) => `你的柱子 ${printed} 在这里记作 ${pegs}。`,
    nothingElse: "其他文字、数字和图形，我没有判断。",
    comparedTotal: "我还核对了输出的总步数。",
    unjudged: { heading: "没有判断的内容", total: (moves) => `如果其中某个数是总步数：实际共 ${moves} 步。` },
    diskSources: {
      given: (disks) => `按你的设置，共 ${disks} 个圆盘。`,
      printed: (disks) => `根据输出内容，共 ${disks} 个圆盘。`,
      inferred: (disks) => `我推断有 ${disks} 个圆盘。`,
    },
    otherPeg: (isOptimal, peg, goal) =>
      `${isOptimal ? "解法是最优的" : "塔已移完"}，只是终点是 ${peg} 而不是 ${goal}。`,
    reached: (moves) => `用 ${moves} 步到达了目标局面。`,
    unreached: (moves, fewest) =>
      `走完 ${moves} 步后，还没有到达目标局面。最短解法有 ${fewest} 步。最后的局面：`,
    runs: {
      heading: (count) => `共 ${count} 次运行，逐一判断`,
      run: (number, disks, title) => `${number}. ${disks} 个圆盘：${title}`,
      more: (count) => `……还有 ${count} 次`,
      about: (number) => `**第 ${number} 次运行**`,
    },
    question: "❓ 还需要确认一件事",
    description: "检查你的程序或它的输出，找出错在哪里",
    form: {
      title: "检查我的程序",
      moves: "粘贴源代码或输出",
      file: "或上传文件",
      lostLineBreaks: "moves 选项会丢掉换行，而 Python 离不开换行。请在这里重新粘贴程序。",
    },
    onMessage: "用汉诺塔机器人检查",
    needsOne: "请上传文件或粘贴内容，二者选一。",
    typeMoves: "请粘贴程序或它的输出，然后按 Ctrl-D。",
    tooBig: (mebibytes) =>
      `文件超过了 ${mebibytes} MiB。请用更少的圆盘运行，或在终端里使用 \`hanoi check 文件\`，那里不限大小。`,
    cut: (limit) => `你粘贴的内容占满了 Discord 允许的 ${limit} 个字符，结尾很可能被截断了。请改用文件发送。`,
    pasteGone: (most) =>
      `这些按钮只有发送者本人能用，有效期一天，且只保留最近 ${most} 次检查。请用 \`/hanoi check\` 重新发送。`,
    both: { question: "你既粘贴了内容，又上传了文件。要检查哪一个？", paste: "粘贴的内容", file: "文件" },
    answerWith: (answer, flags) => `${answer}：请加上 ${flags}`,
    oneFormat: "`--csv` 和 `--json` 只能选一个。",
    table: {
      right: "✅ 所有次数都正确",
      wrong: "❌ 有些次数不对",
      cell: (label, printed, truth) => `\`${label}\` 是 ${printed}，应为 \`${truth}\`。`,
      missing: (label, truth) => `缺少 \`${label}\`，应为 \`${truth}\`。`,
      read: "这是一张各柱之间移动次数的统计表。",
      lone: { right: "✅ 步数正确", wrong: "❌ 步数不对", read: "这里只有总步数，没有可检查的移动。" },
      count: (printed, truth) => `输出的是 ${printed}，应为 \`${truth}\`。`,
      rightFor: (disks) => `对应 ${disks} 个圆盘。`,
      causes: {
        "not-reset": "这些次数包含了上一组的结果：计数器没有清零。每组数据开始前请把它们置为 0。",
        "overflow-32":
          "这是 32 位整数溢出。请改用 64 位类型（`long long`、`long`），移位也一样：`1LL << n`。",
        "overflow-64": "这是 64 位整数溢出。请改用大整数（`BigInteger`、`BigInt` 或 Python 的整数）。",
        rounding:
          "这是浮点数的舍入误差，`pow`、`double` 和 JavaScript 的普通数字都会这样。请从头到尾只用整数计算。",
      },
    },
  },
);

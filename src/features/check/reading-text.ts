// Why a text could not be checked, and the questions that take the place of a guess.
import { quote } from "../../platform/language/format.js";
import { plural, translated } from "../../platform/language/language.js";
import type { Spelling } from "./spelling.js";

const LONGEST_QUOTE = 100;
const EXAMPLES = "`A --> C`, `Move disk 1 from A to C`, `1 3`";
const EXAMPLES_ZH = EXAMPLES.replaceAll(", ", "、");

export const readingText = translated(
  {
    at: ({ number, text }: { number: number; text: string }) =>
      `line ${number}, ${quote(text, LONGEST_QUOTE)}`,
    garbled: (encoding: string) =>
      `Some characters could not be decoded. If the file is not UTF-8, name its encoding, as in ${encoding}.`,
    scrambled: (encoding: string) =>
      `That file is not UTF-8 text, and I cannot read it safely. If it is UTF-16, add ${encoding}; or save it again as UTF-8.`,
    whichEncoding: (encoding: string) =>
      `That file is not UTF-8 text, and I cannot judge it as it is. How was it saved? For any other encoding, set ${encoding}.`,
    empty: `There is nothing to check. Give your program's source, or its output with moves such as ${EXAMPLES}.`,
    noMoves: (line: string) =>
      `I found no moves that I can read, beginning at ${line}. Print both pegs of each move, as in ${EXAMPLES}.`,
    sourceCode: `That looks like source code, but not a whole function in Python, C, C++, Java or JavaScript. Run it yourself and give me what it prints, such as ${EXAMPLES}.`,
    picture:
      "That is a picture, and I cannot read screenshots. Copy the output or the source, and send it as text.",
    binary:
      "That is a binary file, such as a document, an archive or a compiled program. Send the output or the source as plain text.",
    compilerError: (line: string) =>
      `That is a compiler's error, so the program never ran: see ${line}. Mend it, or send me the source.`,
    crash: (line: string) =>
      `Your program crashed: see ${line}. Send me the source, and I will look for the cause.`,
    endlessRecursion:
      "Your program crashed, most likely because its recursion never ends. Check that it returns when n is 0, before any call, and that both calls pass n - 1. Send me the source, and I will look for the line.",
    judgePanel:
      "That is an online judge's report, which does not show what your program did. Send me the source, and I will try it myself.",
    onlyPosition:
      "That shows where the disks are, but no moves, so it cannot tell whether they got there by the rules. Send me the source, and I will try it myself.",
    placeholders:
      "The lines hold `{…}` where the pegs should be, so the variables were never filled in. In Python, put `f` before the string; in JavaScript, use backticks.",
    damagedMove: (line: string) =>
      `I cannot read ${line}. It looks like a move, but not like the others. If it is one, print every move in one way, as in ${EXAMPLES}; if not, leave it out.`,
    elided: (line: string) =>
      `Part of the output seems to be left out, at ${line}. Print each move on a line of its own, and send all of it.`,
    unreadState: (line: string) =>
      `The moves are legal, but I cannot match ${line} with the towers. Print all the pegs each time, as in \`A: 3 2\` or \`[3, 2] [] [1]\`, or send me the source.`,
    largestFirst: (line: string) =>
      `The moves are legal, but in ${line} the disk with the largest number has moved first. If the numbers are sizes, the tower is upside down: put the disks on from n down to 1.`,
    unsureCount: (line: string, disks: number, moves: string) =>
      `I found no moves, and cannot tell whether ${line} counts them. For ${plural(disks, "disk")} there are ${moves}. To have it judged, print it as in \`Total moves: 7\`.`,
    unknownPeg: (line: string, name: string, known: string[], pegs: string, names: string) =>
      `In ${line}, ${name} is not one of the pegs ${known.join(", ")}. If there are more pegs, say how many with ${pegs}; if they have other names, list them with ${names}.`,
    coveredDisk: (line: string) =>
      `In ${line}, that disk is not on top of another peg, so it cannot move. Print the peg that it leaves too, as in \`Move disk 1 from A to C\`.`,
    notOneMove: (line: string, option: Spelling) =>
      `The state at ${line} is not one move away from the one before it. Print the towers after every move, in the same order, as in \`[3, 2] [] [1]\`; if the disks do not start as one tower, set ${option("position")}.`,
    otherPosition: (line: string, option: Spelling) =>
      `At ${line}, the disks do not start as one tower. Give that start as ${option("position")}, and ${option("goal")} too unless they should end on C.`,
    whichSize: (disks: string) =>
      `How many disks did you run it with? The verdict depends on it. For any other number, set ${disks}.`,
    whichStart: (used: string, usual: string) =>
      `Your first move leaves ${used}, and not ${usual}. Where does your tower start?`,
    whichPuzzle:
      "These moves are the shortest way under other rules than the classic ones. Which puzzle did you solve?",
    whichGoal: (pegs: string[]) => `Which of ${pegs.join(", ")} is the goal? The verdict depends on it.`,
    bareColumns: (line: string): string =>
      `I cannot tell which number in ${line} is the disk and which are the pegs. Print words too, as in \`Move disk 1 from A to C\`, or send me the source.`,
    whichReading: (line: string) => `Which move is ${line}? The verdict depends on it.`,
    howManyRuns: (line: string) => `Does another run begin at ${line}? The verdict depends on it.`,
    noRunOfSize: (disks: number, option: string) =>
      `The text has several runs, and none is of ${plural(disks, "disk")}. Leave out ${option}, and I will judge each at its own size.`,
    tooManyRuns: (most: number) => `The text has more than ${most} runs. Check fewer at a time.`,
    tooManyTables: (kibibytes: number) => `I read up to ${kibibytes} KiB of tables. Check fewer at a time.`,
    tooTall: (disks: number) => `I read printed stacks of fewer than ${disks} disks. Leave the towers out.`,
    tooMuchBetween: (line: string) =>
      `Up to ${line} there are thousands of states with no move among them. Print the towers once after each move.`,
    badNames: (names: string, pegs: number) =>
      `${names} must list ${pegs} different names with commas between them, like \`left,middle,right\`.`,
    classicPosition: (position: string) =>
      `${position} is for the classic puzzle on three pegs, and gives the size and the start by itself. Leave out the options that differ from it.`,
    unreadRow: (line: string) =>
      `I cannot read ${line}. It looks like part of a table of counts. Print one row for each pair and then the sum, as in \`A->B:1\` and \`SUM:7\`.`,
    tableHasMorePegs: (pegs: string) => `The table has more pegs than the puzzle. Say how many with ${pegs}.`,
    answers: {
      size: (disks: number) => plural(disks, "disk"),
      start: (peg: string) => `It starts on ${peg}`,
      goal: (peg: string) => `My goal is ${peg}`,
      pegs: (pegs: number) => `${pegs} pegs`,
      variants: {
        classic: "The classic puzzle",
        cyclic: "Cyclic: A → B → C → A",
        adjacent: "Adjacent pegs only",
      },
      severalRuns: "Yes, several runs",
      oneRun: "No, it is one run",
      encodings: {
        gbk: "GBK (Chinese Windows)",
        "utf-16le": "UTF-16 little-endian",
        "utf-16be": "UTF-16 big-endian",
      },
    },
  },
  {
    at: ({ number, text }) => `第 ${number} 行 ${quote(text, LONGEST_QUOTE)}`,
    garbled: (encoding) => `有些字符无法解码。如果文件不是 UTF-8，请指明编码，例如 ${encoding}。`,
    scrambled: (encoding) =>
      `这个文件不是 UTF-8 文本，我无法可靠地读取。如果是 UTF-16，请加上 ${encoding}；或者另存为 UTF-8。`,
    whichEncoding: (encoding) =>
      `这个文件不是 UTF-8 文本，无法直接判断。它是用哪种编码保存的？如果是其他编码，请设置 ${encoding}。`,
    empty: `没有可检查的内容。请提供程序的源代码或输出，输出的每一步形如 ${EXAMPLES_ZH}。`,
    noMoves: (line) =>
      `从${line} 开始，我没有找到能读懂的移动。请输出每一步的两根柱子，例如 ${EXAMPLES_ZH}。`,
    sourceCode: `这看起来是源代码，但不是完整的 Python、C、C++、Java 或 JavaScript 函数。请自己运行，再把输出给我，例如 ${EXAMPLES_ZH}。`,
    picture: "这是一张图片，我读不了截图。请复制输出或源代码，以文本形式发给我。",
    binary: "这是二进制文件（比如文档、压缩包或编译好的程序）。请以纯文本形式发送输出或源代码。",
    compilerError: (line) => `这是编译器的报错，程序还没有运行：见${line}。请先改正，或把源代码发给我。`,
    crash: (line) => `你的程序崩溃了：见${line}。把源代码发给我，我来找原因。`,
    endlessRecursion:
      "你的程序崩溃了，很可能是递归没有终止。请确认 n 为 0 时在任何调用之前就返回，并且两次调用传入的都是 n - 1。也可以把源代码发给我，我来找是哪一行。",
    judgePanel: "这是在线评测的结果，从中看不出程序做了什么。把源代码发给我，我来试运行。",
    onlyPosition: "这里只有圆盘的位置，没有移动过程，无法判断是否遵守了规则。把源代码发给我，我来试运行。",
    placeholders:
      "本该是柱子的地方出现了 `{…}`，说明变量没有被代入。Python 请在字符串前加 `f`；JavaScript 请使用反引号。",
    damagedMove: (line) =>
      `我读不懂${line}：它像一步移动，但和其他行的格式不同。如果是移动，请用同一种格式输出每一步，例如 ${EXAMPLES_ZH}；如果不是，请去掉它。`,
    elided: (line) => `${line} 处似乎省略了一部分输出。请每步输出一行，并发送完整的内容。`,
    unreadState: (line) =>
      `这些移动都合法，但${line} 和各柱的状态对不上。请每次都输出所有柱子，例如 \`A: 3 2\` 或 \`[3, 2] [] [1]\`，或把源代码发给我。`,
    largestFirst: (line) =>
      `这些移动都合法，但在${line} 中，编号最大的盘最先移动。如果编号表示大小，说明塔建反了：请按从 n 到 1 的顺序放盘。`,
    unsureCount: (line, disks, moves) =>
      `我没有找到移动，也不确定${line} 是不是总步数。${disks} 个圆盘需要 ${moves} 步。如果要我判断，请按 \`共移动 7 次\` 的格式输出。`,
    unknownPeg: (line, name, known, pegs, names) =>
      `${line} 中的 ${name} 不是柱子 ${known.join("、")} 之一。如果柱子更多，请用 ${pegs} 指定数量；如果名字不同，请用 ${names} 列出。`,
    coveredDisk: (line) =>
      `${line} 中的圆盘不在其他柱子的顶部，不能移动。请同时输出它离开的柱子，例如 \`Move disk 1 from A to C\`。`,
    notOneMove: (line, option) =>
      `${line} 处的局面不是由前一个局面走一步得到的。请在每一步之后按相同顺序输出各柱，例如 \`[3, 2] [] [1]\`；如果开局不是一整座塔，请设置 ${option("position")}。`,
    otherPosition: (line, option) =>
      `${line} 处的开局不是一整座塔。请用 ${option("position")} 给出开局；如果终点不是 C，再加上 ${option("goal")}。`,
    whichSize: (disks) => `你运行时用了几个圆盘？这会影响判断结果。如果是其他数量，请设置 ${disks}。`,
    whichStart: (used, usual) => `你的第一步从 ${used} 出发，而不是 ${usual}。塔一开始在哪根柱子上？`,
    whichPuzzle: "这些移动是另一种规则下的最短解法。你做的是哪一种汉诺塔？",
    whichGoal: (pegs) => `${pegs.join("、")} 中哪一根是目标柱？这会影响判断结果。`,
    bareColumns: (line) =>
      `我分不清 ${line} 里哪个数是圆盘、哪些是柱子。请加上文字，例如 \`把1号盘从A移到C\`，或者把源代码发给我。`,
    whichReading: (line) => `${line} 表示哪一步移动？这会影响判断结果。`,
    howManyRuns: (line) => `从${line} 开始是另一次运行吗？这会影响判断结果。`,
    noRunOfSize: (disks, option) =>
      `文本里有多次运行，但没有一次是 ${disks} 个圆盘。去掉 ${option}，我会按各自的圆盘数分别判断。`,
    tooManyRuns: (most) => `文本里的运行超过 ${most} 次，请分批检查。`,
    tooManyTables: (kibibytes) => `统计表最多只能读 ${kibibytes} KiB，请分批检查。`,
    tooTall: (disks) => `我只能读少于 ${disks} 个圆盘的塔。请不要输出局面。`,
    tooMuchBetween: (line) =>
      `到${line} 为止，连续出现了几千个局面却没有移动。请在每一步之后只输出一次局面。`,
    badNames: (names, pegs) =>
      `${names} 必须列出 ${pegs} 个不同的名字，用逗号隔开，例如 \`left,middle,right\`。`,
    classicPosition: (position) =>
      `${position} 只适用于三根柱子的经典规则，而且已经给出了圆盘数和开局。请去掉与它不一致的选项。`,
    unreadRow: (line) =>
      `我读不懂${line}：它像统计表的一部分。请每对柱子输出一行，最后输出总数，例如 \`A->B:1\` 和 \`SUM:7\`。`,
    tableHasMorePegs: (pegs) => `表中的柱子比题目里的多。请用 ${pegs} 指定柱子数量。`,
    answers: {
      size: (disks) => `${disks} 个圆盘`,
      start: (peg) => `从 ${peg} 出发`,
      goal: (peg) => `我的目标是 ${peg}`,
      pegs: (pegs) => `${pegs} 根柱子`,
      variants: { classic: "经典规则", cyclic: "循环规则：A → B → C → A", adjacent: "只能移到相邻的柱子" },
      severalRuns: "是，有多次运行",
      oneRun: "不是，只有一次",
      encodings: { gbk: "GBK（中文 Windows）", "utf-16le": "UTF-16 小端", "utf-16be": "UTF-16 大端" },
    },
  },
);

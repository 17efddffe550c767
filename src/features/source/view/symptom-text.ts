// What goes wrong when a program runs.

import type { Crash, SyntaxFault } from "../../../evaluator/parse/problem.js";
import { plural, translated } from "../../../platform/language/language.js";
import type { Claim } from "../report.js";

export const symptomText = translated(
  {
    withDisks: (disks: number) => `With **${plural(disks, "disk")}**:`,
    illegal: (step: number, move: string) => `Move ${step}, ${move}, breaks a rule.`,
    unfinished: (moves: bigint, to: string, fewest: bigint) =>
      `It stops after ${plural(moves, "move")}, and the tower is not on ${to}.${moves === fewest ? "" : ` That takes ${fewest}.`}`,
    otherPeg: (end: string, to: string) => `The tower ends on ${end}, not on ${to}.`,
    tooMany: (moves: bigint, fewest: bigint) => `It takes ${moves} moves, where ${fewest} would do.`,
    notAMove: (step: number) =>
      `Move ${step} does not take one disk from the top of a list to the top of another. It leaves:`,
    claims: {
      disk: (printed: string, truth: string) => `It prints ${printed}, but the disk that moves is ${truth}.`,
      step: (printed, truth) => `It prints ${printed}, but that is step ${truth}.`,
      total: (printed, truth) => `It prints ${printed}, but the total is ${truth}.`,
      state: (printed) => `It prints ${printed}, which does not match its moves.`,
    } as Record<Claim, (printed: string, truth: string) => string>,
    total: (printed: string, truth: bigint) => `It gives ${printed}, but the fewest moves are \`${truth}\`.`,
    afterInput: (disks: number) => `This is as a second input, after ${disks}. On its own it is right.`,
    tooSlow: (disks: number) =>
      `It makes every move to count it, so each disk doubles its work. The exercise goes up to ${disks} disks, which would take it years.`,
    repeats: (call: string) => `${call} leads to the very same call again, so the recursion never ends.`,
    deepens: (call: string) => `The calls go on through ${call} and never reach a base case.`,
    goesDeeper: "The calls go deeper and deeper, and never come back.",
    loops: (line: number) => `The loop at line ${line} goes round and round, and does not end.`,
    at: (line: number, what: string) => `On line ${line}: ${what}`,
    during: (call: string) => `That is in the call ${call}.`,
    unknown: (name: string) => `${name} is not defined.`,
    misspelt: (name: string, meant: string) => `${name} is not defined; did you mean ${meant}?`,
    outOfReach: (name: string, line: number) =>
      `${name} is not defined here. Line ${line} defines it, but too late or out of reach.`,
    syntax: {
      "full-width": (token: string) =>
        `${token} is a full-width character, from a Chinese keyboard. Code needs the English one.`,
      missing: (token) => `${token} is missing.`,
      unexpected: (token) => `${token} does not belong here.`,
      unclosed: (token) => `${token} is never closed.`,
      indentation: () => "the indentation does not match the lines around it.",
    } as Partial<Record<SyntaxFault, (token: string) => string>>,
    crashes: {
      empty: "it takes a disk from a list that is empty.",
      null: "it follows a null pointer.",
      index: "an index is out of range.",
      key: "it looks up a key that is not there.",
      unset: "it uses a variable that has no value yet.",
      division: "it divides by zero.",
      type: "a value has the wrong type, such as text where a number is needed.",
      arguments: "a call has the wrong number of arguments.",
      "no-return": "it uses the result of a call that returned nothing.",
      constant: "it assigns to a constant.",
      static: "a static method uses something that belongs to an object.",
      freed: "it uses memory that has been freed.",
      raised: "the program raises an error of its own.",
    } as Record<Crash, string>,
    culprit: (name: string) => `Look at ${name}.`,
  },
  {
    withDisks: (disks) => `**${disks} 个圆盘**时：`,
    illegal: (step, move) => `第 ${step} 步 ${move} 违反了规则。`,
    unfinished: (moves, to, fewest) =>
      `程序走了 ${moves} 步就结束了，塔还不在 ${to} 上。${moves === fewest ? "" : `移完需要 ${fewest} 步。`}`,
    otherPeg: (end, to) => `塔最后在 ${end} 上，而不是 ${to}。`,
    tooMany: (moves, fewest) => `程序用了 ${moves} 步，其实 ${fewest} 步就够了。`,
    notAMove: (step) => `第 ${step} 步不是把一个列表顶端的圆盘移到另一个列表的顶端。结果是：`,
    claims: {
      disk: (printed, truth) => `程序输出 ${printed}，但实际移动的是 ${truth} 号盘。`,
      step: (printed, truth) => `程序输出 ${printed}，但这是第 ${truth} 步。`,
      total: (printed, truth) => `程序输出 ${printed}，但总步数是 ${truth}。`,
      state: (printed) => `程序输出 ${printed}，与它的移动对不上。`,
    },
    total: (printed, truth) => `程序给出 ${printed}，但最少步数是 \`${truth}\`。`,
    afterInput: (disks) => `这是先输入 ${disks} 之后的第二组数据；单独输入时结果是对的。`,
    tooSlow: (disks) =>
      `程序靠逐步模拟来计数，每多一个圆盘，耗时就翻一倍。题目最多有 ${disks} 个圆盘，那要算上好多年。`,
    repeats: (call) => `${call} 又引出了一模一样的调用，所以递归永远不会结束。`,
    deepens: (call) => `调用经过 ${call} 还在继续深入，永远到不了递归出口。`,
    goesDeeper: "调用越来越深，始终没有返回。",
    loops: (line) => `第 ${line} 行的循环一直在转，停不下来。`,
    at: (line, what) => `第 ${line} 行：${what}`,
    during: (call) => `这发生在调用 ${call} 中。`,
    unknown: (name) => `${name} 没有定义。`,
    misspelt: (name, meant) => `${name} 没有定义；你是不是想写 ${meant}？`,
    outOfReach: (name, line) =>
      `${name} 在这里还没有定义。第 ${line} 行定义了它，但太晚了，或者不在同一个作用域。`,
    syntax: {
      "full-width": (token) => `${token} 是中文输入法打出的全角字符，代码里要用英文半角的。`,
      missing: (token) => `缺少 ${token}。`,
      unexpected: (token) => `这里不该有 ${token}。`,
      unclosed: (token) => `${token} 没有闭合。`,
      indentation: () => "缩进与上下文对不齐。",
    },
    crashes: {
      empty: "从空列表里取圆盘。",
      null: "访问了空指针。",
      index: "下标越界。",
      key: "查找的键不存在。",
      unset: "使用了还没有赋值的变量。",
      division: "除以零。",
      type: "值的类型不对，比如该用数字的地方用了字符串。",
      arguments: "调用时参数个数不对。",
      "no-return": "使用了函数的返回值，但那次调用没有返回任何值。",
      constant: "给常量赋值。",
      static: "静态方法里使用了非静态的成员。",
      freed: "使用了已释放的内存。",
      raised: "程序自己抛出了错误。",
    },
    culprit: (name) => `请检查 ${name}。`,
  },
);

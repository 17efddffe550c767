// What a program printed that its moves contradict, and the usual causes.
import { translated } from "../../platform/language/language.js";

export const mismatchText = translated(
  {
    disk: (line: string, printed: string, actual: string) =>
      `In ${line}, the disk that moves is ${actual}, not ${printed}.`,
    step: (line: string, printed: string, actual: string) =>
      `In ${line}, the step number should be ${actual}, not ${printed}.`,
    total: (line: string, printed: string, actual: string) =>
      `In ${line}, the total is ${printed}, but there are ${actual} moves.`,
    state: (line: string, printed: string, actual: string) =>
      `I read the state that begins at ${line}, as:\n${printed}\nIt should be:\n${actual}`,
    see: (line: string) => `See ${line}.`,
    stateCauses: {
      "left-behind":
        "The disk that moved is still on its old peg too. Take it off there: in a linked list, set the new top's `next` to null.",
      "before-move": "The towers are printed before the disk is moved. Move it first, then print.",
      "upside-down":
        "The tower seems to be built upside down, with the largest disk on top. Put the disks on from n down to 1.",
      unchanged:
        "The towers never change. Most likely the move is only printed, or is made on a copy of the towers.",
      missing:
        "Only every other move is followed by the towers. Print them in the base case and between the two calls.",
    },
    counterCauses: {
      stuck:
        "The number never changes. Most likely the counter is local to each call, or is never increased. Share one counter among all calls, as with `static`.",
      local:
        "Most likely each call has its own copy of the counter. Share one among all calls, or return the count and add it up.",
      "not-reset": "The counter goes on from the run before. Reset it before each run.",
      missing: "Only every other move has its number. Print it in the base case and between the two calls.",
      "in-every-call":
        "The total is printed from inside the recursion. Print it once, after the outermost call returns.",
    },
  },
  {
    disk: (line, printed, actual) => `${line} 中，实际移动的是 ${actual} 号盘，不是 ${printed} 号。`,
    step: (line, printed, actual) => `${line} 中，步骤编号应该是 ${actual}，不是 ${printed}。`,
    total: (line, printed, actual) => `${line} 中的总步数是 ${printed}，但实际有 ${actual} 步。`,
    state: (line, printed, actual) => `从${line} 开始的局面，我读到的是：\n${printed}\n应该是：\n${actual}`,
    see: (line) => `见${line}。`,
    stateCauses: {
      "left-behind": "移走的圆盘还留在原来的柱子上。请把它从那里取下：如果用链表，要把新塔顶的 `next` 置空。",
      "before-move": "局面是在移动圆盘之前输出的。应先移动，再输出。",
      "upside-down": "塔似乎建反了，最大的盘在最上面。请按从 n 到 1 的顺序放盘。",
      unchanged: "局面始终没有变化。很可能只输出了移动而没有真正移动圆盘，或者移动的是塔的副本。",
      missing: "只有一半的移动后面输出了局面。递归出口和两次调用之间都要输出。",
    },
    counterCauses: {
      stuck:
        "这个数字始终不变。很可能计数器是每次调用的局部变量，或者从未自增。请让所有调用共用一个计数器，比如用 `static`。",
      local: "很可能每次调用都有一份自己的计数器。请让所有调用共用一个，或者返回步数再相加。",
      "not-reset": "计数器接着上一次运行继续累加了。每次运行前请先清零。",
      missing: "只有一半的移动带有编号。递归出口和两次调用之间都要输出编号。",
      "in-every-call": "总步数是在递归内部输出的。应在最外层调用返回之后只输出一次。",
    },
  },
);

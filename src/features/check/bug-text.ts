// Each known bug, and its fix.
import { translated } from "../../platform/language/language.js";

/** The right calls, written in the order of parameters that is being shown. */
interface Fixes {
  readonly first: string;
  readonly second: string;
}

const MOVE = "`source --> target`";

export const bugText = translated(
  {
    signature: (signature: string) => `If your function is ${signature}:`,
    otherOrder: (parameters: string) => `Mine is (n, ${parameters})`,
    roles: {
      "first-call":
        "The first recursive call must move the smaller disks from the source to the spare, out of the way.",
      "second-call": "The second recursive call must bring the smaller disks from the spare to the target.",
    },
    change: (passed: string, fix: string) => `${passed} should be ${fix}.`,
    prints: {
      "wrong-print": (printed: string) =>
        `The calls are right, but the move is printed as ${printed}. Print ${MOVE}.`,
      "wrong-middle-print": (printed: string) =>
        `The move between the two calls is printed as ${printed}. Print ${MOVE}.`,
      "wrong-base-print": (printed: string) => `The base case prints ${printed}. Print ${MOVE}.`,
    },
    structures: {
      "no-spare":
        "The spare peg is never used: both calls pass the pegs on unchanged, or the print has fixed letters.",
      "calls-swapped": "The two recursive calls are in the wrong order.",
      "no-first-call": "The first recursive call is missing, so the smaller disks are still in the way.",
      "no-second-call": "The second recursive call is missing, so the smaller disks never come back.",
      "parks-smallest":
        "It parks the smallest disk and recurses on the larger ones, but the parked disk blocks its peg.",
    },
    method:
      "Move the smaller disks from the source to the spare, then the largest to the target, then the smaller ones from the spare to the target.",
    methodInCode: ({ first, second }: Fixes) => `Call ${first}, print ${MOVE}, then call ${second}.`,
    others: {
      "wrong-goal":
        "In a recursive program, the outermost call has the target and the spare swapped: check it against the order of the parameters. In an iterative one, the parity is wrong: the smallest disk first goes to the target when n is odd, and to the spare when n is even.",
      "print-first":
        "The move is printed before both recursive calls. The largest disk is free only after the first call, so print between the two.",
      "print-last":
        "The move is printed after both recursive calls. The largest disk must be in place before the second call, so print between the two.",
      "silent-base":
        "The base case returns at n == 1 without printing, so the smallest disk never moves. Print the move there, or stop at n == 0.",
      "late-base":
        "The base case comes one level too late: a call with n == 0 prints a move. At n == 0, return without printing.",
      "base-falls-through":
        "The base case prints its move and then carries on, so the smallest disk moves twice. Add `return`, or put the rest under `else`.",
      "no-print": `Only the base case prints. The larger disk's move between the two calls is missing: print ${MOVE} there.`,
    },
  },
  {
    signature: (signature) => `如果你的函数是 ${signature}（source 起始柱，spare 辅助柱，target 目标柱）：`,
    otherOrder: (parameters) => `我的参数顺序是 (n, ${parameters})`,
    roles: {
      "first-call": "第一次递归调用应该把较小的圆盘从起始柱移到辅助柱，给大盘让路。",
      "second-call": "第二次递归调用应该把较小的圆盘从辅助柱移到目标柱。",
    },
    change: (passed, fix) => `${passed} 应改为 ${fix}。`,
    prints: {
      "wrong-print": (printed) => `递归调用是对的，但输出写成了 ${printed}。应输出 ${MOVE}。`,
      "wrong-middle-print": (printed) => `两次调用之间的输出写成了 ${printed}。应输出 ${MOVE}。`,
      "wrong-base-print": (printed) => `递归出口输出的是 ${printed}。应输出 ${MOVE}。`,
    },
    structures: {
      "no-spare": "辅助柱从未被用到：两次调用都没有交换柱子参数，或者输出里写死了字母。",
      "calls-swapped": "两次递归调用的顺序反了。",
      "no-first-call": "缺少第一次递归调用，较小的圆盘还挡在上面。",
      "no-second-call": "缺少第二次递归调用，较小的圆盘没有被放回来。",
      "parks-smallest": "程序先把最小的盘放到一边，再对较大的盘递归，可它会挡住那根柱子。",
    },
    method: "应先把较小的圆盘从起始柱移到辅助柱，再把最大的移到目标柱，最后把较小的从辅助柱移到目标柱。",
    methodInCode: ({ first, second }) => `先调用 ${first}，再输出 ${MOVE}，最后调用 ${second}。`,
    others: {
      "wrong-goal":
        "如果是递归程序：最外层调用把目标柱和辅助柱写反了，请对照形参的顺序检查。如果是迭代程序：奇偶性弄错了，n 为奇数时最小的盘先去目标柱，n 为偶数时先去辅助柱。",
      "print-first":
        "输出写在了两次递归调用之前。第一次调用结束后最大的盘才能移动，所以要在两次调用之间输出。",
      "print-last":
        "输出写在了两次递归调用之后。第二次调用之前最大的盘必须已经到位，所以要在两次调用之间输出。",
      "silent-base":
        "递归出口在 n == 1 时没有输出就返回了，所以最小的盘从未移动。请在那里输出这一步，或改为在 n == 0 时返回。",
      "late-base": "递归出口晚了一层：n == 0 的调用也输出了一步。n == 0 时应直接返回，不要输出。",
      "base-falls-through":
        "递归出口输出之后还在继续执行，所以最小的盘移动了两次。请加上 `return`，或把其余部分放进 `else`。",
      "no-print": `只有递归出口在输出，两次调用之间较大圆盘的那一步漏掉了。请在那里输出 ${MOVE}。`,
    },
  },
);

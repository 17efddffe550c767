import {
  type Choose,
  pick,
  plural,
  type Translated,
  translated,
} from "../../../platform/language/language.js";
import { codeBlock } from "../../../platform/message/message.js";
import { ordinal } from "../text.js";

const code = (texts: readonly string[], between: string): string =>
  texts.map((it) => `\`${it}\``).join(between);
const nth = (time: number | undefined): string => (time ? ` for the ${ordinal(time)} time` : "");

const listingText = translated(
  {
    begun: (call: string, time: number | undefined) => `\`${call}\` has just begun${nth(time)}.`,
    returned: (call: string, time: number | undefined) => `\`${call}\` has just returned${nth(time)}.`,
    output: {
      ask: "What does this print?",
      askLines: "What does this print, in order?",
      values: (returns: string[]) =>
        `Each call waits for its inner call's value, so the values come back from the base case up: ${code(returns, ", ")}.`,
      prints: (prints: [string, string][]) =>
        `A call waits until its inner call is over, and then goes on. In order: ${prints.map(([call, text]) => `\`${call}\` prints ${text}`).join(", ")}.`,
      slips: {
        baseValue:
          "takes the base case's value for the final one. It goes only to its caller, which has more to do.",
        innerValue: "is the inner call's value. The outermost call has yet to do its own part.",
        sameOrder: "puts each call's letter first. Here it is added after what the inner call returns.",
        ownPartOnly:
          "puts the argument in place of the inner call, which stands for the value that it returns.",
        wrongBaseValue: "starts from the wrong value. Read what the base case returns.",
        exitsEarly: "stops one call too soon. The calls go on until the test is true.",
        basePrints: "lets the base case print. It returns before it gets that far.",
        endsAtBase: "ends everything at the base case. Its return ends one call, and the callers go on.",
        printsFirst: "prints as the calls are made. A `print` below a call waits until that call is over.",
        printsLast: "keeps every `print` for the way back. One above a call runs before that call.",
        sharedVariable: "gives all calls one `n`. Each has its own, which an inner call cannot change.",
        firstCallOnly: "forgets the second call, which is made once the first has returned.",
        outerCallOnly: "follows only the outermost call. Each inner call runs the whole function again.",
      },
    },
    stack: {
      ask: (moment: string) => `${moment} Which calls are on the stack now, oldest first?`,
      why: (top: string, waiting: string[]) =>
        `A call is on the stack from when it begins until it returns. \`${top}\` is running, and ${code(waiting, ", ")} ${waiting.length > 1 ? "are" : "is"} waiting for it.`,
      slips: {
        neverLeaves: "lists every call so far. One that has returned is gone.",
        stillThere: "keeps the call that has just returned. Returning takes it off the stack.",
        oldestLeaves: "takes the oldest call off first, as in a queue. The newest leaves first.",
        replacesCaller: "lets a call replace its caller, like a turn of a loop. The caller stays, and waits.",
        sharedVariable: "gives all calls the same arguments. Each keeps its own.",
        notYetMade: "has calls that have not been made yet.",
      },
    },
    resume: {
      ask: (moment: string) => `${moment} Which call does the next piece of work, and on which line (L)?`,
      why: (finished: string[], call: string, line: number, usesValue: boolean) =>
        `A return goes back to the caller, just where it left off.${finished.length > 0 ? ` Nothing is left to do in ${code(finished, " or ")}, so ${finished.length > 1 ? "they return" : "that returns"} too.` : ""} \`${call}\` ${usesValue ? "takes the value and goes on with" : "goes on with"} line ${line}.`,
      slips: {
        restarts: "starts the caller again from the top. It goes on from where it made the call.",
        sharedVariable: "keeps the inner call's arguments. That call is over, and the caller has its own.",
        loops: "takes `return` for a jump to the top, as in a loop. That call is over.",
        outermost: "jumps straight to the outermost call. A return goes back one call at a time.",
        endsAll: "lets one `return` end the whole recursion. It ends only its own call.",
      },
    },
    missing: {
      ask: (output: string) =>
        `This should print \`${output}\`${output.includes(" ") ? ", a line each" : ""}. Which line is missing?`,
      base: "This is the base case: it catches the smallest problem and returns, so that the calls end.",
      step: "This is the recursive step: it hands on a smaller problem, which brings the base case nearer.",
      endings: {
        finishes: (output: string) => (output ? ` It prints \`${output}\`.` : " It prints nothing."),
        endless: () => " The calls never end.",
        fails: () => " It stops with an error.",
      },
      slips: {
        exitsEarly: "stops one call too soon.",
        exitsLate: "does not stop at 0.",
        exitsAtOnce: "says when to go on, where it must say when to stop.",
        neverExits: "finds the base case but does not return.",
        wrongBaseValue: "gives the other calls the wrong value to build on.",
        noBaseValue: "gives the caller no value.",
        sameSize: "hands on a problem that is no smaller.",
        grows: "moves away from the base case.",
        skips: "skips a size.",
        stepsByOne: "goes down by one, where this call takes a larger step.",
        subtracts: "subtracts where it must divide.",
        keepsOrder: "hands the arguments on in the same order, where they must change places.",
        noCall: "uses the smaller argument, but makes no call with it.",
        printsInstead: "prints the smaller argument, but makes no call with it.",
        noReturn: "works out the value but does not return it.",
        noOwnPart: "passes on one inner value and adds nothing to it.",
      },
    },
    recurrence: {
      askLines: "T(n) is the number of lines that `f(n)` prints. Which recurrence fits for n ≥ 2?",
      askCalls:
        "T(n) is the number of calls in all when `f(n)` is run, counting that one. Which recurrence fits for n ≥ 2?",
      why: (calls: string[], lines: number | string | undefined) =>
        `\`f(n)\` ${lines === undefined ? "is 1 call" : `prints ${plural(lines, "line")}`} itself, and calls ${code(calls, ", ")}. Every inner call adds its own T.`,
      slips: {
        valueForWork:
          "follows the value that is returned, not the calls. Arithmetic on a result makes no further call.",
        loopOnce: "counts the `print` in the loop once. It runs at every turn.",
        oneCall: "counts only one inner call. Every call that is made does its work in full.",
        noOwnWork: "leaves out what `f(n)` adds itself.",
        callAsOne: "counts an inner call as 1. It stands for all that happens inside it.",
        alwaysOneLess: "assumes that n always goes down by 1. Read the arguments.",
        alwaysTwoCalls: "doubles, as the Tower of Hanoi does. Here there is only one inner call.",
        nForOne: "takes `n` for the amount of work. A statement runs once, however large n is.",
      },
    },
  },
  {
    begun: (call, time) => `\`${call}\` 刚刚${time ? `第 ${time} 次` : ""}开始执行。`,
    returned: (call, time) => `\`${call}\` 刚刚${time ? `第 ${time} 次` : ""}返回。`,
    output: {
      ask: "这段程序输出什么？",
      askLines: "这段程序依次输出什么？",
      values: (returns) =>
        `每个调用都要等内层调用的返回值，所以结果从递归出口逐层传回：${code(returns, "，")}。`,
      prints: (prints) =>
        `每个调用都要等内层调用结束，才接着往下执行。依次是：${prints.map(([call, text]) => `\`${call}\` 输出 ${text}`).join("，")}。`,
      slips: {
        baseValue: "把递归出口的返回值当成了最终结果。它只是交给上一层，上一层还要接着算。",
        innerValue: "是内层调用的返回值。最外层的调用还没有做它自己的那一步。",
        sameOrder: "把每一层的字母放在了前面。这里是把它接在内层返回值的后面。",
        ownPartOnly: "把内层调用当成了它的参数。它代表的是整个调用的返回值。",
        wrongBaseValue: "用错了起始值。看清递归出口返回的是什么。",
        exitsEarly: "少递归了一层。条件成立之前，调用不会停。",
        basePrints: "以为到了递归出口也会输出。其实还没执行到那里就返回了。",
        endsAtBase: "以为到了递归出口就全部结束。返回只结束当前这次调用，外层还要继续。",
        printsFirst: "按调用的先后输出了。写在调用下面的 `print` 要等那次调用结束才执行。",
        printsLast: "以为都在返回的路上才输出。写在调用上面的 `print` 会先执行。",
        sharedVariable: "以为所有调用共用一个 `n`。每次调用都有自己的 `n`，内层改不了它。",
        firstCallOnly: "漏掉了第二次递归调用。第一次返回之后就轮到它。",
        outerCallOnly: "只看了最外层的调用。每个内层调用都会把整个函数再执行一遍。",
      },
    },
    stack: {
      ask: (moment) => `${moment}此时调用栈里有哪些调用（从栈底到栈顶）？`,
      why: (top, waiting) =>
        `一个调用从开始到返回，一直留在栈里。\`${top}\` 正在执行，${code(waiting, "、")} 在等它返回。`,
      slips: {
        neverLeaves: "列出了到目前为止的所有调用。已经返回的调用不在栈里。",
        stillThere: "留下了刚返回的调用。它一返回就出栈了。",
        oldestLeaves: "让最早的调用先离开，那是队列。栈是后进先出。",
        replacesCaller: "以为新调用会取代上一层，就像循环那样。上一层还留在栈里等着。",
        sharedVariable: "以为所有调用共用一份参数。每次调用都保存着自己的参数。",
        notYetMade: "把还没发生的调用也算了进去。",
      },
    },
    resume: {
      ask: (moment) => `${moment}接下来由哪个调用继续执行，在第几行（L 表示行号）？`,
      why: (finished, call, line, usesValue) =>
        `返回就是回到上一层，从刚才暂停的地方继续。${finished.length > 0 ? `${code(finished, "、")} 已经没有语句可执行，也跟着返回。` : ""}\`${call}\` ${usesValue ? "拿到返回值，接着算" : "接着执行"}第 ${line} 行。`,
      slips: {
        restarts: "以为上一层会从头再来。它是从发出调用的地方继续。",
        sharedVariable: "沿用了内层调用的参数。那次调用已经结束，上一层有自己的参数。",
        loops: "把 `return` 当成了像循环那样跳回开头。那次调用已经结束了。",
        outermost: "直接跳回了最外层的调用。返回是一层一层进行的。",
        endsAll: "以为一个 `return` 会结束整个递归。它只结束自己所在的那次调用。",
      },
    },
    missing: {
      ask: (output) =>
        `这段程序应该${output.includes(" ") ? "逐行" : ""}输出 \`${output}\`。横线处该填哪一行？`,
      base: "这一行是递归出口：遇到最小的问题就直接返回，递归才停得下来。",
      step: "这一行是递归调用：把规模更小的问题交给下一层，一步步靠近递归出口。",
      endings: {
        finishes: (output) => (output ? `结果输出 \`${output}\`。` : "结果什么也不输出。"),
        endless: () => "结果递归停不下来。",
        fails: () => "结果程序报错。",
      },
      slips: {
        exitsEarly: "早停了一层。",
        exitsLate: "到 0 时没有停下。",
        exitsAtOnce: "把停止的条件写成了继续的条件。",
        neverExits: "判断出了递归出口，却没有返回。",
        wrongBaseValue: "给外层的起始值不对。",
        noBaseValue: "没有把值返回给上一层。",
        sameSize: "没有缩小问题的规模。",
        grows: "离递归出口越来越远。",
        skips: "跳过了一层。",
        stepsByOne: "只缩小了 1，这次调用应该缩小得更多。",
        subtracts: "把整除写成了减法。",
        keepsOrder: "没有交换两个参数的位置。",
        noCall: "只用了缩小后的参数，没有递归调用。",
        printsInstead: "只输出了缩小后的参数，没有递归调用。",
        noReturn: "算出了值，却没有返回。",
        noOwnPart: "只把一个内层的结果原样返回，漏了其余的部分。",
      },
    },
    recurrence: {
      askLines: "设 T(n) 是 `f(n)` 输出的行数。n ≥ 2 时，哪个递推式成立？",
      askCalls: "设 T(n) 是执行 `f(n)` 时的调用总次数（包括它自己）。n ≥ 2 时，哪个递推式成立？",
      why: (calls, lines) =>
        `\`f(n)\` 自己${lines === undefined ? "算 1 次调用" : `输出 ${lines} 行`}，还调用了 ${code(calls, "、")}，每个内层调用都要加上它的 T。`,
      slips: {
        valueForWork: "算的是返回值，而不是调用次数。对返回值做运算，并不会多出调用。",
        loopOnce: "把循环里的 `print` 只算了一次。每循环一轮它都要执行。",
        oneCall: "只算了一个内层调用。每个调用都要完整地执行一遍。",
        noOwnWork: "漏掉了 `f(n)` 自己的那一份。",
        callAsOne: "把内层调用只算作 1。它里面发生的一切都要算上。",
        alwaysOneLess: "以为 n 每次都减 1。看清调用的参数。",
        alwaysTwoCalls: "照搬了汉诺塔的两倍。这里只有一个内层调用。",
        nForOne: "把 `n` 当成了工作量。不管 n 多大，一条语句都只执行一次。",
      },
    },
  },
);

export function words(choose: Choose<(typeof listingText)["en"]>): Translated {
  return pick(listingText, choose);
}

export function listing(lines: readonly string[]): string {
  return `\n${codeBlock(lines.join("\n"), "python")}`;
}

export function numbered(lines: readonly string[]): string[] {
  return lines.map((line, place) => `${place + 1} ${line}`);
}

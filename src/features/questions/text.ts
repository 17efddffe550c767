import { SIGNATURE } from "../../hanoi/calls.js";
import { plural, translated } from "../../platform/language/language.js";

/** Up to the twentieth. */
export function ordinal(place: number): string {
  return ["first", "second", "third"][place - 1] ?? `${place}th`;
}

/** `1 + 2 + … + 16` */
function doublings(terms: number): string {
  const powers = Array.from({ length: terms }, (_, power) => 2 ** power);
  return (terms > 4 ? [1, 2, "…", powers.at(-1)] : powers).join(" + ");
}

export const questionText = translated(
  {
    topics: {
      recursion: "All recursion topics",
      puzzle: "All puzzle topics",
      output: "What does it print",
      stack: "The call stack",
      return: "After a return",
      missing: "The missing line",
      recurrence: "Which recurrence",
      call: "Call arguments",
      depth: "Calls and depth",
      bug: "Spot the bug",
      moves: "Fewest moves",
      next: "The next move",
      disk: "Which disk moves",
      towers: "Towers after a step",
      step: "Which step is this",
      pair: "Pair counts",
      illegal: "The illegal move",
    },
    tutorTopic: "From your tutor",
    levels: { easy: "easy", medium: "medium", hard: "hard" },
    topicOption: "Ask about this topic, or group of topics, only",
    levelOption: "How hard the questions are",
    typeAnswer: "Type my answer…",
    yourAnswer: "Your answer",
    notANumber: (typed: string) =>
      `The answer is a whole number such as \`1023\`, not ${typed}. That did not count: try again.`,
    workItOut: "That repeats the question: work out the number itself. That did not count: try again.",
    right: "✅ **Right!**",
    wrong: (given: string) => `❌ **Not quite.** You answered ${given}.`,
    nextQuestion: "Next question",
    solution: (answer: string) => `Answer: ${answer}`,
    misconception: (choice: string, why: string) => `**A common slip:** ${choice} ${why}`,
    moves: {
      fewest: (n: number) => `What is the fewest number of moves for a tower of ${n} disks?`,
      oneMore: (n: number, before: number) =>
        `A tower of ${plural(n - 1, "disk")} takes ${plural(before, "move")}. How many does a tower of ${n} take?`,
      howTall: (total: number) => `The shortest solution takes ${total} moves. How many disks are there?`,
      formula: (n: number) => `A tower of ${n} disks takes 2^${n} − 1 moves. What is that number?`,
      why: (n: number, before: number, total: number) =>
        `For ${n} disks, move the top ${plural(n - 1, "disk")} aside (${plural(before, "move")}), the largest across (1), and the others back on top (${before} again): 2 × ${before} + 1 = ${total} = 2^${n} − 1.`,
    },
    next: (goal: string) =>
      `Every disk has to reach ${goal} in as few moves as possible. What is the next move?`,
    disk: {
      ask: (disks: number, step: number) =>
        `In the shortest solution for ${disks} disks, which disk moves at step ${step}? Disk 1 is the smallest.`,
      why: (step: number, odd: number, disk: number) =>
        `Disk d first moves at step 2^(d−1), and then at every odd multiple of that. ${step} = ${odd} × 2^${disk - 1}, so it is disk ${disk}.`,
    },
    towers: (disks: number, from: string, to: string, step: number) =>
      `In the shortest solution for ${disks} disks from ${from} to ${to}, what are the towers after step ${step}? They are written [A] [B] [C], each bottom to top.`,
    step: (disks: number, from: string, to: string) =>
      `This is the shortest solution for ${disks} disks from ${from} to ${to}. How many moves have been made?`,
    bits: {
      disk: (disk: number, from: string, spare: string, to: string, steps: number) => {
        const rest =
          steps > 0
            ? ` The smaller ones go on from ${spare} to ${to}.`
            : ` The smaller ones are going from ${from} to ${spare}.`;
        return `**Disk ${disk}**, ${from} to ${to}: ${steps > 0 ? `done, +${steps}` : "not yet"}.${disk > 1 ? rest : ""}`;
      },
      why: (step: number, disks: string[]) =>
        `Work down from the largest disk. Parking the smaller disks on the spare peg and then moving disk d takes 2^(d−1) steps.\n${disks.join("\n")}\nTogether: ${plural(step, "step")}.`,
    },
    pair: {
      ask: (disks: number, from: string, to: string, pair: string) =>
        `In the shortest solution for ${disks} disks from ${from} to ${to}, how many moves are ${pair}?`,
      why: (
        n: number,
        from: string,
        spare: string,
        to: string,
        first: number,
        own: number,
        second: number,
        sum: number,
      ) =>
        `Count them in each part. Moving ${plural(n - 1, "disk")} from ${from} to ${spare}: ${first}. Disk ${n} from ${from} to ${to}: ${own}. Moving ${plural(n - 1, "disk")} from ${spare} to ${to}: ${second}. So ${first} + ${own} + ${second} = ${sum}.`,
    },
    illegal: {
      ask: (disks: number, peg: string, list: string) =>
        `${disks} disks start on ${peg}. Which is the first move that breaks a rule?\n\`\`\`\n${list}\n\`\`\``,
      why: (step: number, move: string, breach: string) => `Move ${step} is ${move}. ${breach}`,
    },
    call: {
      ask: (call: string, turns: number[]) =>
        `\`${SIGNATURE}\` calls itself twice: to move the smaller disks aside, and to bring them back. Start at \`${call}\` and go into ${turns.map((turn) => `its ${turn ? "second" : "first"} call`).join(", then into ")}. Which call are you in?`,
      why: (caller: string, turn: number, call: string) =>
        `The ${turn ? "second" : "first"} call of \`${caller}\` moves the smaller disks ${turn ? "from its spare to its target" : "from its source to its spare"}: \`${call}\`.`,
    },
    bug: {
      ask: (source: string, spare: string, target: string, listing: string) =>
        `This should print the moves that take n disks from \`${source}\` to \`${target}\`, by way of \`${spare}\`. Which line of its body is wrong?\n\`\`\`\n${listing}\n\`\`\``,
      why: (line: number, right: string, job: string) => `Line ${line} should be \`${right}\`. ${job}`,
      jobs: (source: string, spare: string, target: string) => [
        "This exit moves nothing, so it must be taken only when no disk is left.",
        `It moves the n−1 smaller disks aside, from \`${source}\` to \`${spare}\`.`,
        `The largest disk goes straight from \`${source}\` to \`${target}\`.`,
        `It puts the n−1 smaller disks back on top, from \`${spare}\` to \`${target}\`.`,
      ],
    },
    tree: {
      calls: (n: number, base: number) =>
        `\`hanoi\` calls itself twice, except when n = ${base}. How many calls does n = ${n} make in all, counting the first?`,
      whyCalls: (n: number, base: number, depth: number, calls: number) =>
        `From n = ${n} down to ${base} there are ${depth} levels, each with twice the calls of the one above: ${doublings(depth)} = 2^${depth} − 1 = ${calls}.`,
      depth: (n: number, base: number) =>
        `\`hanoi\` calls itself twice, except when n = ${base}. For n = ${n}, how many calls are on the stack at its deepest, counting the first?`,
      whyDepth: (n: number, base: number, depth: number) =>
        `A call returns before its sibling starts, so the stack holds one call for each n from ${n} down to ${base}: ${depth}.`,
      ofSize: (n: number, size: number) =>
        `\`hanoi\` calls itself twice, with n − 1. Starting from n = ${n}, how many calls have n = ${size}?`,
      whySize: (n: number, size: number, calls: number) =>
        `The calls double at each level, and n = ${size} is ${plural(n - size, "level")} below n = ${n}: 2^${n - size} = ${calls}.`,
    },
    deeper: {
      oneDisk: (disks: number, disk: number) =>
        `In the shortest solution for ${disks} disks, how many times does disk ${disk} move? Disk 1 is the smallest.`,
      whyOneDisk: (disks: number, disk: number, times: number) =>
        `Each call with n = ${disk} moves disk ${disk} once. The calls double at each level below n = ${disks}: 2^(${disks}−${disk}) = ${times}.`,
      when: (disk: number, time: number) =>
        `In the shortest solution for a tall tower, at which step does disk ${disk} move for the ${ordinal(time)} time? Disk 1 is the smallest.`,
      whyWhen: (disk: number, time: number, first: number, step: number) =>
        `A call with n = ${disk} makes ${plural(2 * first - 1, "move")}, and disk ${disk}'s is the middle one: step ${first}. One larger disk moves between two such calls, so they come every ${2 * first} steps: ${first} + ${time - 1} × ${2 * first} = ${step}.`,
      table: (disks: number, pair: string, rows: string) =>
        `Taking ${disks - 1} disks from A to C makes the moves counted below. How many moves are ${pair} when ${disks} disks go from A to C?\n\`\`\`\n${rows}\n\`\`\``,
      whyTable: (disks: number, first: string, a: number, second: string, b: number, sum: number) =>
        `The smaller disks go from A to B, which is the table with B and C swapped: read ${first}, ${a}. They come back from B to C, with A and B swapped: read ${second}, ${b}.${sum > a + b ? ` Disk ${disks} itself adds 1.` : ""} Together: ${sum}.`,
      begun: (n: number, base: number, disk: number) =>
        `\`hanoi\` calls itself, moves disk n and calls itself again, except when n = ${base}. From n = ${n}, how many calls have begun when disk ${disk} first moves, counting the first?`,
      whyBegun: (n: number, disk: number, open: number, finished: number) =>
        `The stack holds ${plural(open, "call")}, one for each n from ${n} down to ${disk}. The first call with n = ${disk - 1} has come and gone${finished > 1 ? `, which is ${finished} calls with those inside it` : ""}: ${open} + ${finished} = ${open + finished}.`,
    },
  },
  {
    topics: {
      recursion: "递归综合",
      puzzle: "汉诺塔玩法综合",
      output: "程序输出什么",
      stack: "调用栈",
      return: "返回到哪里",
      missing: "补全代码",
      recurrence: "找递推式",
      call: "递归调用的参数",
      depth: "调用次数与深度",
      bug: "找出代码的错",
      moves: "最少步数",
      next: "下一步",
      disk: "移动哪个盘",
      towers: "某一步后的局面",
      step: "这是第几步",
      pair: "两柱之间的移动次数",
      illegal: "找出违规的一步",
    },
    tutorTopic: "老师出的题",
    levels: { easy: "简单", medium: "中等", hard: "困难" },
    topicOption: "只出这个主题（或这一组主题）的题",
    levelOption: "题目难度",
    typeAnswer: "输入答案…",
    yourAnswer: "你的答案",
    notANumber: (typed) => `答案应该是一个整数，例如 \`1023\`，你输入的是 ${typed}。这次不算，请再试一次。`,
    workItOut: "这只是把题目抄了一遍，请算出具体的数。这次不算，请再试一次。",
    right: "✅ **答对了！**",
    wrong: (given) => `❌ **答错了。** 你的答案是 ${given}。`,
    nextQuestion: "下一题",
    solution: (answer) => `答案：${answer}`,
    misconception: (choice, why) => `**常见误区：** ${choice} ${why}`,
    moves: {
      fewest: (n) => `${n} 个圆盘的汉诺塔最少需要多少步？`,
      oneMore: (n, before) => `${n - 1} 个圆盘需要 ${before} 步。${n} 个圆盘需要多少步？`,
      howTall: (total) => `最短解法需要 ${total} 步。一共有多少个圆盘？`,
      formula: (n) => `${n} 个圆盘需要 2^${n} − 1 步。这个数是多少？`,
      why: (n, before, total) =>
        `对于 ${n} 个圆盘：先把 ${n - 1} 个移开（${before} 步），再移最大的（1 步），最后把 ${n - 1} 个放回来（${before} 步）。2 × ${before} + 1 = ${total} = 2^${n} − 1。`,
    },
    next: (goal) => `要用最少的步数把所有圆盘移到 ${goal}，下一步怎么走？`,
    disk: {
      ask: (disks, step) => `在 ${disks} 个圆盘的最短解法中，第 ${step} 步移动的是几号盘？1 号盘最小。`,
      why: (step, odd, disk) =>
        `d 号盘在第 2^(d−1) 步第一次移动，此后每逢步数是 2^(d−1) 的奇数倍就再移动一次。${step} = ${odd} × 2^${disk - 1}，所以是 ${disk} 号盘。`,
    },
    towers: (disks, from, to, step) =>
      `在 ${disks} 个圆盘从 ${from} 到 ${to} 的最短解法中，第 ${step} 步之后是什么局面？写法是 [A] [B] [C]，每根柱子从下到上。`,
    step: (disks, from, to) =>
      `这是 ${disks} 个圆盘从 ${from} 到 ${to} 的最短解法中的一个局面。已经走了多少步？`,
    bits: {
      disk: (disk, from, spare, to, steps) => {
        const rest = steps > 0 ? `较小的盘接着从 ${spare} 去 ${to}。` : `较小的盘正从 ${from} 去 ${spare}。`;
        return `**${disk} 号盘**从 ${from} 到 ${to}：${steps > 0 ? `已完成，+${steps}` : "还没动"}。${disk > 1 ? rest : ""}`;
      },
      why: (step, disks) =>
        `从最大的圆盘往下看。先把较小的盘移到辅助柱、再移动 d 号盘，共需 2^(d−1) 步。\n${disks.join("\n")}\n合计 ${step} 步。`,
    },
    pair: {
      ask: (disks, from, to, pair) =>
        `在 ${disks} 个圆盘从 ${from} 到 ${to} 的最短解法中，${pair} 出现多少次？`,
      why: (n, from, spare, to, first, own, second, sum) =>
        `分三段来数。把 ${n - 1} 个圆盘从 ${from} 移到 ${spare}：${first} 次。${n} 号盘从 ${from} 移到 ${to}：${own} 次。把 ${n - 1} 个圆盘从 ${spare} 移到 ${to}：${second} 次。所以 ${first} + ${own} + ${second} = ${sum}。`,
    },
    illegal: {
      ask: (disks, peg, list) =>
        `${disks} 个圆盘起初都在 ${peg}。最先违反规则的是第几步？\n\`\`\`\n${list}\n\`\`\``,
      why: (step, move, breach) => `第 ${step} 步是 ${move}。${breach}`,
    },
    call: {
      ask: (call, turns) =>
        `\`${SIGNATURE}\` 的后三个参数依次是起始柱、辅助柱和目标柱，它会调用自己两次：先把较小的盘移开，再把它们放回来。从 \`${call}\` 出发，进入${turns.map((turn) => `它的第${turn ? "二" : "一"}次调用`).join("，再进入")}。这时所在的是哪个调用？`,
      why: (caller, turn, call) =>
        `\`${caller}\` 的第${turn ? "二" : "一"}次调用把较小的圆盘${turn ? "从辅助柱移到目标柱" : "从起始柱移到辅助柱"}：\`${call}\`。`,
    },
    bug: {
      ask: (source, spare, target, listing) =>
        `这个函数本应输出把 n 个圆盘从 \`${source}\` 借助 \`${spare}\` 移到 \`${target}\` 的每一步。函数体里哪一行写错了？\n\`\`\`\n${listing}\n\`\`\``,
      why: (line, right, job) => `第 ${line} 行应该是 \`${right}\`。${job}`,
      jobs: (source, spare, target) => [
        "这个出口不移动圆盘，所以只有在没有圆盘时才能返回。",
        `这一行要把较小的 n−1 个圆盘从 \`${source}\` 挪到 \`${spare}\`。`,
        `最大的圆盘要直接从 \`${source}\` 移到 \`${target}\`。`,
        `这一行要把较小的 n−1 个圆盘从 \`${spare}\` 叠回 \`${target}\`。`,
      ],
    },
    tree: {
      calls: (n, base) =>
        `除了 n = ${base} 时，\`hanoi\` 都会调用自己两次。n = ${n} 时一共有多少次调用（包括最初那次）？`,
      whyCalls: (n, base, depth, calls) =>
        `从 n = ${n} 到 ${base} 共 ${depth} 层，每层的调用次数是上一层的两倍：${doublings(depth)} = 2^${depth} − 1 = ${calls}。`,
      depth: (n, base) =>
        `除了 n = ${base} 时，\`hanoi\` 都会调用自己两次。n = ${n} 时，调用栈最深有多少层（包括最初那次）？`,
      whyDepth: (n, base, depth) =>
        `前一个调用返回后，后一个才开始，所以从 ${n} 到 ${base} 的每个 n 在栈里只有一个调用：共 ${depth} 层。`,
      ofSize: (n, size) =>
        `\`hanoi\` 会用 n − 1 调用自己两次。从 n = ${n} 开始，n = ${size} 的调用有多少次？`,
      whySize: (n, size, calls) =>
        `每往下一层，调用次数翻一倍；n = ${size} 比 n = ${n} 低 ${n - size} 层：2^${n - size} = ${calls}。`,
    },
    deeper: {
      oneDisk: (disks, disk) => `在 ${disks} 个圆盘的最短解法中，${disk} 号盘一共移动多少次？1 号盘最小。`,
      whyOneDisk: (disks, disk, times) =>
        `每个 n = ${disk} 的调用都把 ${disk} 号盘移动一次。从 n = ${disks} 往下，每层的调用次数翻一倍：2^(${disks}−${disk}) = ${times}。`,
      when: (disk, time) =>
        `圆盘足够多时，在最短解法中，${disk} 号盘的第 ${time} 次移动是第几步？1 号盘最小。`,
      whyWhen: (disk, time, first, step) =>
        `一个 n = ${disk} 的调用走 ${2 * first - 1} 步，${disk} 号盘在正中间的第 ${first} 步移动。两个这样的调用之间夹着大盘的一步，所以每 ${2 * first} 步轮到一次：${first} + ${time - 1} × ${2 * first} = ${step}。`,
      table: (disks, pair, rows) =>
        `把 ${disks - 1} 个圆盘从 A 移到 C，各种移动的次数如下。把 ${disks} 个圆盘从 A 移到 C 时，${pair} 出现多少次？\n\`\`\`\n${rows}\n\`\`\``,
      whyTable: (disks, first, a, second, b, sum) =>
        `较小的盘先从 A 去 B，相当于把表里的 B 和 C 互换：查 ${first}，得 ${a}。再从 B 去 C，相当于把 A 和 B 互换：查 ${second}，得 ${b}。${sum > a + b ? `${disks} 号盘自己再加 1。` : ""}合计 ${sum}。`,
      begun: (n, base, disk) =>
        `除了 n = ${base} 时，\`hanoi\` 都会先调用自己，再移动 n 号盘，然后再调用自己。从 n = ${n} 开始，到 ${disk} 号盘第一次移动时，一共发起了多少次调用（包括最初那次）？`,
      whyBegun: (n, disk, open, finished) =>
        `栈里有 ${open} 个调用，从 ${n} 到 ${disk} 的每个 n 各一个。第一个 n = ${disk - 1} 的调用已经返回${finished > 1 ? `，连同它内部的共 ${finished} 次` : ""}：${open} + ${finished} = ${open + finished}。`,
    },
  },
);

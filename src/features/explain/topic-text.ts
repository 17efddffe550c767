// The words of the lessons after the first. A page is its title and what goes before and after its figure.
import { translated } from "../../platform/language/language.js";

export type PageWords = readonly [title: string, before: string, after?: string];

const page = (...words: PageWords): PageWords => words;

export const topicText = translated(
  {
    steps: page(
      "Count the three steps",
      "Say n disks take **T(n)** moves.\n**1.** n−1 disks aside: T(n−1) moves\n**2.** The largest across: 1 move\n**3.** n−1 disks back: T(n−1) moves",
    ),
    recurrence: page(
      "Add them up",
      "0 disks take 0 moves, and each row below comes from the one above. Some books write S(n) for T(n).",
      "No way is shorter: the largest disk must move, and the rest must first leave it and then come back.",
    ),
    closed: page(
      "Why it is 2^n − 1",
      "Add 1 to both sides:\nT(n) + 1 = 2 · (T(n−1) + 1).\nSo T(n) + 1 starts at 1 and doubles with each disk, to 2^n. Opening up the recurrence gives the same:",
    ),
    counting: page(
      "Counting in a program",
      "A function can return T(n) and move nothing. Its base case is T(0), and its step is the recurrence.",
      "Both give the same number. But for 60 disks the first makes 61 calls, and the second more than a billion billion.",
    ),
    lists: page(
      "Moving real lists",
      "`hanota(A, B, C)` gets the pegs as three lists, bottom to top, and must leave every disk in `C`. A move is no longer a `print`:",
      "The caller looks at the lists that it gave you. `C = A` changes neither of them: it only moves a name.",
    ),
    top: page(
      "A call moves only the top",
      "Step 1 moves the top **2** disks of A to B, while A still holds **3**. Disk 3 stays where it is.",
      "So a list does not tell a call how many of its disks are that call's to move.",
    ),
    length: page(
      "Why the length will not do",
      "Try it with the three lists alone:",
      "No disk has left `A`, so the inner call sees the same length, and the calls never end.\nPassing `A[1:]` is no cure. A slice is a copy, so the real `A` never changes.",
    ),
    helper: page(
      "A helper that takes n",
      "`hanota` has no place for the number, so hand the work to a function that has:",
      "The length is right just once, at the start. Inside `move`, stop when `n` is 0, and otherwise do the three steps, with `n - 1` in both calls.",
    ),
    tooSlow: page(
      "Too many to count",
      "The task: how many moves go A→B, A→C, and so on? Adding 1 at each move works for 20 disks. But 60 disks take this many moves:",
      "At a billion a second, that is 36 years. So keep a **table** of the six counts, and make the table for n disks from the one for n−1. That takes 60 rounds.",
    ),
    renaming: page(
      "Rename the pegs",
      "The old table takes n−1 disks from A to C. **Step 1** takes them from A to B: the same moves with **B and C** swapped. **Step 3** goes from B to C: swap **A and B**.",
      "The + 1 is step 2, the largest disk.",
    ),
    two: page(
      "Worked for 2 disks",
      "One disk makes one move, A→C. With B and C swapped it is A→B, and with A and B swapped it is B→C.",
      "The columns 1, 2 and 3 are the three steps.",
    ),
    three: page(
      "Worked for 3 disks",
      "The last table is now the old one. For A→B, step 1 reads the old A→C, and step 3 the old B→A.",
      "Fill in a fresh table each round: all six lines need the old counts.",
    ),
    bits: page(
      "Why it needs 64 bits",
      "The total is 2^n − 1. Each type holds it exactly only up to so many disks:",
      "Use `long long` in C and C++, `long` in Java and `BigInt` in JavaScript, whose plain numbers are doubles. In C, write `1LL << n`, since `1 << n` is an `int`. Python's integers have no limit.",
    ),
    columns: { old: "old", new: "new", step: "step ", disks: "disks" },
    oneCall: "# one call",
    twoCalls: "# two calls",
    helperJob: "# move source's top n",
  },
  {
    steps: page(
      "数一数这三步",
      "设 n 个圆盘需要 **T(n)** 步。\n**1.** 挪开 n−1 个：T(n−1) 步\n**2.** 移动最大的：1 步\n**3.** 叠回 n−1 个：T(n−1) 步",
    ),
    recurrence: page(
      "把三步加起来",
      "没有圆盘就不用走，下表每一行都由上一行算出。有的书把 T(n) 写作 S(n)。",
      "不可能更少：最大的盘至少要动一次，其余的盘必须先让开，再叠回去。",
    ),
    closed: page(
      "为什么是 2^n − 1",
      "两边同时加 1：\nT(n) + 1 = 2 · (T(n−1) + 1)。\n所以 T(n) + 1 从 1 开始，每多一个圆盘就翻一倍，正好是 2^n。把递推式逐层展开，结果也一样：",
    ),
    counting: page(
      "用程序算步数",
      "函数可以直接返回 T(n)，不必真的移动。递归出口是 T(0)，递归调用就是递推式。",
      "两种写法结果相同。但 60 个圆盘时，第一种只调用 61 次，第二种要调用两百多亿亿次。",
    ),
    lists: page(
      "原地移动列表",
      "`hanota(A, B, C)` 的参数是三个列表，从下到上表示三根柱子，最后所有圆盘都要在 `C` 里。移动不再是 `print`，而是：",
      "调用者检查的是它传进来的列表。写 `C = A` 只是让名字换了指向，哪个列表都没变。",
    ),
    top: page(
      "一次调用只管最上面几个",
      "第 1 步要把 A 最上面的 **2** 个圆盘移到 B，可 A 上有 **3** 个。3 号盘留在原处。",
      "所以只看列表，并不知道这次调用该移动其中几个。",
    ),
    length: page(
      "为什么不能用列表长度",
      "试试只用三个列表：",
      "还没有圆盘离开 `A`，内层调用看到的长度不变，递归永远停不下来。\n改传 `A[1:]` 也不行。切片是副本，真正的 `A` 不会变。",
    ),
    helper: page(
      "带参数 n 的辅助函数",
      "`hanota` 的参数里没有圆盘个数，那就把工作交给一个有这个参数的函数：",
      "列表长度只在最开始用一次。在 `move` 里，`n` 为 0 就返回，否则照那三步做，两次递归都传 `n - 1`。",
    ),
    tooSlow: page(
      "一步步数不完",
      "题目问：A→B、A→C 等六种移动各有多少次？每走一步加 1，20 个圆盘还行。可 60 个圆盘的步数是：",
      "就算每秒能数 10 亿步，也要 36 年。所以改用一张**表**记下六个数，由 n−1 个圆盘的表推出 n 个的表，60 轮就够了。",
    ),
    renaming: page(
      "给柱子换名字",
      "旧表是把 n−1 个圆盘从 A 移到 C。**第 1 步**从 A 移到 B：走法相同，只是 **B 和 C** 互换。**第 3 步**从 B 移到 C：把 **A 和 B** 互换。",
      "其中的 + 1 是第 2 步，即移动最大的盘。",
    ),
    two: page(
      "算一算 2 个圆盘",
      "1 个圆盘只走一步：A→C。B 和 C 互换，它变成 A→B；A 和 B 互换，它变成 B→C。",
      "标着 1、2、3 的三列就是那三步。",
    ),
    three: page(
      "算一算 3 个圆盘",
      "刚才的新表现在成了旧表。算 A→B 时，第 1 步查旧表的 A→C，第 3 步查旧表的 B→A。",
      "每一轮都要填一张新表，因为六行用的都是旧的数。",
    ),
    bits: page(
      "为什么要用 64 位整数",
      "总步数是 2^n − 1。各种类型最多能精确表示到多少个圆盘：",
      "C 和 C++ 用 `long long`，Java 用 `long`；JavaScript 的普通数字是 double，要用 `BigInt`。C 里要写 `1LL << n`，因为 `1 << n` 仍是 `int`。Python 的整数没有上限。",
    ),
    columns: { old: " 旧", new: " 新", step: "步骤", disks: "个圆盘" },
    oneCall: "# 调用一次",
    twoCalls: "# 调用两次",
    helperJob: "# 移动 source 顶上 n 个",
  },
);

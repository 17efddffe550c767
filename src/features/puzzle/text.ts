import { plural, translated } from "../../platform/language/language.js";

/** Words that every answer about a puzzle shares. */
export const puzzleText = translated(
  {
    title: (disks: number, from: string, to: string) => `${plural(disks, "disk")}, ${from} to ${to}`,
    pegs: (pegs: number) => `${pegs} pegs`,
    variants: { cyclic: "cyclic", adjacent: "adjacent" },
    variantRules: {
      cyclic: "Disks may only go A→B, B→C and C→A.",
      adjacent: "Disks never go directly between A and C.",
    },
    optimalTotal: (total: string) => `**${total}** ${total === "1" ? "move" : "moves"} (optimal)`,
    bestKnownTotal: (total: string) => `**${total}** ${total === "1" ? "move" : "moves"} (best known)`,
    initial: "Initial state",
    step: (step: bigint | string) => `Step ${step}`,
    disk: (disk: number) => `disk ${disk}`,
    move: (disk: number, from: string, to: string) => `disk ${disk} from ${from} to ${to}`,
    hiddenDisks: (disks: number) => `…(${plural(disks, "disk")})…`,
    picture: (stacks: string) => `Towers of Hanoi, bottom to top. ${stacks}.`,
    emptyPeg: "empty",
    pictureMove: (move: string) => `The arrow shows ${move}.`,
    fullTextAttached: "The full text is attached.",
    totalLabel: "Total moves",
    stepLabel: "Step",
    range: (first: string, last: string) => (first === last ? `Step ${first}` : `Steps ${first}–${last}`),
    progress: (step: string, total: string) => `**Step ${step}** of ${total}`,
  },
  {
    title: (disks, from, to) => `${disks} 个圆盘，从 ${from} 到 ${to}`,
    pegs: (pegs) => `${pegs} 根柱子`,
    variants: { cyclic: "循环规则", adjacent: "相邻规则" },
    variantRules: {
      cyclic: "圆盘只能沿 A→B、B→C、C→A 移动。",
      adjacent: "圆盘不能在 A 和 C 之间直接移动。",
    },
    optimalTotal: (total) => `共 **${total}** 步（最优）`,
    bestKnownTotal: (total) => `共 **${total}** 步（已知最好）`,
    initial: "初始状态",
    step: (step) => `第${step}步`,
    disk: (disk) => `${disk} 号盘`,
    move: (disk, from, to) => `${disk} 号盘从 ${from} 移到 ${to}`,
    hiddenDisks: (disks) => `…(${disks} 个圆盘)…`,
    picture: (stacks) => `汉诺塔，从下到上：${stacks}。`,
    emptyPeg: "空",
    pictureMove: (move) => `箭头表示 ${move}。`,
    fullTextAttached: "完整内容见附件。",
    totalLabel: "总步数",
    stepLabel: "步数",
    range: (first, last) => (first === last ? `第 ${first} 步` : `第 ${first}–${last} 步`),
    progress: (step, total) => `**第 ${step} 步**，共 ${total} 步`,
  },
);

export const navigationText = translated(
  {
    first: "First",
    previous: "Previous",
    next: "Next",
    last: "Last",
    goTo: "Go to step…",
    goToTitle: "Go to step",
    goToLabel: "Step number",
    goToHint: "1000, 2^10-1 or last",
  },
  {
    first: "开头",
    previous: "后退",
    next: "前进",
    last: "结尾",
    goTo: "跳到第几步…",
    goToTitle: "跳转",
    goToLabel: "第几步",
    goToHint: "1000、2^10-1 或 last",
  },
);

export const lessonLinkText = translated(
  {
    lessons: {
      moves: "Learn the recursion",
      count: "Learn to count the moves",
      "in-place": "Learn to move the lists",
      pairs: "Learn to count the pairs",
    },
    practice: "Write it yourself",
  },
  {
    lessons: {
      moves: "学习递归解法",
      count: "学习怎样算步数",
      "in-place": "学习怎样原地移动",
      pairs: "学习怎样算这六个数",
    },
    practice: "自己动手写",
  },
);

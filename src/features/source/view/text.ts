// What a tick covers, and what was tried.
import { plural, translated } from "../../../platform/language/language.js";
import type { Answer } from "../reading/answer.js";
import type { SizingKind } from "../reading/sizing.js";

export const verdictText = translated(
  {
    right: {
      moves: "✅ The moves are right",
      "in-place": "✅ The moves between the lists are right",
      count: "✅ The count is right",
      pairs: "✅ The six counts are right",
    } as Record<Answer["kind"], string>,
    covers: {
      moves: (from: string, to: string) => `It takes the tower from ${from} to ${to} in the fewest moves.`,
      "in-place": (from, to) =>
        `It takes the disks from ${from} to ${to} one at a time, in the fewest moves. I judged only its lists.`,
      count: () => "It gives the fewest number of moves. I judged nothing else.",
      pairs: () => "So is their sum. I did not judge their format.",
    } as Record<Answer["kind"], (from: string, to: string) => string>,
    withDisks: (disks: number) => `With **${plural(disks, "disk")}**:`,
    afterInput: (disks: number) => `This is as a second input, after ${disks}. On its own it is right.`,
    blank: "It is still the starter, or does nothing yet.",
    triedTitle: "What I tried",
    sizings: {
      input: (language: string) => `I read it as ${language} and gave it each number of disks as input.`,
      literal: (language) => `I read it as ${language} and changed its number of disks.`,
      call: (language) => `I read it as ${language} and called your function myself.`,
      "as-written": (language) =>
        `I read it as ${language} and ran it only as it stands: I found no one number that sets its size.`,
    } as Record<SizingKind, (language: string) => string>,
    passed: (sizes: string) => `Right with ${plural(sizes, "disk")}.`,
    range: (first: number, last: number) => `${first} to ${last}`,
    roles: (name: string, roles: string) => `In ${name}: ${roles}.`,
    role: {
      count: (name: string) => `${name} is the count`,
      source: (name: string) => `${name} the source`,
      spare: (name: string) => `${name} the spare`,
      target: (name: string) => `${name} the target`,
    },
    whereTitle: "Where, and why",
    noFix: "I found no small change that makes it right.",
    fixTitle: "The fix",
    proved: "I ran the changed program, and it passes all that I tried.",
    findLine: "Find the faulty line",
    asOneTower: "Judge it as one tower",
    showFix: "Show the fix",
    stepThrough: "Step through my code",
  },
  {
    right: {
      moves: "✅ 移动步骤正确",
      "in-place": "✅ 列表之间的移动正确",
      count: "✅ 步数正确",
      pairs: "✅ 六种移动的次数都正确",
    },
    covers: {
      moves: (from, to) => `它用最少的步数把塔从 ${from} 移到了 ${to}。`,
      "in-place": (from, to) =>
        `它每次移动一个圆盘，用最少的步数把圆盘从 ${from} 移到了 ${to}。我只检查了列表。`,
      count: () => "它算出的最少步数是对的。其他内容我没有检查。",
      pairs: () => "总数也正确。输出格式我没有检查。",
    },
    withDisks: (disks) => `**${disks} 个圆盘**时：`,
    afterInput: (disks) => `这是先输入 ${disks} 之后的第二组数据；单独输入时结果是对的。`,
    blank: "它还是初始代码，或者还什么都没做。",
    triedTitle: "我是怎么测的",
    sizings: {
      input: (language) => `按 ${language} 代码分析，依次输入不同的圆盘数。`,
      literal: (language) => `按 ${language} 代码分析，依次修改代码里的圆盘数。`,
      call: (language) => `按 ${language} 代码分析，由我直接调用你的函数。`,
      "as-written": (language) =>
        `按 ${language} 代码分析。没找到能单独决定圆盘数的数字，所以只按原样运行了一次。`,
    },
    passed: (sizes) => `圆盘数为 ${sizes} 时正确。`,
    range: (first, last) => `${first}～${last}`,
    roles: (name, roles) => `在 ${name} 中：${roles}。`,
    role: {
      count: (name) => `${name} 是圆盘数`,
      source: (name) => `${name} 是起始柱`,
      spare: (name) => `${name} 是辅助柱`,
      target: (name) => `${name} 是目标柱`,
    },
    whereTitle: "错在哪里，为什么",
    noFix: "我没找到改一两处就能修好的办法。",
    fixTitle: "这样改",
    proved: "我运行了修改后的程序，所有测试都通过了。",
    findLine: "找出错的那一行",
    asOneTower: "按一整座塔来判断",
    showFix: "看怎么改",
    stepThrough: "单步调试我的代码",
  },
);

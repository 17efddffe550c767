// Each kind of fault: a short name for it, and why it is wrong. The keys are public: they stand in `--json`.
import { type Language, translated } from "../../../platform/language/language.js";

type FaultWording = readonly [label: string, why: string];

export const faultText = translated(
  {
    line: (line: number) => `**Line ${line}**`,
    more: "The file has the other changes.",
    onlyStored: {
      "broken-promise": "A call breaks its promise",
      output: "Wrong output",
      "too-slow": "Too slow",
    },
    kinds: {
      "first-call": [
        "Pegs of the first call",
        "The first call must clear the way: it takes the smaller disks from the source to the spare. This one is given other pegs.",
      ],
      "second-call": [
        "Pegs of the second call",
        "The second call must bring the smaller disks from the spare, where the first left them, to the target. This one is given other pegs.",
      ],
      arguments: [
        "Arguments of a call",
        "The arguments here do not match what the function does with its parameters.",
      ],
      parameters: [
        "Order of parameters",
        "The calls pass their arguments in another order than the one in which they are named here.",
      ],
      "first-size": ["Size of the first call", "This call must be given the size that was asked for."],
      "call-size": [
        "Size of a call",
        "This call is given the wrong size. Which smaller problem must be solved first?",
      ],
      "base-case": [
        "Base case",
        "The recursion stops at the wrong size, or gives the wrong result there. Work out the smallest case by hand.",
      ],
      "missing-base-case": [
        "No base case",
        "The recursion does not stop. Before it calls itself, the function must answer the smallest case and return.",
      ],
      "missing-return": [
        "Missing return",
        "The function must return here. As it is, it carries on, or loses its result.",
      ],
      "missing-call": [
        "Missing call",
        "A recursive call is missing near here, so part of the problem is never solved.",
      ],
      "missing-print": [
        "Missing step",
        "Near here, a call leaves out its own step: nothing is printed or moved.",
      ],
      "missing-statement": [
        "Missing statement",
        "Something is left undone near here: each step must be made in full, and counted.",
      ],
      "extra-statement": ["Extra statement", "This does something that should not be done here."],
      "stray-semicolon": [
        "Stray semicolon",
        "The test on this line governs nothing, so what follows it always runs.",
      ],
      "printed-text": [
        "Text printed",
        "The text must be just as the exercise has it: capitals, spaces and marks all count.",
      ],
      prompt: [
        "Prompt",
        "This prints a prompt. A judge compares all that is printed, and the exercise asks for none.",
      ],
      order: [
        "Order of statements",
        "These run in the wrong order: one of them needs what the other does to be done first.",
      ],
      indentation: ["Wrong block", "This line stands in the wrong block. When should it run?"],
      "printed-pegs": [
        "Pegs printed",
        "A call's own move goes from its source to its target. This line gives something else.",
      ],
      "printed-number": ["Number printed", "The number that this prints is not the one that it stands for."],
      "moved-pegs": [
        "Pegs moved between",
        "A call's own move goes from its source to its target. This line uses another peg.",
      ],
      "wrong-end": [
        "Wrong end of a list",
        "The top disk is at the end of the list, and this works on its start.",
      ],
      "copied-list": [
        "List passed as a copy",
        "The function works on a copy of the list, so its caller never sees the moves.",
      ],
      "local-counter": [
        "Local counter",
        "Here a call gets a counter of its own, which no other call sees. They must all share one.",
      ],
      "counter-start": [
        "Starting value",
        "This starts at the wrong number, so all that follows from it is out.",
      ],
      "narrow-type": ["Type too narrow", "The result grows fast, and outgrows what this can hold exactly."],
      "text-for-number": [
        "Text for a number",
        "This mixes up text and numbers. One must be converted to the other.",
      ],
      arithmetic: ["Arithmetic", "This works out the wrong value."],
      "misspelt-name": [
        "Misspelt name",
        "This name is not spelt as it is where it is defined. Capitals count.",
      ],
      "full-width": ["Full-width character", "Switch the keyboard to English for punctuation in code."],
      syntax: ["Not valid code", "The language does not allow the line as it stands."],
      endless: [
        "Never ends",
        "This is where it keeps coming back to. What should change each time, so that it stops?",
      ],
      crash: ["Crash", "This is where it stops. The cause may be earlier."],
      "unknown-name": [
        "Unknown name",
        "A name must be defined before it is used, where this line can see it.",
      ],
    } satisfies Record<string, FaultWording>,
  },
  {
    line: (line) => `**第 ${line} 行**`,
    more: "其余改动见文件。",
    onlyStored: { "broken-promise": "调用没完成任务", output: "输出有误", "too-slow": "太慢" },
    kinds: {
      "first-call": [
        "第一次递归的参数顺序",
        "第一次递归调用要先让路：把较小的圆盘从起始柱移到辅助柱。这里传入的柱子不对。",
      ],
      "second-call": [
        "第二次递归的参数顺序",
        "第二次递归调用要把较小的圆盘从辅助柱移到目标柱。这里传入的柱子不对。",
      ],
      arguments: ["调用的参数", "这里传入的实参，与函数对各个形参的用法对不上。"],
      parameters: ["形参顺序", "这里形参的顺序，与各处调用传入实参的顺序不一致。"],
      "first-size": ["最初传入的规模", "这里应该原样传入题目要求的规模。"],
      "call-size": ["递归的规模", "这次递归调用的规模不对。想一想：需要先解决哪个更小的问题？"],
      "base-case": ["递归出口", "递归停在了错误的规模上，或者在那里给出的结果不对。先手算一下最小的情况。"],
      "missing-base-case": ["缺少递归出口", "递归停不下来。调用自己之前，要先处理最小的情况并返回。"],
      "missing-return": ["缺少 return", "函数应该在这里返回，否则会继续往下执行，或者丢掉结果。"],
      "missing-call": ["少了一次递归", "这附近少了一次递归调用，问题有一部分没有解决。"],
      "missing-print": ["少了一步", "这附近漏掉了本层自己的那一步：没有输出，也没有移动。"],
      "missing-statement": ["少了一条语句", "这附近漏了一步操作：每一步都要做完整，并且计数。"],
      "extra-statement": ["多了一条语句", "这条语句是多余的。"],
      "stray-semicolon": ["多了一个分号", "这一行的条件什么也没管住，后面的语句总会执行。"],
      "printed-text": ["输出的文字", "输出的文字必须与题目完全一致：大小写、空格和标点都算。"],
      prompt: ["多余的提示语", "这里输出了提示语。评测会比较全部输出，而题目并没有要求提示语。"],
      order: ["语句顺序", "这几条语句的顺序不对：其中一条要等另一条做完才能执行。"],
      indentation: ["缩进", "这一行被放进了错误的代码块。想一想：它应该在什么时候执行？"],
      "printed-pegs": ["输出的柱子不对", "本层的那一步应该从起始柱到目标柱，这一行给出的却不是。"],
      "printed-number": ["输出的数字", "这里输出的数字不对。"],
      "moved-pegs": ["移动的柱子不对", "本层的那一步应该从起始柱到目标柱，这一行用了别的柱子。"],
      "wrong-end": ["取错了列表的一端", "最上面的圆盘在列表末尾，这里操作的却是开头。"],
      "copied-list": ["传入的是副本", "函数操作的是列表的副本，调用方看不到这些移动。"],
      "local-counter": [
        "计数器没有共用",
        "这样写，这次调用用的是自己的计数器，别的调用看不到；所有调用应该共用一个。",
      ],
      "counter-start": ["初始值", "这里的初始值不对，后面由它算出的数都会跟着错。"],
      "narrow-type": ["类型范围太小", "结果增长得很快，会超出这里能精确表示的范围。"],
      "text-for-number": ["字符串与数字混用", "这里把字符串和数字混在了一起，需要先转换类型。"],
      arithmetic: ["计算有误", "这里算出的值不对。"],
      "misspelt-name": ["名字拼错", "这个名字与定义处的写法不一致，注意大小写。"],
      "full-width": ["全角字符", "输入代码里的标点时，请切换到英文输入法。"],
      syntax: ["语法错误", "这一行不符合该语言的规则。"],
      endless: ["停不下来", "程序反复回到这里。想一想：每次应该改变什么，它才会停下？"],
      crash: ["运行出错", "程序停在这里，原因可能在更前面。"],
      "unknown-name": ["名字未定义", "名字要先定义再使用，而且要在这一行能访问到的作用域里。"],
    },
  },
);

/** A few words for a kind of fault, which may have been stored by another version. */
export function faultLabel(kind: string, language: Language): string {
  const { kinds, onlyStored } = faultText[language];
  if (Object.hasOwn(kinds, kind)) return kinds[kind as keyof typeof kinds][0];
  return new Map(Object.entries(onlyStored)).get(kind) ?? kind;
}

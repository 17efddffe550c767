// Why a program gets no verdict, and what to do next.
import { type Refusal, refusal } from "../../platform/errors.js";
import { type Choose, translated } from "../../platform/language/language.js";
import type { Spelling } from "../check/spelling.js";

export const refusalText = translated(
  {
    title: "❔ No verdict",
    unknownLanguage:
      "I can read Python, C, C++, Java and JavaScript, and cannot tell that this is one of them.",
    otherLanguage: (name: string) => `This is ${name}. I follow Python 3, C, C++, Java and JavaScript.`,
    noAnswer: "I ran it, but could not make out the moves of a whole tower, or a right count of them.",
    unknownInput: (line: number) => `I could not work out what input gets it past line ${line}.`,
    unusedInput: (line: number) => `Line ${line} reads a number, but the moves are the same whatever it is.`,
    otherTask:
      "These do not look like the moves of one whole tower: moves are left out or added, or the disks start elsewhere. That may be on purpose.",
    resized:
      "It is right as written. With more or fewer disks it fails, which may be because I changed too little.",
    unresolved: (name: string, line: number) =>
      `Every run that I made was right, but line ${line} uses ${name}, and I cannot find where that is defined. A run that reached it would probably fail.`,
    notComparable: "It gives something that I cannot compare with the expected result.",
    unfinished: {
      body: (name: string, line: number) =>
        `${name}, on line ${line}, does nothing yet. It needs a base case, and a way to move n disks by moving n − 1.`,
      recursion: (name: string, line: number) =>
        `${name}, on line ${line}, moves no tower of two disks or more. It never calls itself to move the smaller disks.`,
      moves: (name: string, line: number) =>
        `${name}, on line ${line}, calls itself, but no move is printed or returned.`,
      start: (name: string, line: number) =>
        `${name}, on line ${line}, is right when I call it, but your program never reaches its own call of it.`,
    },
    next: {
      output: () => "Run it yourself and send me what it prints, and I will check that.",
      language: (option: Spelling) =>
        `If it is, set ${option("language")}. If not, run it yourself and send me what it prints.`,
      form: () => "Send it as a file, or use `/hanoi check` with no options and paste it into the form.",
      exercise: (option: Spelling) =>
        `If it answers an exercise, name that with ${option("exercise")}. Or send me what it prints.`,
      variant: (option: Spelling) =>
        `If it answers an exercise, name that with ${option("exercise")}. If it should move one whole tower, say so with ${option("variant", "classic")}.`,
      lesson: () => "The lesson (`explain`) shows how the parts fit together.",
      translate: () => "An exercise needs a program in one of those.",
      program: () => "An exercise needs the program itself, not what it prints.",
      mend: () => "Write that part another way, and send it again.",
    },
    wholeTower:
      "I judge source code only on a whole tower. For a position, run it yourself and send me what it prints.",
    severalPrograms: "These code blocks hold more than one program. Send one at a time.",
    noSuchExercise: (typed: string, names: string) => `There is no exercise ${typed}. There are ${names}.`,
    exerciseDecides: (options: string) => `An exercise states its own puzzle, so leave out ${options}.`,
  },
  {
    title: "❔ 暂不下结论",
    unknownLanguage: "我能读 Python、C、C++、Java 和 JavaScript，但看不出这是其中哪一种。",
    otherLanguage: (name) => `这是 ${name}。我能分析的是 Python 3、C、C++、Java 和 JavaScript。`,
    noAnswer: "我运行了程序，但没能辨认出整座塔的移动步骤，也没有看到正确的总步数。",
    unknownInput: (line) => `我没能弄清第 ${line} 行需要什么样的输入。`,
    unusedInput: (line) => `第 ${line} 行读入了一个数，但无论输入多少，移动都一样。`,
    otherTask:
      "这些不像是移动一整座塔的步骤：有的移动漏掉了或多出来了，或者圆盘的起始位置不同。这也可能是有意的。",
    resized: "按原样运行是对的。换一个圆盘数就会出错，但也可能是因为我没有改全。",
    unresolved: (name, line) =>
      `我试过的每次运行都是对的，但第 ${line} 行用到了 ${name}，我找不到它的定义。一旦运行到那里，程序很可能会出错。`,
    notComparable: "程序给出的结果，我无法与预期结果比较。",
    unfinished: {
      body: (name, line) =>
        `第 ${line} 行的 ${name} 还什么都没做。它需要一个递归出口，还要借助移动 n − 1 个圆盘来移动 n 个。`,
      recursion: (name, line) =>
        `第 ${line} 行的 ${name} 还移不动两个或更多的圆盘：它没有调用自己去移动上面的小盘。`,
      moves: (name, line) => `第 ${line} 行的 ${name} 调用了自己，但没有输出或返回任何一步移动。`,
      start: (name, line) =>
        `第 ${line} 行的 ${name} 由我来调用时是对的，但你的程序运行时没有执行到调用它的那一行。`,
    },
    next: {
      output: () => "请自己运行，再把输出发给我检查。",
      language: (option) => `如果是其中之一，请设置 ${option("language")}；否则请自己运行，再把输出发给我。`,
      form: () => "请以文件形式发送，或者不带选项运行 `/hanoi check`，再粘贴到表单里。",
      exercise: (option) =>
        `如果它是某道练习的答案，请用 ${option("exercise")} 指明；也可以把它的输出发给我。`,
      variant: (option) =>
        `如果它是某道练习的答案，请用 ${option("exercise")} 指明；如果它就是要移动一整座塔，请设置 ${option("variant", "classic")}。`,
      lesson: () => "讲解（`explain`）会告诉你这几部分怎样配合。",
      translate: () => "练习的答案需要用其中一种语言来写。",
      program: () => "练习需要提交程序本身，而不是它的输出。",
      mend: () => "请把这部分换一种写法，再发一次。",
    },
    wholeTower: "检查源代码只支持移动一整座塔。如果是任意局面，请自己运行，再把输出发给我。",
    severalPrograms: "这些代码块里不止一个程序。请一次只发一个。",
    noSuchExercise: (typed, names) => `没有 ${typed} 这道练习。可选的有 ${names}。`,
    exerciseDecides: (options) => `练习自带规则，请不要再设置 ${options}。`,
  },
);

export function sourceRefusal(choose: Choose<(typeof refusalText)["en"]>): Refusal {
  return refusal(refusalText, choose);
}

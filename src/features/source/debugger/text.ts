import { translated } from "../../../platform/language/language.js";

/** Two lines, each of about 30 columns at most. */
type Caption = readonly [string, string];

export const debuggerText = translated(
  {
    progress: (stop: number, stops: number) => `**Your code** · ${stop}/${stops}`,
    call: (line: number): Caption => ["A new call begins,", `at line ${line}.`],
    return: (line: number): Caption => ["This call returns,", `at line ${line}.`],
    value: (line: number, value: string): Caption => [`Line ${line} returns:`, value],
    print: (line: number, text: string): Caption => [`Line ${line} prints:`, text],
    move: (line: number, step: number) => `Line ${line} makes move ${step}:`,
    illegal: (line: number) => `Line ${line} breaks a rule:`,
    step: (line: number): Caption => ["It goes wrong here,", `at line ${line}.`],
    unfinished: (): Caption => ["It ends here, with its task", "not done."],
    end: (): Caption => ["Every call has returned.", "There is nothing more."],
    failed: (line: number): Caption => ["It gets no further", `than line ${line}.`],
    endless: (line: number): Caption => [`It keeps coming to line ${line},`, "and never ends."],
    cut: (): Caption => ["The run is long, and", "I follow it no further."],
    printed: "Printed",
    firstWrong: "First wrong move",
    whereWrong: "Where it goes wrong",
    verdict: "Verdict",
  },
  {
    progress: (stop, stops) => `**你的代码** · ${stop}/${stops}`,
    call: (line) => ["开始一次新的调用，", `从第 ${line} 行进入。`],
    return: (line) => ["这次调用结束，", `从第 ${line} 行返回。`],
    value: (line, value) => [`第 ${line} 行返回：`, value],
    print: (line, text) => [`第 ${line} 行输出：`, text],
    move: (line, step) => `第 ${line} 行走出第 ${step} 步：`,
    illegal: (line) => `第 ${line} 行违反了规则：`,
    step: (line) => ["问题出现在这里，", `第 ${line} 行。`],
    unfinished: () => ["程序到这里就结束了，", "任务却没有完成。"],
    end: () => ["所有调用都已返回，", "程序到此结束。"],
    failed: (line) => [`程序停在第 ${line} 行，`, "无法继续。"],
    endless: (line) => [`程序反复回到第 ${line} 行，`, "永远不会结束。"],
    cut: () => ["运行过程太长，", "后面的就不再跟踪了。"],
    printed: "已输出",
    firstWrong: "跳到首个错误",
    whereWrong: "出错的地方",
    verdict: "返回结论",
  },
);

import { translated } from "../../../platform/language/language.js";

export const paperText = translated(
  {
    question: (number: number, length: number) => `Question ${number} of ${length}`,
    unanswered: "You did not answer this one.",
    saved: (given: string) => `Your answer ${given} is saved. The right one comes after the deadline.`,
    previous: "Previous question",
    finish: "Finish",
    pause: "Stop for now",
    notCurrent:
      "This is no longer your open question, so that did not count. Use the assignment's first button to go on.",
    notYet: "The answers come after the deadline.",
    stillAsked:
      "Some of these questions are still open in another assignment. The answers come after its deadline.",
  },
  {
    question: (number, length) => `第 ${number}/${length} 题`,
    unanswered: "这道题你没有作答。",
    saved: (given) => `已保存你的答案 ${given}。正确答案在截止后公布。`,
    previous: "上一题",
    finish: "完成",
    pause: "稍后继续",
    notCurrent: "这不是你当前的题目，本次作答无效。请点击作业消息上的第一个按钮继续。",
    notYet: "答案在截止后公布。",
    stillAsked: "其中有些题目属于另一份尚未截止的作业，答案在它截止后公布。",
  },
);

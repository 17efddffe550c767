import { translated } from "../../platform/language/language.js";

export const reviewText = translated(
  {
    description: "Practise the kinds of question that you missed, in private",
    review: (topic: string) => `Review · ${topic}`,
    practice: (topic: string) => `Practice question · ${topic}`,
    comesBack: (when: string) => `This topic comes back ${when}.`,
    stillDue: "This topic stays in your review.",
    tooEasy: (level: string) =>
      `You missed this topic at level ${level}, so only that level or above moves it on.`,
    replaced: "That question had been replaced by a newer one, which is now showing.",
  },
  {
    description: "复习你答错过的题型（仅自己可见）",
    review: (topic) => `复习 · ${topic}`,
    practice: (topic) => `额外复习 · ${topic}`,
    comesBack: (when) => `${when}再来复习这类题。`,
    stillDue: "这类题还需要继续复习。",
    tooEasy: (level) => `这类题你答错时的难度是“${level}”，答对同等或更高难度的题才算复习过。`,
    replaced: "那道题已经失效，现在显示的是你最新的一道题。",
  },
);

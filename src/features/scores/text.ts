import { translated } from "../../platform/language/language.js";

export const leaderboardText = translated(
  {
    description: "See this server's scores, for this week and all time",
    resetOption: "Tutors: delete this server's scores",
    title: "Leaderboard",
    week: "This week",
    allTime: "All time",
    empty: "No points yet.",
    own: (rank: number, size: number, points: number) => `You are **#${rank}** of ${size}, with ${points}.`,
    unlisted: "You have no points here yet.",
    howToScore:
      "Points come from quizzes with two or more players, and from the first time you solve each puzzle. Weeks begin on Monday, UTC.",
    serversOnly: "Leaderboards belong to servers. Use this in one, or see your own `/hanoi progress`.",
    confirm: "Delete every score on this server's leaderboard? This cannot be undone.",
    reset: "Reset the leaderboard",
    wasReset: "The leaderboard has been reset.",
  },
  {
    description: "查看本服务器的周榜和总榜",
    resetOption: "老师：清空本服务器的得分",
    title: "排行榜",
    week: "本周",
    allTime: "总榜",
    empty: "还没有人得分。",
    own: (rank, size, points) => `你在 ${size} 人中排**第 ${rank} 名**，共 ${points} 分。`,
    unlisted: "你还没有上榜。",
    howToScore: "参加至少有两人作答的测验，或首次通关某个关卡，都能得分。周榜每周一（UTC）重新计算。",
    serversOnly: "排行榜只在服务器里才有。请到服务器里查看，或用 `/hanoi progress` 查看自己的进度。",
    confirm: "要删除本服务器排行榜上的所有得分吗？此操作无法撤销。",
    reset: "重置排行榜",
    wasReset: "排行榜已重置。",
  },
);

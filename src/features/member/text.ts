import { plural, translated } from "../../platform/language/language.js";

export const progressText = translated(
  {
    description: "See your assignments, exercises passed, accuracy and best games",
    title: "Your progress",
    empty: "Nothing yet. Try `/hanoi practice`, `/hanoi review`, `/hanoi quiz` or `/hanoi play`.",
    passed: "Exercises passed",
    accuracy: "Accuracy by topic",
    due: (topics: number) => `${plural(topics, "topic")} due in \`/hanoi review\`.`,
    bestGames: "Best games",
    game: (board: string, moves: number, par: number, hints: number) =>
      `${board}: **${moves}** (par ${par}${hints > 0 ? `, ${plural(hints, "hint")}` : ""})`,
  },
  {
    description: "查看你的作业、已通过的练习、正确率和最佳对局",
    title: "你的进度",
    empty: "还没有记录。试试 `/hanoi practice`、`/hanoi review`、`/hanoi quiz` 或 `/hanoi play`。",
    passed: "已通过的练习",
    accuracy: "各主题正确率",
    due: (topics) => `\`/hanoi review\` 中有 ${topics} 个主题待复习。`,
    bestGames: "最佳对局",
    game: (board, moves, par, hints) =>
      `${board}：**${moves}** 步（最少 ${par} 步${hints > 0 ? `，提示 ${hints} 次` : ""}）`,
  },
);

export const forgetText = translated(
  {
    description: "Delete everything that is stored about you",
    confirm:
      "Delete your progress, review list, games, quiz answers, code and leaderboard points, in every server?\n**This also deletes the work that you have handed in, its scores and your student number.** Your tutors will see nothing from you. A quiz that you are hosting stops.\nMessages that are already posted in Discord, such as a quiz's standings, stay. So do files that tutors have downloaded, and the operator's backups.\nThis cannot be undone. To keep it all, just dismiss this message.",
    button: "Delete my data",
    done: "Everything stored about you has been deleted from the bot's database. It is wiped from the database's file on disk within a few minutes, where the operator's Redis allows that. Messages in Discord, files that tutors have downloaded and the operator's backups stay as they are.",
  },
  {
    description: "删除你的所有数据",
    confirm:
      "要删除你在所有服务器中的进度、复习列表、对局、测验答案、代码和排行榜得分吗？\n**你已提交的作业、作业成绩和学号也会被删除**，老师将看不到你的任何作业。你正在主持的测验会结束。\n已经发在 Discord 中的消息（例如测验排名）、老师已下载的文件和运营者的备份不会被删除。\n此操作无法撤销。如果想保留，忽略这条消息即可。",
    button: "删除我的数据",
    done: "你的数据已全部删除，机器人的数据库中不再保存。只要运营者的 Redis 允许，这些数据会在几分钟内从磁盘文件中清除。Discord 中的消息、老师已下载的文件和运营者的备份不受影响。",
  },
);

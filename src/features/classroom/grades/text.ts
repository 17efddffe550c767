import { plural, translated } from "../../../platform/language/language.js";

export const gradesText = translated(
  {
    description: "See how the class is doing, and download the gradebook",
    title: "Grades",
    size: (students: number, assignments: number) =>
      `${plural(students, "student")}, ${plural(assignments, "assignment")}`,
    earlier: (count: number) => `…and ${count} earlier, in the file.`,
    weakest: "Weakest topics",
    deckQuestion: (title: string, number: number) => `${title} question ${number}`,
    weakness: (subject: string, percent: number, asked: number) =>
      `${subject}: ${percent}% right of ${plural(asked, "answer")}`,
    failedCases: "Cases that most fail",
    failedCase: (title: string, number: number, text: string, failing: number, judged: number) =>
      `${title} case ${number}, ${text}: failed by ${failing} of ${judged}`,
    bugs: "Commonest bugs",
    bug: (label: string, students: number) => `${label}: ${plural(students, "student")}`,
    struggling: (below: number) => `Struggling (average below ${below}%)`,
    missed: (assignments: number) => `${assignments} missed`,
    footer:
      "Students appear once they start a quiz or hand in. In a student's average, a missed one counts as 0.",
    columns: ["User id", "Username", "Display name", "Student number"],
    average: "Average",
    liveQuizzes: "Live quizzes",
    noQuizzes: "No live quiz of the last 7 days has a report for tutors.",
    pickQuiz: "Choose a quiz for its report. Each is kept for 7 days.",
    quiz: (questions: number, players: number) =>
      `${plural(questions, "question")} · ${plural(players, "player")}`,
  },
  {
    description: "查看全班的学习情况，并下载成绩册",
    title: "成绩",
    size: (students, assignments) => `${students} 名学生，${assignments} 份作业`,
    earlier: (count) => `……更早的 ${count} 份见文件。`,
    weakest: "最薄弱的主题",
    deckQuestion: (title, number) => `${title} 第 ${number} 题`,
    weakness: (subject, percent, asked) => `${subject}：作答 ${asked} 次，正确率 ${percent}%`,
    failedCases: "最多人未通过的用例",
    failedCase: (title, number, text, failing, judged) =>
      `${title} 用例 ${number}（${text}）：${judged} 人中 ${failing} 人未通过`,
    bugs: "最常见的错误",
    bug: (label, students) => `${label}：${students} 人`,
    struggling: (below) => `需要帮助的学生（平均分低于 ${below}%）`,
    missed: (assignments) => `缺交 ${assignments} 份`,
    footer: "学生开始答题或交过作业后才会出现在这里。计算个人平均分时，缺交的作业按 0 分计。",
    columns: ["用户 ID", "用户名", "显示名称", "学号"],
    average: "平均分",
    liveQuizzes: "课堂测验",
    noQuizzes: "最近 7 天没有可供老师查看报告的课堂测验。",
    pickQuiz: "选择一场测验以获取报告。每场测验保留 7 天。",
    quiz: (questions, players) => `${questions} 道题 · ${players} 人`,
  },
);

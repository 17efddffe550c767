import { plural, translated } from "../../../platform/language/language.js";

export const judgeAgainText = translated(
  {
    progress: (done: number, students: number) => `Judging again: ${done} of ${plural(students, "student")}…`,
    changes: (title: string, students: number) =>
      `Judging ${title} again would change the score of ${plural(students, "student")}. **Nothing has changed yet.** Tutors' marks stay in any case.`,
    same: (title: string) => `Judging ${title} again changes nobody's score. Apply stores the new verdicts.`,
    byCopy: "You have edited its exercise since you set it. This went by the assignment's own copy.",
    byEdited:
      "This went by the edited exercise. Applying it also replaces the assignment's copy, with its statement.",
    skipped: (students: number) =>
      `The programs of ${plural(students, "student")} could not be judged in time, and stay as they are.`,
    apply: "Apply",
    useEdited: "Try the edited exercise",
    applied: "The new verdicts and scores are stored.",
    superseded: "Nothing has changed, since a newer preview has taken the place of this one.",
    missed: (students: number) =>
      `${plural(students, "student")} had programs that this preview did not cover. Press Judge again once more.`,
    editedAgain: "The exercise has been edited or deleted meanwhile. Press Judge again once more.",
    columns: ["Username", "Display name", "Now", "After"],
  },
  {
    progress: (done, students) => `正在重新评判：${done}/${students} 名学生……`,
    changes: (title, students) =>
      `重新评判 ${title} 会改变 ${students} 名学生的成绩。**目前还没有任何改动。** 老师的评分不受影响。`,
    same: (title) => `重新评判 ${title} 不会改变任何人的成绩。点“应用”可保存新的评判结果。`,
    byCopy: "布置作业之后你修改过这道题。这次依据的是作业保存的那份副本。",
    byEdited: "这次依据的是修改后的题目。应用后，作业保存的副本（包括题面）也会被替换。",
    skipped: (students) => `有 ${students} 名学生的程序没能在限定时间内评判完，将保持不变。`,
    apply: "应用",
    useEdited: "按修改后的题目试试",
    applied: "新的评判结果和分数已保存。",
    superseded: "没有任何改动：这次预览已被更新的一次取代。",
    missed: (students) => `有 ${students} 名学生的程序不在这次预览之内。请再点一次“重新评判”。`,
    editedAgain: "这道题刚刚又被修改或删除了。请再点一次“重新评判”。",
    columns: ["用户名", "显示名称", "现在", "应用后"],
  },
);

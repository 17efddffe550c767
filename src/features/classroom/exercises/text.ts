import { plural, translated } from "../../../platform/language/language.js";
import { EXERCISE_LIMITS as MOST } from "../../exercise/exercise.js";
import { SHELF_LIMITS } from "../shelf/shelf.js";

export const exercisesText = translated(
  {
    description: "Write, upload, list, download and delete your own programming exercises",
    options: {
      file: "An exercise's Markdown file to upload",
      name: "The exercise to upload, show or delete; by default, its title",
      delete: "Delete the named exercise, after a question",
    },
    title: "Exercises",
    howTo: (builtIn: string) =>
      `Write a statement, some cases and a model solution. I run the model to get the expected results, so you type none.\n\nTo see, edit, download or delete one, give its \`name\`. You can start from a built-in one in the same way: ${builtIn}. A \`file\` can also hold starter code and hints.\n\nAt most ${SHELF_LIMITS.items} exercises, each of ${MOST.cases} cases, ${MOST.statement} characters of statement and ${MOST.fileBytes / 1024} KiB.`,
    write: "Write one",
    edit: "Edit",
    editCopy: "Edit a copy",
    mend: "Go back to the form",
    formTitle: "Your exercise",
    labels: {
      title: "Title",
      statement: "Statement",
      cases: "Cases, with an empty line between inputs",
      solution: "Model solution (hidden from students)",
      rules: "Rules (optional)",
    },
    hints: {
      title: "Neighbours only",
      statement: "What to read, and what to\nprint or return.\nMarkdown works.",
      cases: 'What the program reads.\n\nOr one call a line:\nhanoi(3, "A", "B", "C")',
      solution: "In Python, C, C++, Java\nor JavaScript",
      rules: 'recursion: forbidden\nmove: "{from} -> {to}"\nvariant: adjacent',
    },
    notSaved: "Nothing was saved. What you typed is in the form for a day, and in this file.",
    cut: (label: string, most: number) =>
      `“${label}” fills the form's ${most} characters, so its end may be missing. Shorten it, or upload the exercise as a \`file\`.`,
    tooSlow: "The model could not be run in time. Try fewer or smaller cases.",
    starterPasses: (language: string) =>
      `Nothing was saved: the ${language} starter passes every case, and students would be given it. Every code block under \`Starter\` is a starter, so take the solution out of there.`,
    tooLongForForm: "This exercise does not fit the form. Download it, edit the file and upload it.",
    about: (cases: number, language: string, starters: number, hints: number) =>
      `${plural(cases, "case")} · model in ${language} · ${plural(starters, "starter")} · ${plural(hints, "hint")}`,
    oneCase: "**Its input lines are all one case.** If you meant several, put an empty line between them.",
    use: "Set it as the `task` of `/hanoi-class assign`. Students will see:",
    hint: (number: number, hint: string) => `**Hint ${number}, which students can see:** ${hint}`,
    expected: "Only for tutors: what each case expects",
  },
  {
    description: "编写、上传、查看、下载和删除你自己的编程题",
    options: {
      file: "要上传的题目 Markdown 文件",
      name: "要上传、查看或删除的编程题；默认用它的标题",
      delete: "删除指定的编程题（会先确认）",
    },
    title: "编程题",
    howTo: (builtIn) =>
      `写好题面、测试用例和参考答案即可。我会运行参考答案来得到预期结果，不用你填写。\n\n要查看、修改、下载或删除某道题，请填写它的 \`name\`。也可以这样从内置题目改起：${builtIn}。用 \`file\` 上传时还可以附带初始代码和提示。\n\n最多 ${SHELF_LIMITS.items} 道题；每道最多 ${MOST.cases} 个用例、${MOST.statement} 个字符的题面、${MOST.fileBytes / 1024} KiB。`,
    write: "出一道题",
    edit: "修改",
    editCopy: "复制并修改",
    mend: "返回表单修改",
    formTitle: "你的编程题",
    labels: {
      title: "标题",
      statement: "题面",
      cases: "测试用例（各组输入之间空一行）",
      solution: "参考答案（学生看不到）",
      rules: "规则（可不填）",
    },
    hints: {
      title: "只能移到相邻的柱子",
      statement: "读入什么，输出或返回什么。\n支持 Markdown。",
      cases: '每组是程序要读入的内容。\n\n也可以每行一次调用：\nhanoi(3, "A", "B", "C")',
      solution: "Python、C、C++、Java\n或 JavaScript",
      rules: 'recursion: forbidden\nmove: "{from} -> {to}"\nvariant: adjacent',
    },
    notSaved: "题目没有保存。你填写的内容会在表单里保留一天，附件里也有一份。",
    cut: (label, most) =>
      `“${label}”填满了表单的 ${most} 个字符，结尾可能已被截断。请缩短它，或用 \`file\` 上传题目。`,
    tooSlow: "参考答案没能在限定时间内运行完。请减少用例，或换小一些的用例。",
    starterPasses: (language) =>
      `题目没有保存：${language} 的初始代码能通过所有用例，而学生会拿到它。“初始代码”下的每个代码块都会发给学生，请把答案从那里移走。`,
    tooLongForForm: "这道题放不进表单。请下载后修改文件，再重新上传。",
    about: (cases, language, starters, hints) =>
      `${cases} 个用例 · 参考答案用 ${language} · ${starters} 份初始代码 · ${hints} 条提示`,
    oneCase: "**这几行输入合起来只算一个用例。** 如果是多个用例，请在它们之间空一行。",
    use: "可在 `/hanoi-class assign` 的 `task` 中选它。学生将看到：",
    hint: (number, hint) => `**提示 ${number}（学生可见）：** ${hint}`,
    expected: "仅老师可见：每个用例的预期结果",
  },
);

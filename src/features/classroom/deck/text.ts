import { plural, translated } from "../../../platform/language/language.js";

export const deckText = translated(
  {
    description: "Upload, list, download and delete sets of your own questions",
    options: {
      file: "A CSV of questions to upload",
      name: "The deck to upload, show or delete; by default, the file's name",
      delete: "Delete the named deck",
    },
    title: "Decks",
    howTo:
      "Fill in the template, one question on each row, and upload it with `/hanoi-class deck file:`. To see, download or delete a deck, give its `name`.",
    template: "Template",
    templateReady:
      "Put one question on each row. With no wrong answers, students type theirs. Put code between lines of three backticks. Save it as CSV UTF-8.",
    size: (questions: number, typed: number) =>
      `${plural(questions, "question")}, ${typed} with a typed answer`,
    ignored: (headings: string[]) => `Columns that I left out: ${headings.join(", ")}.`,
    use: "Use it as the `deck` of `/hanoi quiz` or `/hanoi-class assign`.",
    answers: "All its answers",
  },
  {
    description: "上传、查看、下载和删除你自己的题库",
    options: {
      file: "要上传的题目 CSV 文件",
      name: "要上传、查看或删除的题库；默认用文件名",
      delete: "删除指定的题库",
    },
    title: "题库",
    howTo:
      "按模板每行填写一道题，再用 `/hanoi-class deck file:` 上传。要查看、下载或删除某个题库，请填写它的 `name`。",
    template: "模板",
    templateReady:
      "每行一道题。不填错误答案时，学生需要自己输入答案。代码前后各加一行三个反引号。请保存为 CSV UTF-8。",
    size: (questions, typed) => `共 ${questions} 道题，其中 ${typed} 道是填空题`,
    ignored: (headings) => `未使用的列：${headings.join("、")}。`,
    use: "可在 `/hanoi quiz` 或 `/hanoi-class assign` 的 `deck` 中使用它。",
    answers: "全部答案",
  },
);

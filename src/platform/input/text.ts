import { translated } from "../language/language.js";

export const inputText = translated(
  {
    missing: (name: string) => `\`${name}\` is needed. Add it and try again.`,
    outOfRange: (name: string, typed: string, min: string, max: string) =>
      `\`${name}\` must be a whole number from ${min} to ${max}, not ${typed}.`,
    tooSmall: (name: string, typed: string, min: string) =>
      `\`${name}\` must be a whole number, ${min} or more, not ${typed}.`,
    stepForms: "You can write it like `1000`, `1,000`, `1e3`, `2^10-1` or `last`.",
    notOneOf: (name: string, typed: string, choices: string[]) =>
      `\`${name}\` must be one of ${choices.join(", ")}, not ${typed}.`,
    encodingOption: "For a file that is not UTF-8, such as gbk",
    unknownEncoding: (typed: string) =>
      `\`encoding\` must be a name such as gbk, big5 or windows-1252, not ${typed}.`,
    tooLong: (name: string, max: number) => `\`${name}\` can have at most ${max} characters. Shorten it.`,
  },
  {
    missing: (name) => `缺少 \`${name}\`，请补上后重试。`,
    outOfRange: (name, typed, min, max) =>
      `\`${name}\` 必须是 ${min} 到 ${max} 之间的整数，你输入的是 ${typed}。`,
    tooSmall: (name, typed, min) => `\`${name}\` 必须是不小于 ${min} 的整数，你输入的是 ${typed}。`,
    stepForms: "可以写成 `1000`、`1,000`、`1e3`、`2^10-1` 或 `last`。",
    notOneOf: (name, typed, choices) =>
      `\`${name}\` 必须是 ${choices.join("、")} 之一，你输入的是 ${typed}。`,
    encodingOption: "文件不是 UTF-8 时填写其编码，例如 gbk",
    unknownEncoding: (typed) =>
      `\`encoding\` 必须是 gbk、big5、windows-1252 这样的编码名称，你输入的是 ${typed}。`,
    tooLong: (name, max) => `\`${name}\` 最多 ${max} 个字符，请缩短后重试。`,
  },
);

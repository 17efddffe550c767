import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readDeckFile } from "../../../dist/src/features/classroom/deck/read.js";
import { deckView, templateMessage } from "../../../dist/src/features/classroom/deck/view.js";

const HEADER = ["Question", "Right answer", "Wrong answer 1", "Wrong answer 2", "Explanation"];
const CODE = 'What is printed?\n```python\nif n:\n    print("a, b; c")\n```';
const ROWS = [
  [CODE, "a, b; c", "nothing", "一个错误", "It prints once."],
  ["2^3 - 1?", "7", "", "", ""],
];
const QUESTIONS = [
  {
    text: CODE,
    answer: "a, b; c",
    choices: ["a, b; c", "nothing", "一个错误"],
    explanation: "It prints once.",
  },
  { text: "2^3 - 1?", answer: "7", choices: [] },
];

const read = (text, encoding) => readDeckFile(Buffer.from(text), encoding).questions;

test("a deck reads the same however a spreadsheet saved it", () => {
  const saving = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t"),
    record_delimiter: fc.constantFrom("\n", "\r\n", "\r"),
    bom: fc.boolean(),
    quoted: fc.boolean(),
    above: fc.constantFrom([], [["Week 1, part 2; recursion"], []], [["sep=;"]]),
    gap: fc.constantFrom([], [[]], [["", "", "", "", ""]]),
    header: fc.constantFrom(
      HEADER,
      HEADER.map((heading) => ` ${heading.toUpperCase()} `),
      ["question", "correct_answer", "wrong", "wrong", "Explanation (optional)"],
      ["题目", "正确答案", "错误答案１", "错误答案２", "解析"],
    ),
    margin: fc.constantFrom([], [""]),
    encoding: fc.constantFrom("utf8", "utf16le"),
  });
  fc.assert(
    fc.property(saving, ({ above, gap, header, margin, encoding, bom, ...format }) => {
      const rows = [...above, header, ...gap, ROWS[0], ...gap, ROWS[1], ...gap].map((row) => [
        ...margin,
        ...row,
      ]);
      const mark = bom || encoding === "utf16le" ? "\uFEFF" : "";
      const text = stringify(rows, { ...format, quoted_match: /\n/ });
      expect(read(Buffer.from(mark + text, encoding))).toEqual(QUESTIONS);
    }),
    { seed: 13, numRuns: 200 },
  );
});

test("columns come in any order, and one that is not ours is named", () => {
  expect(readDeckFile(Buffer.from('No.,Answer,Question\n1,a, "Is it, then?"\n2,b,print("b")\n3,,'))).toEqual({
    questions: [
      { text: "Is it, then?", answer: "a", choices: [] },
      { text: 'print("b")', answer: "b", choices: [] },
    ],
    ignoredHeadings: ["No."],
  });
});

test("a repeated header is passed over, and a question whose choices look like headings is not", () => {
  const text = "Question,Answer,Wrong\nWhat does input() show?,prompt,answer\nquestion,answer,wrong\nb,1,2";
  expect(read(text).map(({ answer }) => answer)).toEqual(["prompt", "1"]);
});

test("a note on wrong answers is not taken for one", () => {
  const file =
    "Question,Answer,Wrong answer,Incorrect feedback,Wrong answer explanation,错误率\na,1,2,Try again,Because,40%";
  expect(readDeckFile(Buffer.from(file))).toEqual({
    questions: [{ text: "a", answer: "1", choices: ["1", "2"] }],
    ignoredHeadings: ["Incorrect feedback", "Wrong answer explanation", "错误率"],
  });
});

test.each(["en", "zh-CN"])("the %s template is a deck with a choice and a typed answer", (language) => {
  const questions = read(templateMessage(language).files[0].data);
  expect(questions.map(({ choices }) => choices.length)).toEqual([4, 0]);
  expect(questions[1].text).toContain("\n    return");
});

test("GBK is refused until it is named, and never imported garbled", () => {
  const file = Buffer.concat([
    Buffer.from("Question,Answer\n"),
    Buffer.from([0xb5, 0xdd, 0xb9, 0xe9]),
    Buffer.from(",1"),
  ]);
  expect(() => read(file)).toThrow("`encoding`");
  expect(read(file, "gbk")[0].text).toBe("递归");
});

test.each([
  [
    'Title\n\nQuestion,Answer\n"two\nlines",1\n\nb,\n,c',
    /Row 6: the right answer is empty.\nRow 7: the question is/,
  ],
  ["Question,Answer\nIs it 1, or 2?,1", /Row 2: a cell has no heading/],
  ["Question,Answer,Wrong\na,1,1", /Row 2: the right answer is also among/],
  ["Question,Answer,Wrong,Wrong,Wrong,Wrong,Wrong\na,0,1,2,3,4,5", /Row 2: it has more than 4/],
  ['Question,Answer\na,1\n"b,2\nc,3', /Row 3: a quotation mark/],
  ['Question,Answer\n"b,2\n"c",3', /Row 2: a quotation mark/],
  [`Question,Answer\n${"a".repeat(1501)},1`, /Row 2: the question has more than 1500/],
  [`Question,Answer\n${"a,1\n".repeat(101)}`, /101 questions/],
  ["Question,Option A,Option B,Answer\na,1,2,B", /`Option A` is right or wrong/],
  ["Question,Answer,Right answer\na,1,2", /`Right answer` repeats/],
  ["Question,Answer\n,\n", /no questions below/],
  ["What stops it?,The base case", /no header row/],
  ["PK\x03\x04\0\0", /not a CSV/],
])("a bad file is refused with its cause: %#", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("a download reads back as its deck, and holds no formula but a number in quotes", () => {
  const pieces = fc.constantFrom(..."=+-@＝'\",;\t0. a汉".split(""), "007", "1/2", "x\n  y");
  const cell = fc.array(pieces, { minLength: 1, maxLength: 5 }).map((it) => it.join("").trim());
  const row = fc.uniqueArray(
    cell.filter((it) => it && !/^"|^="[\d.]/.test(it)),
    { minLength: 3, maxLength: 7 },
  );
  fc.assert(
    fc.property(row, fc.constantFrom("en", "zh-CN"), ([text, explanation, answer, ...wrong], language) => {
      const questions = [{ text, explanation, answer, choices: wrong.length > 0 ? [answer, ...wrong] : [] }];
      const { data } = deckView.file({ name: "Week 1", questions }, language);
      expect(read(data)).toEqual(questions);
      expect(
        parse(data, { bom: true })
          .flat()
          .filter((it) => /^[=+@＝-]/.test(it) && !/^="[\d.][^"]*"$/.test(it)),
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

// A tutor's own exercises: the form, the file, and what comes back.
import { expect, test } from "vitest";
import { newTutor } from "../../support/classroom.js";
import { buttonsOf, textOf, until } from "../../support/member.js";
import { system } from "../../support/use-system.js";

const ADJACENT = {
  title: "Neighbours only",
  statement: "Read n. A disk may go only to the **next** peg.",
  cases: "1\n\n2\n\n3",
  solution: `def carry(n, a, b, c):
    if n:
        carry(n - 1, a, b, c)
        print(n, a, b)
        carry(n - 1, c, b, a)
        print(n, b, c)
        carry(n - 1, a, b, c)

carry(int(input()), 1, 2, 3)`,
  rules: 'move: "{disk} {from} {to}"\npegs: [1, 2, 3]\nvariant: adjacent',
};

const FILE = `# 阶乘

求 n 的阶乘。

## 调用
\`\`\`
f(3)
f(20)
\`\`\`

## 参考答案
\`\`\`c
long long f(int n) { return n ? n * f(n - 1) : 1; }
\`\`\`

## 初始代码
\`\`\`c
long long f(int n) { }
\`\`\`

## 提示
- 先想想 f(0)。
`;

const list = (tutor) => tutor.run("/hanoi-class exercise");
const write = async (tutor, fields) =>
  tutor.fill(tutor.click(await list(tutor), /Write one|出一道题/), fields);
const upload = (tutor, data, options = "") =>
  tutor.run(`/hanoi-class exercise ${options}`, { file: { name: "x.md", data } });

/** The form that a button opens, and what its fields hold. */
async function reopen(tutor, message, label) {
  const form = tutor.click(message, label);
  await until(system.discord.interactions, "changed", () => form.callback);
  const fields = form.modal?.components.map(({ component }) => [component.custom_id, component.value ?? ""]);
  return [form, fields && Object.fromEntries(fields)];
}

test("a form gives an exercise, with what students will see and what each case expects", async () => {
  const tutor = newTutor(system);
  const saved = await write(tutor, ADJACENT);
  expect([saved.ephemeral, saved.content]).toEqual([
    true,
    expect.stringMatching(/^Saved.*\n.*3 cases · model in Python/),
  ]);
  const [seen, expected] = saved.embeds.map(({ description }) => description);
  expect(seen).toMatch(/`Neighbours only`\nRead n.*Sample.*\n1 1 2\n1 2 3\n```$/s);
  expect(expected).toContain("1 1 2\n1 2 3\n2 1 2\n1 3 2\n1 2 1\n2 2 3\n1 1 2\n1 2 3\n```");
  expect(textOf(saved)).not.toContain("carry");
  expect(textOf(await list(tutor))).toMatch(/`Neighbours only`\n.*At most 50 exercises/s);
  expect((await newTutor(system).run("/hanoi-class exercise name:Neighbours only")).content).toContain(
    "no exercise",
  );

  const student = tutor.neighbour();
  for (const { label } of buttonsOf(saved))
    expect((await student.press(saved, label)).content).toMatch(/^Only a tutor/);
});

test.each([
  ["a crash", { solution: "print(1 // (int(input()) - 2))", rules: "" }, /fails on `2`.*divides by zero/],
  ["a broken rule", { rules: "recursion: forbidden" }, /calls itself/],
  ["a misspelt setting", { rules: "recursive: no" }, /no setting `recursive`/],
  ["a full field", { solution: ADJACENT.solution.padEnd(4000, "\n#") }, /4000 characters.*`file`/],
])("%s saves nothing, and loses nothing that was typed", async (_, change, cause) => {
  const tutor = newTutor(system);
  const typed = { ...ADJACENT, ...change };
  const refused = await write(tutor, typed);
  expect(refused.content).toMatch(cause);
  expect(`${tutor.filesOf(refused)}`).toContain(typed.solution.trim());
  expect(textOf(await list(tutor))).toContain("no exercises");
  const [form, held] = await reopen(tutor, refused, "Go back to the form");
  expect(held).toEqual(typed);
  expect((await tutor.fill(form, ADJACENT)).content).toContain("Saved");
});

test("a script with no function is a model, and inputs with no empty line between them are pointed out", async () => {
  const solution = "total = 0\nfor _ in range(int(input())):\n    total = 2 * total + 1\nprint(total)";
  const fields = {
    title: "Count",
    statement: "Count the moves.",
    cases: "3\n4",
    solution,
    rules: "---\nrecursion: forbidden\n---",
  };
  const saved = await write(newTutor(system), fields);
  expect(textOf(saved)).toMatch(/`Count \(2\)`.*all one case.*may not use recursion.*\n7\n/s);
});

test("a file is kept as it came, is edited in the form, and is deleted after a question", async () => {
  const tutor = newTutor(system, { locale: "zh-CN" });
  expect((await upload(tutor, FILE.replace("f(20)", "f(n)"))).content).toContain("第 8 行");
  const saved = await upload(tutor, FILE, "name:第1周");
  expect(textOf(saved)).toMatch(/`第1周`.*`阶乘`.*2432902008176640000/s);
  expect(`${tutor.filesOf(await tutor.press(saved, "下载"))}`).toBe(FILE);

  const [form, held] = await reopen(tutor, saved, "修改");
  const edited = await tutor.fill(form, { ...held, cases: `${held.cases}\nf(5)` });
  expect(textOf(edited)).toMatch(/已替换编程题 `第1周`.*3 个用例.*1 份初始代码 · 1 条提示.*\n120\n/s);
  expect(`${tutor.filesOf(edited)}`).toBe(FILE);

  const question = await tutor.run("/hanoi-class exercise name:第1周 delete:true");
  expect(await tutor.suggestions("/hanoi-class exercise name:第")).toHaveLength(1);
  await tutor.press(question, "确认删除");
  expect(await tutor.suggestions("/hanoi-class exercise name:第")).toEqual([]);
});

test("the form is not offered for cases that it would change", async () => {
  const tutor = newTutor(system);
  const saved = await upload(
    tutor,
    "# Gap\n## Inputs\n```\n1\n\n2\n```\n```\n3\n```\n## Solution\n```py\nprint(input())\n```",
  );
  expect((await tutor.press(saved, "Edit")).content).toContain("does not fit the form");
});

test("long cases under the longest statement are all shown, a page at a time", async () => {
  const tutor = newTutor(system);
  const cases = Array.from({ length: 8 }, (_, index) => index).join("\n\n");
  const solution = "n = input()\nfor _ in range(20):\n    print(n.rjust(40, '`'))";
  let page = await write(tutor, { title: "T".repeat(80), statement: "s".repeat(2500), cases, solution });
  let shown = textOf(page);
  while (buttonsOf(page)[0].label === "Show more") {
    page = await tutor.press(page, "Show more");
    shown += textOf(page);
  }
  expect(shown.match(/\*\*\d+\*\* ·/g)).toHaveLength(8);
});

test.each([
  ["in-place", "en-US"],
  ["pairs", "zh-CN"],
])("the built-in %s downloads in %s as a file that uploads", async (name, locale) => {
  const tutor = newTutor(system, { locale });
  const shown = await tutor.run(`/hanoi-class exercise name:${name}`);
  expect(buttonsOf(shown).filter(({ label }) => /Delete|删除/.test(label))).toEqual([]);
  const [file] = tutor.filesOf(await tutor.press(shown, /Download|下载/));
  expect((await upload(tutor, file, "name:Ours")).embeds).toEqual(shown.embeds);
});

test("a solution that stands among the starters saves nothing", async () => {
  const tutor = newTutor(system);
  const stray = "### In Python\n~~~python\ndef f(n):\n    return n * f(n - 1) if n else 1\n~~~\n## 提示";
  expect((await upload(tutor, FILE.replace("## 提示", stray))).content).toContain("Python starter passes");
  expect(textOf(await list(tutor))).toContain("no exercises");
});

test("a student gets the hints one at a time, and the tutor is shown that they will", async () => {
  const tutor = newTutor(system);
  const ada = tutor.neighbour();
  expect(textOf(await upload(tutor, `${FILE}- 再想想 f(n - 1)。`))).toContain("students can see:** 再想想");
  const post = await tutor.run("/hanoi-class assign task:阶乘 due:1 day");
  const first = await ada.press(await ada.press(post, "My result"), "Hint");
  const second = await ada.press(first, "Next hint");
  expect([first, second].map(textOf)).toEqual(["Hint 1/2\n先想想 f(0)。", "Hint 2/2\n再想想 f(n - 1)。"]);
  expect(buttonsOf(second)).toEqual([]);
});

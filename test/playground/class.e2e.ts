// A tutor and three students, in Chromium at phone width. Each sees shared messages in the tutor's language.
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { button, open, PHONE } from "../support/browser.js";
import { DECK, PROGRAMS } from "../support/classroom.js";
import { playground } from "../support/use-playground.js";

/** What a student sees in private. */
const WORDS = {
  "en-US": { finish: "Finish", submit: "Submit", score: "Your score", saved: "is saved" },
  "zh-CN": { finish: "完成", submit: "提交", score: "你的成绩", saved: "已保存你的答案" },
};

test("a quiz, a program and a deck, in both languages, and their grades", async () => {
  const tutor = await open(playground.url, { ...PHONE, locale: "zh-CN" });
  await tutor.page.locator("header input[type=checkbox]").check();
  const students = [];
  for (const [name, own] of Object.entries({ Ada: "en-US", Bo: "zh-CN", Cy: "en-US" })) {
    const tab = await open(playground.url, { ...PHONE, locale: "zh-CN" });
    await tab.page.locator("header input").first().fill(name);
    await tab.page.locator("header select").selectOption(own);
    await tab.box.focus();
    students.push(Object.assign(tab, { words: WORDS[own] }));
  }
  const [quiz, program, deck] = ["热身测验", "Print the moves", "Week 1"];
  const pressOnPost = (tab, title, label) => button(tab.messages.filter({ hasText: title }), label).click();
  const shoot = (tab, name) => tab.shoot(`class-${name}`);

  await tutor.run(
    `/hanoi-class assign task:quiz due:周五 17:00 timezone:Asia/Shanghai title:${quiz} questions:1 topic:next`,
  );
  const quizScores = [];
  for (const tab of students) {
    await pressOnPost(tab, quiz, "开始答题");
    await tab.page.getByRole("button", { name: "-->" }).first().waitFor();
    await shoot(tab, "question");
    await tab.page.getByRole("button", { name: "-->" }).first().click();
    quizScores.push((await (await tab.sees(/✅|❌/)).innerText()).includes("✅") ? "100" : "0");
    await button(tab.page, tab.words.finish).click();
    await tab.sees(tab.words.score);
  }

  await tutor.run(`/hanoi-class assign task:moves due:3 days title:${program}`);
  await shoot(tutor, "posts");
  for (const [index, source] of Object.values(PROGRAMS).entries()) {
    const tab = students[index];
    await pressOnPost(tab, program, "交作业");
    await tab.page.locator("dialog textarea").fill(source);
    await button(tab.page, tab.words.submit).click();
    await tab.messages.filter({ hasText: "📥" }).filter({ hasText: tab.words.score }).waitFor();
    await shoot(tab, `hand-in-${index}`);
  }
  await (await tutor.run(`/hanoi-class assignments assignment:${program}`)).getByText("1 人待批改").waitFor();
  await shoot(tutor, "manage");
  await tutor.run(`/hanoi-class mark assignment:${program} student:@Cy score:85`);

  await tutor.box.fill("/hanoi-class deck ");
  await tutor.attach("deck.csv", DECK);
  await tutor.run("/hanoi-class deck name:ours");
  await shoot(tutor, "deck");
  await tutor.run(`/hanoi-class assign task:quiz due:1 day title:${deck} deck:ours questions:1`);
  for (const [index, choice] of ["The base case", "A loop", "The base case"].entries()) {
    await pressOnPost(students[index], deck, "开始答题");
    await button(students[index].page, choice).click();
    await students[index].sees(students[index].words.saved);
  }
  await button(await tutor.run(`/hanoi-class assignments assignment:${deck}`), "立即截止").click();
  await tutor.sees("作业已截止");
  const [, second] = students;
  await pressOnPost(second, deck, "我的成绩");
  await button(second.page, "查看答案").click();
  await second.sees("It returns at once.");
  await second.run("/hanoi progress");
  await shoot(second, "progress");

  const link = (await tutor.run("/hanoi-class grades")).getByRole("link", { name: "hanoi-grades.csv" });
  await shoot(tutor, "grades");
  const file = await fetch(new URL(await link.getAttribute("href"), playground.url));
  const rows = parse(await file.text(), { columns: true });
  expect(rows.map((row) => [row[quiz], row[program], row[deck]])).toEqual([
    [quizScores[0], "100", "100"],
    [quizScores[1], "30", "0"],
    [quizScores[2], "85", "100"],
  ]);
});

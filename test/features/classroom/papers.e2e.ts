// Self-paced quizzes, on generated questions and on a deck.
import { expect, test } from "vitest";
import { answerToMessage } from "../../support/answer-question.js";
import { clickFirst, DECK, gradeRows, manage, newTutor, pressFirst } from "../../support/classroom.js";
import { buttonsOf, textOf } from "../../support/member.js";
import { wrongChoice } from "../../support/quiz.js";
import { system } from "../../support/use-system.js";
import { clickId, isPublic, upload } from "./class-steps.js";

test("each student answers privately and once, stops and comes back, and is graded", async () => {
  const tutor = newTutor(system);
  const ada = tutor.neighbour({ name: "Alex", username: "ada" });
  const bo = tutor.neighbour({ name: "=李雷", username: "bo", locale: "zh-CN" });
  const post = await tutor.run("/hanoi-class assign task:quiz due:3 days title:Disks questions:3 topic:disk");
  expect(textOf(await pressFirst(bo, post))).toContain("第 1/3 题");

  const [first, copy] = [await pressFirst(ada, post), await pressFirst(ada, post)];
  expect([isPublic(ada, first), textOf(copy)]).toEqual([false, textOf(first)]);
  const missed = await ada.press(first, wrongChoice(first));
  expect(textOf(missed)).toMatch(/Not quite[\s\S]*Answer:/);
  expect(textOf(await ada.press(copy, answerToMessage(textOf(copy))))).toBe(textOf(missed));

  const second = await ada.press(missed, "Next question");
  expect(second.components.at(-1).components[0]).toMatchObject({ label: "Next question", disabled: true });
  const paused = await ada.press(second, "Stop for now");
  expect(textOf(paused)).toContain("1 of 3 answered");
  let screen = await ada.press(paused, "Go on");
  for (const onward of ["Next question", "Finish"])
    screen = await ada.press(await ada.press(screen, answerToMessage(textOf(screen))), onward);
  expect(textOf(screen)).toContain("**66.7%** (2 of 3 right)");
  expect(textOf(await ada.run("/hanoi progress"))).toMatch(/1 topic due[\s\S]*`Disks` \*\*66.7%/);

  await ada.fill(ada.click(post, "Student number"), { number: "００７" });
  expect(textOf(await tutor.run("/hanoi-class assignments"))).toContain("1 handed in · average 66.7%");
  await tutor.press(await manage(tutor, "disks"), "Close");
  expect(textOf(await tutor.run("/hanoi-class grades"))).toMatch(
    /Which disk moves: 66.7% right of 3 answers\nStruggling.*\n`=李雷` `@bo` \*\*0%\*\* · 1 missed\n/,
  );
  expect(await gradeRows(tutor)).toEqual([
    ["User id", "Username", "Display name", "Student number", "Disks", "Average"],
    [bo.person.id, "bo", "'=李雷", "", "", "0"],
    [ada.person.id, "ada", "Alex", "007", "66.7", "66.7"],
  ]);
});

test("a quiz on the group `recursion` asks about listings, and a miss comes back in review", async () => {
  const tutor = newTutor(system);
  const ada = tutor.neighbour();
  const post = await tutor.run("/hanoi-class assign task:quiz due:1 day questions:8 topic:recursion");
  const reveals = [];
  for (let question = await pressFirst(ada, post); reveals.length < 8; ) {
    const reveal = await ada.press(question, wrongChoice(question));
    reveals.push(textOf(reveal));
    question = await ada.press(reveal, /Next question|Finish/);
  }
  expect(reveals.filter((it) => /```python[\s\S]*Not quite[\s\S]*A common slip/.test(it))).toHaveLength(5);
  expect(textOf(await ada.run("/hanoi progress"))).toContain("8 topics due");
  const review = await ada.run("/hanoi review topic:stack");
  expect(textOf(review)).toContain("Which calls are on the stack now");
});

test("nothing tells a deck's answers before the deadline", async () => {
  const tutor = newTutor(system);
  const ada = tutor.neighbour();
  await upload(tutor, DECK);
  const post = await tutor.run("/hanoi-class assign task:quiz due:3 days deck:week 1");
  await tutor.run("/hanoi-class deck name:Week 1 delete:true");

  const saved = await ada.press(await pressFirst(ada, post), "A loop");
  const typed = await ada.fill(clickFirst(ada, await ada.press(saved, "Next question")), {
    answer: " ２４ ",
  });
  const screens = [saved, typed, await ada.press(typed, "Finish"), await ada.run("/hanoi progress")];
  for (const screen of screens)
    expect(textOf(screen)).not.toMatch(/Right!|Not quite|%|at once|factorial|due in/);
  const solutionId = buttonsOf(post)[0].custom_id.replace(":open:", ":solution:");
  expect((await clickId(ada, screens[2], solutionId)).content).toContain("after the deadline");

  await tutor.press(await manage(tutor, "Week 1"), "Close");
  const result = await pressFirst(ada, post);
  expect(textOf(result)).toContain("**50%**");
  const page = await ada.press(result, "See the answers");
  expect(textOf(page)).toMatch(/You answered `A loop`[\s\S]*The base case[\s\S]*at once/);
  expect(textOf(await ada.press(page, "Next question"))).toContain("Right!");
  expect(textOf(await tutor.run("/hanoi-class grades"))).toContain("`Week 1` question 1: 0% right");
});

// Review, progress, leaderboard and forget.
import { expect, test } from "vitest";
import { textOf } from "../../support/member.js";
import {
  finishQuiz,
  newServer,
  nextQuestion,
  rightChoice,
  startQuiz,
  unhurried,
  wrongChoice,
} from "../../support/quiz.js";
import { system } from "../../support/use-system.js";

/** The host answers right, and the others wrong. */
async function quizWith(host, others, options = "") {
  const question = await startQuiz(host, `questions:1 pace:host topic:disk ${options}`);
  await host.press(question, rightChoice(question));
  for (const member of others) await member.press(question, wrongChoice(question));
  return finishQuiz(host, question);
}

const answerRight = (member, question) =>
  member.answerTo(unhurried(member, () => member.click(question, rightChoice(question))));

test("a miss comes back in review, then at longer gaps, until it is learnt", async () => {
  const host = system.member();
  const student = host.neighbour();
  await quizWith(host, [student]);
  const key = `hanoi:v1:member:${student.person.id}:cards`;
  const card = async () => JSON.parse(await system.redis.client.hget(key, "disk"));
  expect(textOf(await student.run("/hanoi progress"))).toMatch(
    /1 topic due[\s\S]*0% · Which disk moves \(0\/1\)/,
  );

  let question = await student.run("/hanoi review");
  expect([question.ephemeral, textOf(question)]).toEqual([
    true,
    expect.stringContaining("Review · Which disk moves"),
  ]);
  let result = await student.press(question, wrongChoice(question));
  expect(textOf(result)).toMatch(/Not quite[\s\S]*stays in your review/);
  const minutes = [];
  for (let due = await card(); due; due = await card()) {
    minutes.push(Math.round((due.dueAt - Date.now()) / 60_000) + 0);
    await system.redis.client.hset(key, "disk", JSON.stringify({ ...due, dueAt: 0 }));
    const last = textOf(question);
    question = await student.press(result, "Next question");
    expect(textOf(question)).not.toBe(last);
    result = await answerRight(student, question);
  }
  expect(minutes).toEqual([0, 10, 1440, 3 * 1440, 7 * 1440]);
  expect(textOf(await student.press(result, "Next question"))).toMatch(/^Practice question/);
  expect(textOf(await student.run("/hanoi progress"))).toContain("71% · Which disk moves (5/7)");
});

test("a review question counts once, and an older one says that it was replaced", async () => {
  const member = system.member({ guildId: null });
  const old = await member.run("/hanoi review topic:pair");
  const question = await member.run("/hanoi review topic:pair");
  await Promise.all([1, 2, 3].map(() => answerRight(member, question)));
  member.click(old, wrongChoice(old));
  await member.sees(/had been replaced/);
  expect(textOf(await member.run("/hanoi progress"))).toContain("Pair counts (1/1)");
});

test("the second half of a double click on Next neither answers the new question nor skips it", async () => {
  const member = system.member();
  const result = await answerRight(member, await member.run("/hanoi review topic:disk"));
  const clickedAt = Date.now();
  const question = await member.press(result, "Next question");
  for (const [message, label] of [
    [question, wrongChoice(question)],
    [result, "Next question"],
  ]) {
    system.discord.client.backdateMs = Date.now() - clickedAt - 300;
    expect(textOf(await member.press(message, label))).toBe(textOf(question));
  }
  system.discord.client.backdateMs = 0;
  expect(textOf(await answerRight(member, question))).toContain("Right!");
});

test("easy reviews neither clear a hard miss nor make it easy", async () => {
  const member = system.member();
  const key = `hanoi:v1:member:${member.person.id}:cards`;
  await system.redis.client.hset(
    key,
    "disk",
    JSON.stringify({ topic: "disk", level: "hard", streak: 4, dueAt: 0 }),
  );
  const easy = () => member.run("/hanoi review topic:disk level:easy");
  expect(textOf(await answerRight(member, await easy()))).toMatch(
    /^Practice question[\s\S]*missed this topic at level hard/,
  );
  const question = await easy();
  await member.press(question, wrongChoice(question));
  expect(JSON.parse(await system.redis.client.hget(key, "disk"))).toMatchObject({ level: "hard", streak: 0 });
});

test("solo quizzes, chosen seeds and reviews add nothing; a group quiz does, in its own server", async () => {
  const host = system.member({ guildId: newServer(), name: "Ada" });
  const other = host.neighbour();
  await quizWith(host, []);
  await quizWith(host, [other], "seed:known");
  await answerRight(host, await host.run("/hanoi review"));
  expect(textOf(await host.run("/hanoi leaderboard"))).toContain(
    "This week\nNo points yet.\nAll time\nNo points yet.",
  );

  const [, points] = /`Ada` \*\*(\d+)/.exec(textOf(await quizWith(host, [other])));
  const board = `#1 \`Ada\` **${points}**\nYou have no points here yet.`;
  expect(textOf(await other.run("/hanoi leaderboard"))).toContain(`This week\n${board}\nAll time\n${board}`);
  expect(textOf(await system.member({ guildId: newServer() }).run("/hanoi leaderboard"))).not.toContain(
    "Ada",
  );
  expect((await system.member({ guildId: null }).run("/hanoi leaderboard")).content).toContain(
    "belong to servers",
  );

  const [week] = await system.redis.client.keys(`hanoi:v1:server:${host.person.guildId}:board:*`);
  const expiry = new Date(Date.now() + (await system.redis.client.pttl(week)) + 5000);
  expect(expiry.toUTCString()).toMatch(/^Mon, .* 00:00:/);

  expect((await other.run("/hanoi leaderboard reset:true")).content).toContain("Only a tutor");
  const moderator = host.neighbour({ moderator: true });
  await moderator.press(await moderator.run("/hanoi leaderboard reset:true"), "Reset the leaderboard");
  expect(textOf(await host.run("/hanoi leaderboard"))).not.toContain("Ada");
});

test("only questions that two people answer score, and only five quizzes a day", async () => {
  const host = system.member({ guildId: newServer() });
  const friend = host.neighbour();
  const points = async () => Number(/with (\d+)/.exec(textOf(await host.run("/hanoi leaderboard")))[1]);
  const first = await startQuiz(host, "questions:2 pace:host topic:disk");
  await Promise.all([answerRight(host, first), answerRight(friend, first)]);
  const second = await nextQuestion(host, first);
  await answerRight(host, second);
  await finishQuiz(host, second);
  expect(await points()).toBeLessThanOrEqual(1030);
  for (let quiz = 0; quiz < 4; quiz++)
    expect(textOf(await quizWith(host, [friend]))).toContain("This quiz counts");
  const capped = textOf(await quizWith(host, [friend]));
  expect(capped).toMatch(/Left off the leaderboard\n`Student` 10\d\d points, as only 5 quizzes a day count/);
  expect(capped).not.toContain("This quiz counts");
  expect(Math.floor((await points()) / 1000)).toBe(5);
});

test("after a reset, a puzzle scores again", async () => {
  const moderator = system.member({ guildId: newServer(), moderator: true });
  const win = async () =>
    textOf(await moderator.press(await moderator.run("/hanoi play disks:1"), "A → C")).includes("+100");
  expect([await win(), await win()]).toEqual([true, false]);
  await moderator.press(await moderator.run("/hanoi leaderboard reset:true"), "Reset the leaderboard");
  expect([await win(), await win()]).toEqual([true, false]);
});

test("forget leaves no trace of the caller in Redis, and everyone else as they were", async () => {
  const member = system.member({ guildId: newServer(), name: "Forgettable" });
  const other = member.neighbour();
  await quizWith(member, [other]);
  const question = await member.run("/hanoi review");
  await member.press(question, wrongChoice(question));
  await member.press(await member.run("/hanoi play disks:1"), "A → C");
  const traces = async () =>
    Object.entries(await system.storedData())
      .filter((entry) => new RegExp(`${member.person.id}|Forgettable`).test(JSON.stringify(entry)))
      .map(([key]) => key);

  const confirmation = await member.run("/hanoi forget");
  expect((await traces()).length).toBeGreaterThanOrEqual(14);
  expect((await member.press(confirmation, /^Delete/)).content).toContain("has been deleted");
  await expect.poll(traces).toEqual([]);
  expect(textOf(await other.run("/hanoi progress"))).toContain("(0/1)");
});

test("everything but scores, progress and classes expires", async () => {
  // It also looks at whatever the other tests have stored by now.
  const host = system.member({ guildId: newServer() });
  await quizWith(host, [host.neighbour()]);
  const lasting = Object.entries(await system.storedData()).filter(([, { expires }]) => !expires);
  const kinds = new Set(lasting.map(([key]) => key.replace(/\d{17,}/, "ID")));
  const allowed =
    /^hanoi:v1:(member:ID:(accuracy|cards|best|scored|servers|classes|climb)|assignment:ID:\w+|server:ID:(assignments|students|tutors|timezone|exercises|board|names|resets|decks))$/;
  expect([kinds.size > 0, [...kinds].filter((kind) => !allowed.test(kind))]).toEqual([true, []]);
});

// Quizzes under crowds, outages and refusals.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { timeoutTimer } from "../../../dist/src/features/quiz/jobs.js";
import { keys } from "../../../dist/src/keys.js";
import { forget } from "../../support/forgetting.js";
import { answersTo, buttonsOf, inTurns, textOf, until } from "../../support/member.js";
import {
  choicesOn,
  finishQuiz,
  fireTimers,
  newServer,
  revealAnswer,
  rightChoice,
  settled,
  startQuiz,
  storedQuiz,
  wrongChoice,
} from "../../support/quiz.js";
import { system } from "../../support/use-system.js";

/** Ends a timed quiz's present phase, by a timer that was set for the right time. An outage can add a second. */
async function runOutClock(host) {
  await settled(system);
  const before = await storedQuiz(system, host);
  const times = await fireTimers(system, host, "timeout");
  expect(Math.min(...times.map((at) => Math.abs(at - before.until)))).toBeLessThan(500);
  const after = await storedQuiz(system, host);
  if (after.phase === before.phase) await runOutClock(host);
}

test("several people press every choice at once, and one answer each counts", async () => {
  const host = system.member();
  const question = await startQuiz(host, "questions:1 pace:host");
  const members = Array.from({ length: 5 }, () => host.neighbour());
  const receipts = await Promise.all(
    members.flatMap((member) => choicesOn(question).map(({ label }) => member.press(question, label))),
  );
  expect(receipts.filter(({ content }) => content.includes("is in"))).toHaveLength(5);
  const votes = textOf(await revealAnswer(host, question)).match(/\d+(?= votes? · `)/g);
  expect(votes.reduce((sum, count) => sum + Number(count), 0)).toBe(5);
});

test("a click while a question closes, or after, either counts or is told that it did not", async () => {
  const host = system.member();
  const question = await startQuiz(host, "questions:1 pace:host");
  const right = rightChoice(question);
  const receipts = [await host.neighbour().press(question, right)];
  const revealing = revealAnswer(host, question);
  while (receipts.at(-1).content.includes("is in"))
    receipts.push(await host.neighbour().press(question, right));
  expect(receipts.at(-1).content).toContain("closed, so that did not count");
  expect(/(\d+) votes? · `.*` ✅/.exec(textOf(await revealing))[1]).toBe(`${receipts.length - 1}`);
});

test("200 members with long names answer, fifty at once: all in time, exact scores, few edits", async () => {
  const host = system.member({ guildId: newServer() });
  const question = await startQuiz(host, "questions:1 pace:host");
  const [right, wrong] = [rightChoice(question), wrongChoice(question)];
  const members = Array.from({ length: 200 }, (_, index) =>
    host.neighbour({ name: `${index}`.padEnd(32, "*_`@") }),
  );
  const clicks = await inTurns(members, (member, index) => member.click(question, index % 4 ? right : wrong));
  const receipts = await answersTo(members, clicks);
  expect(receipts.filter(({ content }) => content.includes("is in"))).toHaveLength(200);
  await fireTimers(system, host, "refresh");
  expect((await host.sees(/200 answered/)).revision).toBeLessThanOrEqual(4);

  const standings = await finishQuiz(host, question);
  expect(textOf(standings)).toMatch(/and 185 more[\s\S]*150 of 200 right/);
  const rows = `${host.filesOf(await host.press(standings, "Report"))[0]}`.trim().split("\r\n").slice(1);
  const points = rows.map((row) => [Number(/"(\d+)/.exec(row)[1]), Number(row.split(",").at(-3))]);
  expect(
    points.filter(([index, score]) => (index % 4 ? score >= 1000 && score <= 1030 : score === 0)),
  ).toHaveLength(200);
  expect(textOf(await members[0].press(standings, "My result"))).toContain("**#151** of 200");
  const [best, score] = points[0];
  expect(textOf(await members[best].run("/hanoi leaderboard"))).toContain(
    `You are **#1** of 150, with ${score}.`,
  );
});

test("with 499 players, of 20 who click at once one gets in", async () => {
  const host = system.member();
  const question = await startQuiz(host, "questions:1 pace:host");
  const players = `hanoi:v1:quiz:${(await storedQuiz(system, host)).id}:players`;
  await system.redis.client.hset(players, Array.from({ length: 499 }, (_, id) => [id, '"Earlier"']).flat());
  const receipts = await Promise.all(
    Array.from({ length: 20 }, () => host.neighbour().press(question, rightChoice(question))),
  );
  expect(receipts.filter(({ content }) => content.includes("is full"))).toHaveLength(19);
  expect(await system.redis.client.hlen(players)).toBe(500);
});

test("while other quizzes use up Discord's limit, questions and reveals go ahead and other edits wait", async () => {
  const host = system.member();
  const first = await startQuiz(host, "questions:2 seconds:300");
  await system.redis.client.set(keys.channelBacklog(), Date.now() + 60_000);
  await host.press(first, wrongChoice(first));
  await fireTimers(system, host, "refresh");
  expect(textOf(host.current(first))).toContain("0 answered");
  await runOutClock(host);
  await runOutClock(host);
  const second = await host.sees(/Question 2 of 2/);
  expect(textOf(host.current(first))).toMatch(/1 vote[\s\S]*The quiz goes on/);

  await host.press(second, wrongChoice(second));
  await system.redis.client.del(keys.channelBacklog());
  await fireTimers(system, host, "tidy");
  await fireTimers(system, host, "refresh");
  await host.sees(/1 answered/);
  await expect.poll(() => buttonsOf(host.current(first))).toEqual([]);
});

test("a list, a game and a timed quiz go on across kill -9 and the end of their tokens; the quiz also across a deleted message", async () => {
  const host = system.member({ guildId: newServer() });
  const other = host.neighbour({ name: "Other" });
  const first = await startQuiz(host, "questions:2 seconds:300");
  expect(textOf(first)).toMatch(/Closes <t:\d+:R>/);
  for (const member of [host, other]) await member.press(first, rightChoice(first));
  const board = await other.press(await other.run("/hanoi play disks:5"), "A → C");
  const list = await other.run("/hanoi solve disks:6");
  await settled(system);
  await system.crashAndRestart();
  expect(system.calls.filter((call) => call.route === "register")).toEqual([]);
  expect(textOf(await other.press(board, "A → B"))).toContain("A: 5 4 3\nB: 2\nC: 1");
  system.discord.clockAheadMs = 20 * 60_000;
  expect(textOf(await other.press(list, "Next"))).toContain("Steps 17–32");
  expect((await host.press(first, wrongChoice(first))).content).toContain("already answered");
  await runOutClock(host);
  await host.sees(/How you voted[\s\S]* 2 votes · `.*` ✅/);

  await runOutClock(host);
  const second = await host.sees(/Question 2 of 2/);
  await other.press(second, rightChoice(second));
  await fireTimers(system, host, "refresh");
  system.discord.messages.delete(second.id);
  await runOutClock(host);
  await runOutClock(host);
  expect(textOf(await host.sees(/Final standings/))).toMatch(
    /#1 `Other` .*\(2\/2 right\)\n#2 .*\(1\/2 right\)/,
  );
  expect(system.refusals.splice(0)).toEqual([{ route: "channel-edit", code: 10008 }]);
  expect(host.view().filter((message) => /Question 1 of/.test(textOf(message)))).toHaveLength(1);
});

test("a post whose answer is lost appears once", async () => {
  system.discord.faults.add({ on: "post", effect: "lost" });
  const host = system.member();
  const question = await startQuiz(host, "questions:1 pace:host");
  await revealAnswer(host, question);
  expect(host.view()).toHaveLength(2);
});

test("a lobby that is deleted as the quiz starts does not hold it up", async () => {
  const host = system.member();
  const lobby = await host.run("/hanoi quiz questions:1 pace:host");
  host.click(lobby, "Start");
  system.discord.messages.delete(lobby.id);
  await host.sees(/Question 1 of 1/);
  await settled(system);
  expect(new Set(system.refusals.splice(0).map(({ code }) => code))).toEqual(new Set([10008]));
});

test("a permission that is lost after the rules were shown stops the quiz, and the host is told", async () => {
  const host = system.member();
  const lobby = await host.run("/hanoi quiz");
  await settled(system);
  host.person.botPermissions = 0n;
  host.click(lobby, "Start");
  expect((await host.sees(/can no longer post/)).ephemeral).toBe(true);
  expect(system.refusals.splice(0)).toEqual([{ route: "post", code: 50013 }]);
});

test("a slow post takes nothing off the question's time", async () => {
  system.discord.faults.add({ on: "post", delayMs: 1100 });
  const host = system.member();
  const question = await startQuiz(host, "questions:1 seconds:300");
  await expect.poll(() => host.current(question).revision).toBe(2);
  const [, closes] = /<t:(\d+)/.exec(textOf(host.current(question)));
  expect(1000 * (Number(closes) + 1)).toBeGreaterThanOrEqual(question.createdAt + 300_000);
});

test("a slow edit of the count never covers the reveal", async () => {
  const host = system.member();
  const question = await startQuiz(host, "questions:1 pace:host");
  const isCount = (call) => JSON.stringify(call.json).includes("1 answered");
  system.discord.faults.add({ on: "channel-edit", when: isCount, delayMs: 700 });
  await host.press(question, wrongChoice(question));
  const counting = fireTimers(system, host, "refresh");
  await until(system.discord.api, "call", () => system.calls.some((call) => call.json && isCount(call)));
  await revealAnswer(host, question);
  await counting;
  await settled(system);
  expect(textOf(host.current(question))).toContain("How you voted");
});

test("an answer whose receipt Discord refused is taken back, unless another receipt told of it", async () => {
  const host = system.member({ guildId: newServer() });
  const question = await startQuiz(host, "questions:1 pace:host pause:true");
  async function clickUnseen(member, label, delayMs) {
    const when = ({ path }) => path.includes(click.token);
    system.discord.faults.add({ on: "callback", effect: "unknownInteraction", when, delayMs });
    const click = member.click(question, label);
    await until(system.discord.api, "call", () => system.calls.some(when));
  }
  const [unlucky, told] = [host.neighbour(), host.neighbour()];
  await clickUnseen(told, wrongChoice(question), 300);
  expect((await told.press(question, rightChoice(question))).content).toContain("already answered");
  await expect.poll(() => system.refusals).toHaveLength(1);
  await clickUnseen(unlucky, wrongChoice(question));
  await expect.poll(async () => JSON.stringify(await system.storedData())).not.toContain(unlucky.person.id);
  expect((await unlucky.press(question, rightChoice(question))).content).toContain("is in");
  expect(textOf(await finishQuiz(host, question))).toContain("1 of 2 right");
  expect(system.refusals.splice(0).map(({ code }) => code)).toEqual([10062, 10062]);
});

test("the time for which Redis was away is given back to the open question", async () => {
  const host = system.member();
  const question = await startQuiz(host, "questions:1 seconds:300");
  await settled(system);
  const before = await storedQuiz(system, host);
  system.redis.process.kill("SIGSTOP");
  await sleep(2600);
  system.redis.process.kill("SIGCONT");
  // As if the deadline had fallen in the outage.
  const overdue = { ...before, until: Date.now() - 1 };
  await system.redis.client.set(keys.quiz(before.id), JSON.stringify(overdue), "KEEPTTL");
  await system
    .queue("quick")
    .add("quiz", { version: 1, language: "en", command: "quiz", ...timeoutTimer(overdue) });
  await host.sees(/that time has been given back/);
  expect((await host.press(question, rightChoice(question))).content).toContain("is in");
  const answeredBy = Date.now();
  await runOutClock(host);
  expect(textOf(host.current(question))).toMatch(/1 vote · `.*` ✅/);
  // Nor does it count against their speed.
  const { elapsedMs } = JSON.parse(
    await system.redis.client.hget(keys.quizAnswers(before.id, 0), host.person.id),
  );
  expect(elapsedMs).toBeLessThan(answeredBy - before.openedAt - 2500);
});

test("a restart of the bot does not count against a player's speed", async () => {
  const host = system.member();
  const question = await startQuiz(host, "questions:1 seconds:300");
  await settled(system);
  const { id, openedAt } = await storedQuiz(system, host);
  await system.bot.stop("SIGKILL");
  await sleep(2600);
  system.bot = await system.run("bot");
  await host.press(question, rightChoice(question));
  const { elapsedMs } = JSON.parse(await system.redis.client.hget(keys.quizAnswers(id, 0), host.person.id));
  expect(elapsedMs).toBeLessThan(Date.now() - openedAt - 2500);
  host.click(question, "Stop");
  await host.sees(/Final standings/);
});

test("a rival's `forget` leaves a player's ranked points as they were told", async () => {
  const host = system.member({ guildId: newServer() });
  const rival = host.neighbour();
  const question = await startQuiz(host, "questions:1 pace:host");
  for (const player of [host, rival]) await player.press(question, rightChoice(question));
  const standings = await finishQuiz(host, question);
  const credit = async () =>
    textOf(await host.press(standings, "My result"))
      .split("\n")
      .at(-1);
  const told = await credit();
  expect(told).toMatch(/added 10\d\d points/);
  expect((await rival.run("/hanoi forget")).content).toMatch(/already posted.*stay/);
  await forget(rival);
  expect(await credit()).toBe(told);
});

describe("what Discord refuses for good is named to the host, and frees the channel", () => {
  const CAUSES = [
    ["lockedThread", /thread is locked/],
    ["archivedThread", /thread is archived/],
    ["autoMod", /AutoMod/],
    ["uploadsLimited", /limited file uploads/],
  ];
  async function expectFreed(host) {
    await settled(system);
    system.discord.channels.refusals.clear();
    expect(system.refusals.splice(0)).not.toEqual([]);
    expect(textOf(await host.run("/hanoi quiz"))).toContain("Waiting for the host");
  }
  const toldOf = (host, cause) =>
    until(system.discord.messages, "written", () => host.view().find(({ content }) => cause.test(content)));

  test.each(CAUSES)("%s at the first question", async (refusal, cause) => {
    const host = system.member({ thread: "public" });
    const lobby = await host.run("/hanoi quiz topic:next");
    system.discord.channels.refusals.set(host.person.channelId, refusal);
    host.click(lobby, "Start");
    expect((await toldOf(host, cause)).ephemeral).toBe(true);
    expect(textOf(host.current(lobby))).toContain("The quiz was stopped");
    await expectFreed(host);
  });

  test("at the lobby itself", async () => {
    system.discord.faults.add({ on: "edit", effect: "autoMod" });
    const host = system.member();
    expect((await host.run("/hanoi quiz")).content).toMatch(/could not start.*AutoMod/);
    await expectFreed(host);
  });

  test("at a timed reveal, where the standings carry the cause", async () => {
    const host = system.member();
    const question = await startQuiz(host, "topic:next");
    await host.press(question, rightChoice(question));
    await fireTimers(system, host, "refresh");
    system.discord.channels.refusals.set(host.person.channelId, "uploadsLimited");
    await runOutClock(host);
    expect(textOf(await host.sees(/Final standings/))).toMatch(/limited file uploads.*\n#1 /);
    expect((await host.neighbour().press(question, rightChoice(question))).content).toContain("limited file");
    await expectFreed(host);
  });

  test("in a private thread, before anything starts, until the bot is added", async () => {
    const host = system.member({ thread: "private" });
    expect(await host.run("/hanoi quiz")).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining("mention me"),
    });
    system.discord.channels.joinedThreads.add(host.person.channelId);
    await startQuiz(host, "");
    expect(system.refusals.splice(0).map(({ code }) => code)).toEqual([50001]);
  });
});

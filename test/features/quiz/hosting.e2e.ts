// A quiz as its host and the moderators run it.
import { describe, expect, test } from "vitest";
import { forgetServer } from "../../../dist/src/features/member/forget.js";
import { listQuizzes } from "../../../dist/src/features/quiz/store/archive.js";
import { keys } from "../../../dist/src/keys.js";
import { POSTING_PERMISSIONS } from "../../../dist/src/playground/discord/person.js";
import { forget, tracesOf } from "../../support/forgetting.js";
import { buttonsOf, textOf } from "../../support/member.js";
import {
  finishQuiz,
  fireTimers,
  newServer,
  nextQuestion,
  revealAnswer,
  rightChoice,
  settled,
  startQuiz,
  storedQuiz,
  wrongChoice,
} from "../../support/quiz.js";
import { system } from "../../support/use-system.js";

test("a quiz that nobody played is soon dropped, and its overtaken timers do nothing", async () => {
  const host = system.member();
  await finishQuiz(host, await startQuiz(host, "questions:1 pace:host"));
  await settled(system);
  const [{ id }, before] = [host.view()[0].cause, host.view()];
  expect(await system.redis.client.ttl(`hanoi:v1:quiz:${id}`)).toBeCloseTo(900, -2);
  const timers = await fireTimers(system, host, "timeout");
  expect([timers.length > 0, host.view()]).toEqual([true, before]);
});

test("a double click on Start does not close the first question", async () => {
  const host = system.member();
  const lobby = await host.run("/hanoi quiz questions:1 pace:host");
  const clickedAt = Date.now();
  host.click(lobby, "Start");
  const question = await host.sees(/Question 1 of/);
  system.discord.client.backdateMs = Date.now() - clickedAt - 300;
  const second = host.click(question, "Reveal");
  system.discord.client.backdateMs = 0;
  expect(textOf(await host.answerTo(second))).toContain("0 answered");
  expect((await host.neighbour().press(question, rightChoice(question))).content).toContain("is in");
});

test("a repost keeps the answers and the clock, and closes the old copy", async () => {
  const host = system.member();
  const question = await startQuiz(host, "questions:1 pace:host");
  await host.press(question, wrongChoice(question));
  await settled(system);
  const { openedAt } = await storedQuiz(system, host);
  host.click(await host.run("/hanoi quiz"), "Post the question again");
  expect(buttonsOf(await host.sees(/posted again/))).toEqual([]);
  const copy = await host.sees(/1 answered/);
  await fireTimers(system, host, "refresh");
  expect((await storedQuiz(system, host)).openedAt).toBe(openedAt);

  system.discord.messages.delete(copy.id);
  host.click(await host.run("/hanoi quiz"), "Post the question again");
  expect(textOf(await revealAnswer(host, await host.sees(/1 answered/)))).toContain("1 vote");
  expect(system.refusals.splice(0)).toEqual([{ route: "channel-edit", code: 10008 }]);
});

test("a lost lobby can be posted again, and started without it", async () => {
  const host = system.member();
  const lobby = await host.run("/hanoi quiz");
  await settled(system);
  system.discord.messages.delete(lobby.id);
  const offer = await host.run("/hanoi quiz");
  host.click(offer, "Post the rules again");
  const copy = await host.sees(/Waiting for the host/);
  await settled(system);
  host.click(offer, "Start");
  await host.sees(/Question 1 of/);
  expect(textOf(host.current(copy))).toContain("The quiz has started");
  expect(system.refusals.splice(0)).toEqual([{ route: "channel-edit", code: 10008 }]);
});

test("a server's moderators can have a report, unless the quiz's rules did not say so", async () => {
  const { client } = system.redis;
  const host = system.member({ guildId: newServer() });
  const { guildId } = host.person;
  const moderator = host.neighbour({ moderator: true });
  async function play(change) {
    const question = await startQuiz(host, "questions:1 pace:host");
    await host.press(question, wrongChoice(question));
    await settled(system);
    const quiz = { ...(await storedQuiz(system, host)), ...change };
    await client.set(`hanoi:v1:quiz:${quiz.id}`, JSON.stringify(quiz), "KEEPTTL");
    return { id: quiz.id, standings: await finishQuiz(host, question) };
  }
  const [old, shared] = [await play({ isShared: undefined }), await play({})];
  expect(textOf(await host.sees(/can download/))).toContain("so can this server's tutors");
  expect((await moderator.press(old.standings, "Report")).content).toContain("Only the quiz's host can");
  expect((await moderator.press(shared.standings, "Report")).attachments).toHaveLength(1);
  const stranger = system.member({ guildId: newServer(), moderator: true });
  expect((await stranger.press(shared.standings, "Report")).content).toContain("Only the quiz's host can");
  expect(await listQuizzes(client, guildId)).toMatchObject([{ id: shared.id, questions: 1, players: 1 }]);

  await settled(system);
  await forgetServer(client, guildId);
  expect([await client.keys(`*:${guildId}:*`), await client.keys(`hanoi:v1:quiz:${shared.id}*`)]).toEqual([
    [],
    [],
  ]);
});

test("a moderator runs a quiz on a deck, which a member can neither use nor list", async () => {
  const tutor = system.member({ guildId: newServer(), moderator: true });
  const student = tutor.neighbour({ name: "Ada" });
  const data =
    "question,answer,wrong\nWhat ends a recursion?,A base case,A loop\nName the unused peg,spare,\n";
  await tutor.run("/hanoi-class deck", { file: { name: "Basics.csv", data } });
  expect((await student.run("/hanoi quiz deck:Basics")).content).toContain("tutors");
  const offers = await Promise.all([student, tutor].map((member) => member.suggestions("/hanoi quiz deck:")));
  expect(offers.map((offered) => offered.map(({ name }) => name))).toEqual([
    [],
    [expect.stringContaining("Basics")],
  ]);
  expect(await tutor.run("/hanoi quiz deck:Other")).toMatchObject({ ephemeral: true, embeds: [] });

  const first = await startQuiz(tutor, "deck:basics pace:host");
  expect(textOf(first)).toMatch(/Question 1 of 2.*\nWhat ends a recursion/);
  await student.press(first, "A loop");
  const second = await nextQuestion(tutor, first);
  await student.fill(student.click(second, "Type my answer…"), { answer: " Spare." });
  const standings = await finishQuiz(tutor, second);
  expect(textOf(standings)).toMatch(/`Ada` .*\(1\/2 right\)/);
  expect(`${tutor.filesOf(await tutor.press(standings, "Report"))[0]}`).toContain('"A loop","A base case",0');
  expect(await system.redis.client.exists(keys.cards(student.person.id))).toBe(0);
});

describe("a channel is free again", () => {
  test("when a moderator stops its quiz, which a member cannot", async () => {
    const host = system.member();
    const question = await startQuiz(host, "");
    expect((await host.neighbour().press(question, "Stop")).content).toContain("host or a moderator");
    const moderator = host.neighbour({ moderator: true });
    moderator.click(await moderator.run("/hanoi quiz"), "Stop");
    await host.sees(/Final standings\nThe quiz was stopped/);
    expect(buttonsOf(host.current(question))).toEqual([]);
    expect(textOf(await host.run("/hanoi quiz"))).toContain("Waiting for the host");
  });

  test("when its host has their data deleted, and the players keep their results", async () => {
    const host = system.member();
    const player = host.neighbour({ name: "Ada" });
    const question = await startQuiz(host, "pace:host");
    await player.press(question, rightChoice(question));
    await forget(host);
    expect(textOf(await player.sees(/Final standings/))).toMatch(/#1 `Ada` .*\(1\/1 right\)/);
    expect(buttonsOf(host.current(question))).toEqual([]);
    expect(await tracesOf(host)).toEqual([]);
    expect(textOf(await player.run("/hanoi quiz"))).toContain("Waiting for the host");
  });

  test("when its quiz is abandoned", async () => {
    const host = system.member();
    await host.run("/hanoi quiz");
    await fireTimers(system, host, "timeout");
    await host.sees(/The quiz expired/);
    expect(textOf(await host.run("/hanoi quiz"))).toContain("Waiting for the host");
  });
});

test("of two quizzes asked for at once, one gets the channel", async () => {
  const host = system.member();
  const replies = await Promise.all([host, host.neighbour()].map((member) => member.run("/hanoi quiz")));
  expect(replies.map((reply) => reply.content.includes("already running")).sort()).toEqual([false, true]);
});

test.each([
  [{ botPermissions: POSTING_PERMISSIONS & ~(2048n | 32768n) }, "Send Messages, Attach Files"],
  [{ userInstallOnly: true }, "only on your account"],
])("where the bot may not post, it says so at the start (%#)", async (place, words) => {
  expect(await system.member(place).run("/hanoi quiz")).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining(words),
  });
});

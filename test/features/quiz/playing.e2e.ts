// A quiz as its players see it.
import { expect, test } from "vitest";
import { keys } from "../../../dist/src/keys.js";
import { forget, tracesOf } from "../../support/forgetting.js";
import { buttonsOf, textOf } from "../../support/member.js";
import {
  choicesOn,
  finishQuiz,
  fireTimers,
  newServer,
  nextQuestion,
  revealAnswer,
  rightChoice,
  startQuiz,
  storedQuiz,
  wrongChoice,
} from "../../support/quiz.js";
import { system } from "../../support/use-system.js";

test("a host-paced quiz: private answers, a reveal, standings and a report", async () => {
  const host = system.member({ name: "Tutor", guildId: newServer() });
  const [ada, lin] = [
    host.neighbour({ name: "=1+1", username: "ada.l" }),
    host.neighbour({ name: '林"小,明', locale: "zh-CN" }),
  ];
  const lobby = await host.run("/hanoi quiz questions:2 pace:host topic:next");
  expect(textOf(lobby)).toContain("the host can download a report");
  expect((await ada.press(lobby, "Start")).content).toContain("Only the quiz's host");
  expect((await ada.run("/hanoi quiz")).content).toContain("already running");
  host.click(lobby, "Start");

  const first = await host.sees(/Question 1 of 2/);
  const right = rightChoice(first);
  expect(first.attachments).toHaveLength(1);
  // Nothing but its label sets the right button apart.
  expect(choicesOn(first).map(({ custom_id, style }) => [custom_id.replace(/\d+~/, ""), style])).toEqual(
    [0, 1, 2, 3].map((place) => [`1:quiz:pick${place}:0`, 1]),
  );
  expect(await ada.press(first, right)).toMatchObject({
    ephemeral: true,
    content: `Your answer \`${right}\` is in.`,
  });
  expect((await lin.press(first, wrongChoice(first))).content).toContain("已收到你的答案");
  await fireTimers(system, host, "refresh");
  await host.sees(/2 answered/);
  const revealed = await revealAnswer(host, first);
  expect(textOf(revealed)).toMatch(
    new RegExp(`Answer: \`${right}\`[\\s\\S]*largest out of place[\\s\\S]* 1 vote · \`${right}\` ✅`),
  );
  expect([revealed.attachments.length, buttonsOf(host.current(lobby))]).toEqual([1, []]);
  // Discord would show a picture that an edit merely kept a second time, outside the embed.
  expect(revealed.attachments[0].id).not.toBe(first.attachments[0].id);

  host.click(revealed, "Next");
  const second = await host.sees(/Question 2 of 2/);
  await ada.press(second, rightChoice(second));
  const standings = await finishQuiz(host, second);
  expect(textOf(standings)).toMatch(/#1 `=1\+1` \*\*20\d\d\*\* \(2\/2 right\)\n#2 `林"小,明` \*\*0\*\*/);
  expect(textOf(standings)).toMatch(
    /Hardest questions\nQuestion 1, The next move: 1 of 2 right[\s\S]*Seed\n`\w{12}`/,
  );

  expect((await ada.press(standings, "Report")).content).toContain(
    "Only the quiz's host or one of this server's tutors",
  );
  const report = await host.press(standings, "Report");
  const rows = `${host.filesOf(report)[0]}`.trimEnd().split("\r\n");
  expect([report.ephemeral, rows.length, rows[0][0]]).toEqual([true, 5, "\ufeff"]);
  expect(rows[1]).toMatch(
    new RegExp(`^1,"'=1\\+1",1,.*"${right}","${right}",1,[\\d.]+,10\\d\\d,"=""${ada.person.id}""","ada.l"$`),
  );
  expect(rows[4]).toMatch(/^2,"林""小,明",2,.*,,"\w --> \w",0,,0,/);
});

test("a typed answer that is no number costs no attempt", async () => {
  const host = system.member();
  let question = await startQuiz(host, "questions:2 pace:host level:hard topic:disk");
  if (choicesOn(question).length > 0) {
    question = await nextQuestion(host, question);
  }
  const type = (answer) => host.fill(host.click(question, "Type my answer…"), { answer });
  expect((await type("the big one")).content).toContain("did not count");
  const wide = rightChoice(question).replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]);
  expect((await type(wide)).content).toContain("is in");
  expect(textOf(await revealAnswer(host, question))).toMatch(/ 1 vote · `\d+` ✅/);
});

test("the seed that a quiz ends with gives a second group the same quiz", async () => {
  const [one, other] = [system.member(), system.member()];
  const first = await startQuiz(one, "questions:1 pace:host");
  const [, seed] = /Seed\n`(.*)`/.exec(textOf(await finishQuiz(one, first)));
  const again = await startQuiz(other, `questions:1 pace:host seed:${seed}`);
  expect([textOf(again), choicesOn(again).map(({ label }) => label)]).toEqual([
    textOf(first),
    choicesOn(first).map(({ label }) => label),
  ]);
});

test("each player sees their own rank and the question in their own language, but never an open answer", async () => {
  const host = system.member({ guildId: newServer() });
  const [ada, lin] = [host.neighbour({ name: "Ada" }), host.neighbour({ name: "Lin", locale: "zh-CN" })];
  const first = await startQuiz(host, "questions:3 pace:host topic:disk");
  await ada.press(first, rightChoice(first));
  const revealed = await revealAnswer(host, first);
  expect(textOf(await ada.press(revealed, "My result"))).toMatch(
    /#1\*\* of 1, .*\(1\/1 right\)[\s\S]*Answer: /,
  );
  expect((await lin.press(revealed, "My result")).content).toContain("没有成绩");

  host.click(revealed, "Next");
  const second = await host.sees(/Question 2 of 3/);
  const copy = await lin.press(second, /中文/);
  expect([copy.ephemeral, textOf(copy)]).toEqual([
    true,
    expect.stringMatching(/^第 2\/3 题.*\n.*几号盘[^\n]*$/),
  ]);
  expect((await lin.press(copy, rightChoice(second))).content).toContain("已收到");
  await ada.press(second, wrongChoice(second));
  expect(textOf(await ada.press(revealed, "My result"))).not.toMatch(/Wrong|question 2/);

  host.click(await nextQuestion(host, second), "Stop");
  const standings = await host.sees(/Final standings/);
  expect(textOf(standings)).toMatch(/`Ada` .*\(1\/2 right\)/);
  expect(textOf(standings)).toMatch(/`Lin` .*\(1\/1 right\)/);
  expect(textOf(standings)).toMatch(
    /Left off the leaderboard\n`Ada` 10\d\d points, from questions that nobody else/,
  );
  expect(textOf(await lin.press(standings, "My result"))).toMatch(
    /答对：第 2 题\n➖ 不计入：第 1, 3 题\n\n.*加了 10\d\d 分/,
  );
  expect(await system.redis.client.exists(`hanoi:v1:member:${lin.person.id}:cards`)).toBe(0);
});

test("pause holds back the answering commands from its players in its server, until the end", async () => {
  const host = system.member({ guildId: newServer() });
  const player = host.neighbour();
  const question = await startQuiz(host, "questions:1 pace:host pause:true");
  expect(textOf(host.view()[0])).toContain("deterrent");
  await player.press(question, wrongChoice(question));
  const isServed = async (member) => (await member.run("/hanoi stats 3")).embeds.length > 0;
  const elsewhere = system.member({ id: player.person.id, guildId: newServer() });
  expect(await Promise.all([player, host, elsewhere].map(isServed))).toEqual([false, true, true]);
  expect(await system.redis.client.ttl(keys.pause(host.person.guildId, player.person.id))).toBeGreaterThan(0);
  await finishQuiz(host, question);
  expect(await isServed(player)).toBe(true);
});

test("forget leaves no id behind, and gives no second try at the open question", async () => {
  const host = system.member({ guildId: newServer() });
  const [player, other] = [host.neighbour(), host.neighbour()];
  const first = await startQuiz(host, "questions:2 pace:host pause:true");
  await player.press(first, wrongChoice(first));
  await forget(player);
  expect((await player.press(first, rightChoice(first))).content).toContain("already answered this question");
  expect(await tracesOf(player)).toEqual([]);
  expect((await other.press(first, rightChoice(first))).content).toContain("is in");
  const second = await nextQuestion(host, first);
  expect((await storedQuiz(system, host)).bars).toBeUndefined();
  expect((await player.press(second, rightChoice(second))).content).toContain("is in");
});

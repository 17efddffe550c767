import { expect, test } from "vitest";
import { fullTower, letter, textbookMoves, tryMove } from "../../support/brute-force.js";
import { buttonsOf, codeBlockOf, textOf, until } from "../../support/member.js";
import { newServer, settled } from "../../support/quiz.js";
import { callsFor, system } from "../../support/use-system.js";

const label = ({ from, to }) => `${letter(from)} → ${letter(to)}`;
const live = (board) =>
  buttonsOf(board)
    .filter((button) => !button.disabled)
    .map((button) => button.label);

async function play(member, board, labels) {
  let latest = board;
  for (const next of labels) latest = await member.press(latest, next);
  return latest;
}

test("illegal moves are disabled at every turn, and a perfect game scores once", async () => {
  const member = system.member({ guildId: newServer() });
  let board = await member.run("/hanoi play disks:3");
  let towers = fullTower(3);
  for (const move of textbookMoves(3)) {
    const legal = [0, 1, 2]
      .flatMap((from) => [0, 1, 2].map((to) => ({ from, to })))
      .filter((it) => tryMove(towers, it));
    expect(live(board).filter((it) => it.includes("→"))).toEqual(legal.map(label));
    towers = tryMove(towers, move);
    board = await member.press(board, label(move));
    expect(board.attachments.map(({ description }) => description)).toEqual([
      expect.stringContaining(`C: ${towers[2].join(" ")}`),
    ]);
  }
  expect(textOf(board)).toMatch(/Solved in 7 moves\*\*, the fewest possible.\n\+300/);
  const again = await play(member, await member.press(board, "Play again"), textbookMoves(3).map(label));
  expect(textOf(again)).toContain("a puzzle scores once in a server");
  expect(textOf(await member.run("/hanoi leaderboard"))).toContain("**#1** of 1, with 300.");
  expect(textOf(await member.run("/hanoi progress"))).toContain("3 disks: **7** (par 7)");
});

test("undo, restart, a hint with its reason, and the first wasted move", async () => {
  const member = system.member();
  let board = await play(member, await member.run("/hanoi play disks:2"), ["A → C", "A → B", "Undo"]);
  expect([codeBlockOf(board), textOf(board)]).toEqual([
    "A: 2\nB:\nC: 1",
    expect.stringContaining("**1** · par 3"),
  ]);
  board = await member.press(board, "Hint");
  expect(textOf(board)).toMatch(
    /move disk 1 from C to B\nDisk 2 is the largest out of place.*\nThat needs the smaller disks on B, so disk 1 must first go from C to B/,
  );
  expect(board.attachments[0].description).toContain("The arrow shows disk 1 from C to B");
  board = await play(member, board, ["Restart", "Cancel", "Restart"]);
  expect(board.attachments[0].description).toContain("A: 2; B: empty; C: 1");
  board = await play(member, board, ["Yes, restart", "A → B", "B → C", "C → B", "A → C", "B → C"]);
  expect(textOf(board)).toContain(
    "2 more than the optimum of 3.\nThe first wasted move was move 2: disk 1 from B to C. Best was disk 2 from A to C.",
  );
});

test("a game won by hints alone leaves the puzzle's points to be won", async () => {
  const member = system.member({ guildId: newServer() });
  const hinted = await play(member, await member.run("/hanoi play disks:1 pegs:4"), ["Hint", "A", "A → D"]);
  expect(textOf(hinted)).toContain("this puzzle can still score");
  expect(textOf(await play(member, hinted, ["Play again", "A", "A → D"]))).toContain("+100");
});

test("a game too large for true hints is refused with the limit", async () => {
  expect((await system.member().run("/hanoi play disks:9 pegs:4")).content).toContain("at most 8 disks");
});

test("someone else is offered a private game, and two games in a channel stay apart", async () => {
  const owner = system.member();
  const visitor = owner.neighbour({ locale: "zh-CN" });
  const board = await owner.run("/hanoi play disks:4");
  const own = await visitor.press(await visitor.press(board, "A → B"), "开始我自己的一局");
  expect(own.ephemeral).toBe(true);
  const clicks = [owner.click(board, "A → B"), visitor.click(own, "A → C")];
  const after = await Promise.all(clicks.map((click) => owner.answerTo(click)));
  expect(after.map(codeBlockOf)).toEqual(["A: 4 3 2\nB: 1\nC:", "A: 4 3 2\nB:\nC: 1"]);
  for (const click of clicks) expect(callsFor(click).map(({ route }) => route)).toEqual(["callback", "edit"]);
});

test("of two clicks at once one counts, and the other is told in private", async () => {
  const one = system.member();
  const other = one.neighbour();
  const board = await one.run("/hanoi play together:true");
  const clicks = [one.click(board, "A → B"), other.click(board, "A → C")];
  const late = await until(system.discord.interactions, "changed", () =>
    clicks.find((it) => it.followUpIds.length > 0),
  );
  expect(system.discord.messages.get(late.followUpIds[0])).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining("had changed"),
  });
  await settled(system);
  expect(codeBlockOf(one.current(board))).toBe(late === clicks[0] ? "A: 3 2\nB:\nC: 1" : "A: 3 2\nB: 1\nC:");
});

test("a crowd's clicks on one board cause one move, one notice and two edits", async () => {
  const owner = system.member();
  const board = await owner.run("/hanoi play together:true");
  const clicks = Array.from({ length: 30 }, () => owner.neighbour().click(board, "A → C"));
  await until(system.discord.interactions, "changed", () => clicks.every(({ callback }) => callback));
  await expect.poll(() => clicks.flatMap(({ followUpIds }) => followUpIds)).toHaveLength(1);
  await settled(system);
  const routes = clicks.flatMap((click) => callsFor(click)).map(({ route }) => route);
  expect(routes.filter((route) => route !== "callback").sort()).toEqual(["edit", "edit", "follow-up"]);
  expect(codeBlockOf(owner.current(board))).toBe("A: 3 2\nB:\nC: 1");
});

test("an edit that lands late leaves no old picture showing", async () => {
  const member = system.member();
  const board = await member.run("/hanoi play disks:3");
  system.discord.faults.add({ on: "edit", delayMs: 1000 });
  const slow = member.click(board, "A → C");
  await until(system.discord.api, "call", () => callsFor(slow).length === 2);
  const stale = member.click(board, "A → B");
  await member.answerTo(stale);
  await member.press(member.current(board), "A → B");
  await until(system.discord.interactions, "changed", () => slow.writes === 2);
  expect(member.current(board).attachments).toMatchObject([
    { description: expect.stringContaining("A: 3; B: 2; C: 1") },
  ]);
});

test("a game is resumed by a bare /hanoi play, in its player's language, and says when it has expired", async () => {
  const member = system.member();
  const board = await member.press(await member.run("/hanoi play disks:5"), "A → C");
  await member.press(board, "A → B");
  const resumed = await member.run("/hanoi play");
  expect(codeBlockOf(resumed)).toBe("A: 5 4 3\nB: 2\nC: 1");
  const inChinese = system.member({ id: member.person.id, locale: "zh-CN" });
  expect(textOf(await inChinese.press(await inChinese.run("/hanoi play"), "C → B"))).toContain(
    "已走 **3** 步",
  );
  const elsewhere = system.member({ id: member.person.id, guildId: newServer() });
  expect(codeBlockOf(await elsewhere.run("/hanoi play"))).toBe("A: 3 2 1\nB:\nC:");
  const key = `hanoi:v1:game:${board.cause.id}`;
  expect(await system.redis.client.ttl(key)).toBeCloseTo(7 * 86_400, -2);
  await system.redis.client.del(key);
  expect((await member.press(resumed, "Undo")).content).toContain("no longer kept");
});

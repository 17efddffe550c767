// Keys, jobs and buttons as each release stored them. Every later release must pass this, with the fixtures unchanged.
import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { gradeRows, manage } from "./support/classroom.js";
import { textOf, until } from "./support/member.js";
import { settled } from "./support/quiz.js";
import { holdJob, system } from "./support/use-system.js";

/** Version 1 wrote this call's pegs in another order, so its button is known by the step that it reaches. */
const REWORDED = { "hanoi(2, B, C, A)": "**Step 4** of 7" };

/** Each test of a `describe` begins with the fixture's keys, and with no other about its people or their server. */
function useFixture(name) {
  const fixture = JSON.parse(readFileSync(new URL(`./fixtures/${name}.json`, import.meta.url), "utf8"));
  const ids = JSON.stringify([Object.keys(fixture.keys), fixture.people]).match(/\d{19}/g);
  beforeEach(async () => {
    const { client } = system.redis;
    await settled(system);
    system.discord.messages.clear();
    const derived = (await client.keys("*")).filter((key) => ids.some((id) => key.includes(id)));
    await client.del(...Object.keys(fixture.keys), ...derived.filter((key) => !key.includes(":queue:")));
    const writers = {
      string: (key, value) => client.set(key, value),
      hash: (key, value) => client.hset(key, value),
      set: (key, value) => client.sadd(key, value),
      zset: (key, value) => client.zadd(key, ...value.toReversed()),
    };
    await Promise.all(
      Object.entries(fixture.keys).map(([key, { type, value }]) => writers[type](key, value)),
    );
  });
  return { ...fixture, memberAs: (role) => system.member(fixture.people[role]) };
}

/** A stored message was in another Discord than this one, so its edit is refused. */
function expectNoOtherRefusal() {
  expect(system.refusals.splice(0).filter(({ route }) => route !== "channel-edit")).toEqual([]);
}

async function expectButtonToWork({ memberAs }, { member: role, customId, gives }) {
  const member = memberAs(role);
  const exchange = system.discord.client.click(member.person, await member.run("/hanoi help"), customId);
  await until(system.discord.interactions, "changed", () => exchange.callback);
  expect(exchange.modal?.title ?? textOf(await member.answerTo(exchange)), customId).toContain(
    REWORDED[gives] ?? gives,
  );
  expectNoOtherRefusal();
}

/** A member's buttons of one handler were stored as they followed each other. */
function testButtons(fixture) {
  const ownerOf = ({ member, customId }) => `${member}'s ${customId.split(":")[1]}`;
  test.each([...new Set(fixture.buttons.map(ownerOf))])("%s buttons work", async (owner) => {
    for (const button of fixture.buttons.filter((it) => ownerOf(it) === owner))
      await expectButtonToWork(fixture, button);
  });
}

function testJobs({ jobs }) {
  test.each(jobs)("a queued $envelope.command is answered with $gives", async ({ envelope, gives }) => {
    const member = system.member();
    const { queue, exchange, job } = await holdJob(() => member.send("/hanoi stats 1"));
    const { token, expiresAt } = job.data.reply;
    await job.updateData({ ...envelope, reply: { ...envelope.reply, token, expiresAt } });
    await queue.resume();
    const reply = await member.answerTo(exchange);
    await expect.poll(() => textOf(member.current(reply))).toContain(gives);
    await expect.poll(() => system.activeJobs()).toBe(0);
    expectNoOtherRefusal();
  });
}

describe("version 1", () => {
  const fixture = useFixture("stored-v1");
  const { people, keys, timer, memberAs } = fixture;
  const pointsOf = (role) => {
    const board = keys[`hanoi:v1:server:${people.host.guildId}:board`].value;
    return board[board.indexOf(people[role].id) + 1];
  };

  test("scores, progress and games open whole", async () => {
    const student = memberAs("student");
    expect(textOf(await student.run("/hanoi leaderboard"))).toContain(
      `All time\n#1 \`Tutor\` **${pointsOf("host")}**\n#2 \`学生\` **100**`,
    );
    expect(textOf(await student.run("/hanoi progress"))).toMatch(
      /1 topic due[\s\S]*Which disk moves \(0\/1\)\nBest games\n1 disk: \*\*1\*\*/,
    );
    expect(textOf(await student.run("/hanoi play"))).toContain("A: 3 2\nB:\nC: 1");
    expect(textOf(await student.press(await student.run("/hanoi play disks:1"), "A → C"))).not.toContain(
      "+100",
    );
  });

  testButtons(fixture);

  test("a quiz that was running ends by its stored timer, with its answer counted", async () => {
    await system.queue("quick").add("quiz", timer);
    expect(textOf(await memberAs("host").sees(/Final standings/))).toMatch(/#1 `学生` .*\(1\/1 right\)/);
    // Its question was a message in another Discord than this one.
    expect(system.refusals.splice(0)).toEqual([{ route: "channel-edit", code: 10008 }]);
  });

  testJobs(fixture);
});

// Its open deadlines and its pastes' expiry are set in the year 2200, so that it does not age.
describe("version 1, with classes, decks and kept code", () => {
  const fixture = useFixture("stored-v1.1");
  const { people, memberAs } = fixture;

  test("the gradebook, a deck, the time zone and a pause open whole", async () => {
    const tutor = memberAs("tutor");
    expect(await gradeRows(tutor)).toEqual([
      ["User id", "Username", "Display name", "Student number", "Warm-up", "Moves", "Week 1", "Average"],
      [people.ada.id, "ada", "学生", "007", "0", "100", "50", "75"],
      [people.bo.id, "bo", "Bo", "", "50", "85", "", "42.5"],
    ]);
    expect(textOf(await tutor.run("/hanoi-class deck name:week 1"))).toContain("The base case");
    expect((await tutor.run("/hanoi-class assign task:quiz due:2020-01-01 08:00")).content).toContain(
      `<t:${Date.parse("2020-01-01T00:00Z") / 1000}:F>`,
    );
    expect((await memberAs("paused").run("/hanoi show 3")).content).toContain("paused");
  });

  testButtons(fixture);
  testJobs(fixture);

  test("programs that were stored with no verdict are shown, and judged again", async () => {
    const tutor = memberAs("tutor");
    const panel = await manage(tutor, "Moves");
    expect(textOf(await tutor.press(panel, "Read programs"))).toMatch(/score: \*\*100[\s\S]*def hanoi/);
    await tutor.press(panel, "Judge again");
    await tutor.press(await tutor.sees(/changes nobody's score/), "Apply");
    expect(textOf(await tutor.press(panel, "Read programs"))).toContain("✅");
  });
});

describe("version 1, with exercises, comments, extensions and practice", () => {
  const fixture = useFixture("stored-v1.2");
  const { people, keys, memberAs } = fixture;

  test("the gradebook, an exercise, the tutors' role, a comment, an extension and practice open whole", async () => {
    const tutor = memberAs("tutor");
    expect((await gradeRows(tutor)).map((row) => row.slice(4))).toEqual([
      ["Open", "Closed", "Average"],
      ["100", "45", "72.5"],
      ["40", "30", "35"],
    ]);
    expect(textOf(await tutor.run("/hanoi-class exercise name:Sums"))).toContain("820");
    const role = JSON.parse(keys[`hanoi:v1:server:${people.tutor.guildId}:tutors`].value);
    expect((await tutor.run("/hanoi-class tutors")).content).toContain(`<@&${role}>`);
    const panel = await manage(tutor, "Open");
    expect(textOf(panel)).toContain("`@bo` <t:7258204800:F>");
    expect(textOf(await tutor.press(await tutor.press(panel, "Read programs"), "Next"))).toContain(
      "请用递归。",
    );
    expect(textOf(await memberAs("ada").run("/hanoi progress"))).toContain("✅ 2. Factorial");
  });

  testButtons(fixture);

  test("the preview that was stored gives its scores", async () => {
    await expectButtonToWork(
      fixture,
      fixture.buttons.find(({ customId }) => customId.includes("judge-again")),
    );
    expect((await gradeRows(memberAs("tutor"))).map((row) => row[5])).toEqual(["Closed", "45", "100"]);
  });

  testJobs(fixture);
});

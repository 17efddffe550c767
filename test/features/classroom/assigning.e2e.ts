// Setting an assignment and managing it.
import { expect, test } from "vitest";
import { DECK, gradeRows, manage, newTutor, pressFirst } from "../../support/classroom.js";
import { buttonsOf, textOf } from "../../support/member.js";
import { system } from "../../support/use-system.js";
import { clickId, isPublic, upload } from "./class-steps.js";

const secondsOf = (message) => Number(/<t:(\d+):F>/.exec(textOf(message))[1]);

test("a clock time needs a time zone once, and a refusal is private", async () => {
  const tutor = newTutor(system);
  // A command that is refused leaves no time zone behind.
  await tutor.run("/hanoi-class assign task:moves due:tomorrow 5pm timezone:UTC questions:3");
  const refused = await tutor.run("/hanoi-class assign task:quiz due:tomorrow 5pm");
  expect([refused.content, isPublic(tutor, refused)]).toEqual([
    expect.stringContaining("Add a `timezone`"),
    false,
  ]);
  const first = await tutor.run("/hanoi-class assign task:quiz due:tomorrow 5pm timezone:Asia/Shanghai");
  const second = await tutor
    .neighbour({ moderator: true })
    .run("/hanoi-class assign task:quiz due:明天 17:00");
  expect([isPublic(tutor, first), new Date(1000 * secondsOf(first)).getUTCHours()]).toEqual([true, 9]);
  expect(secondsOf(second)).toBe(secondsOf(first));
  expect(textOf(second)).toContain("`Self-paced quiz (2)`");
  expect(await tutor.suggestions("/hanoi-class assign timezone:new y")).toEqual([
    { name: "America/New York", value: "America/New_York" },
  ]);
});

test("any moderator closes, extends, reposts and deletes it, and its message follows", async () => {
  const tutor = newTutor(system);
  const [other, ada] = [tutor.neighbour({ moderator: true }), tutor.neighbour()];
  const post = await tutor.run("/hanoi-class assign task:quiz due:3 days title:Week 1");
  const question = await pressFirst(ada, post);
  let panel = await other.press(await other.run("/hanoi-class assignments"), "Week 1");
  expect((await other.fill(other.click(panel, "Extend"), { due: "1 day" })).content).toContain(
    "no later than",
  );

  panel = await other.press(panel, "Close");
  expect(textOf(tutor.current(post))).toContain("Closed");
  expect((await pressFirst(ada, question)).content).toContain("takes no more work");
  panel = await other.fill(other.click(panel, "Extend"), { due: "5 days" });
  expect(secondsOf(tutor.current(post)) - secondsOf(post)).toBeCloseTo(2 * 86_400, -2);
  expect(textOf(await pressFirst(ada, question))).toContain("Answer:");

  const copy = await other.press(panel, "Repost");
  expect(buttonsOf(await ada.sees(/posted again/))).toEqual([]);
  expect(textOf(await pressFirst(ada, copy))).toContain("Question 2 of 10");
  await other.press(await other.press(panel, "Delete"), "Delete the assignment");
  expect(tutor.current(copy).content).toContain("withdrawn");
  expect((await pressFirst(ada, question)).content).toContain("has been deleted");
  expect(Object.keys(await system.storedData()).filter((key) => key.includes(tutor.person.guildId))).toEqual(
    [],
  );
});

test("its message warns of archiving while it is in a thread", async () => {
  const tutor = newTutor(system, { thread: "public" });
  const post = await tutor.run("/hanoi-class assign task:quiz due:1 day title:Work");
  const outside = tutor.neighbour({ moderator: true, thread: undefined, channelId: "7" });
  const copy = await outside.press(await manage(outside, "Work"), "Repost");
  expect([post, copy].map((it) => textOf(it).includes("archives an idle thread"))).toEqual([true, false]);
});

test("a title keeps its stars, and never takes a heading of the gradebook", async () => {
  const tutor = newTutor(system);
  const assignAs = (title) => tutor.run(`/hanoi-class assign task:quiz due:1 day title:${title}`);
  expect(textOf(await assignAs("Why 2**n - 1?"))).toMatch(/^📝 `Why 2\*\*n - 1\?`\n/);
  for (const title of ["Average", "Average (2)", "username"]) await assignAs(title);
  const [header] = await gradeRows(tutor);
  expect(header.slice(5)).toEqual(["Average (2)", "Average (2) (2)", "username (2)", "Average"]);
});

test("a student cannot use a tutor's buttons, and another server finds nothing", async () => {
  const tutor = newTutor(system);
  const post = await tutor.run("/hanoi-class assign task:quiz due:3 days title:Ours");
  await upload(tutor, DECK);
  const panel = await manage(tutor, "Ours");
  const [ada, stranger] = [tutor.neighbour(), newTutor(system)];
  const help = await stranger.run("/hanoi help");
  for (const { custom_id } of buttonsOf(panel))
    expect((await clickId(ada, post, custom_id)).content).toMatch(/moderator/i);
  for (const { custom_id } of [...buttonsOf(post), ...buttonsOf(panel)].filter(({ label }) =>
    /Start|My|Close|Rep|Del/.test(label),
  ))
    expect((await clickId(stranger, help, custom_id)).content).toContain("has been deleted");
  expect((await stranger.run("/hanoi-class grades")).content).toContain("no assignments");
  expect((await stranger.run("/hanoi-class assign task:quiz due:1 day deck:Week 1")).content).toContain(
    "no deck",
  );
  expect(textOf(await stranger.run("/hanoi progress"))).not.toContain("Ours");
  expect(textOf(await manage(tutor, "Ours"))).toContain("Due");
});

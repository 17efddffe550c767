// Who is a tutor, in servers with roles and channel overwrites.
import { PermissionFlagsBits } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { COMMANDS, HANDLERS } from "../../../dist/commands/index.js";
import { DECK, newTutor, pressFirst } from "../../support/classroom.js";
import { buttonsOf, textOf } from "../../support/member.js";
import { finishQuiz, newServer, startQuiz, wrongChoice } from "../../support/quiz.js";
import { system } from "../../support/use-system.js";

const { Administrator, ManageGuild, ManageMessages, ViewChannel } = PermissionFlagsBits;
const REFUSED = /^Only a tutor/;

const addRole = ({ person }, name, permissions) =>
  system.discord.guilds.addRole(person.guildId, name, permissions);
const overwrite = ({ person }, ...overwrites) =>
  system.discord.guilds.setChannel(person.guildId, person.channelId, overwrites);
const withRole = (member, role) => member.neighbour({ roles: [role], seesAllCommands: true });
const isTutor = async (member) => !REFUSED.test((await member.run("/hanoi-class tutors")).content);

test("moderating one channel opens no tutor's command, button, form or suggestion", async () => {
  const tutor = newTutor(system);
  await tutor.run("/hanoi-class deck", { file: { name: "Exam.csv", data: DECK } });
  const post = await tutor.run("/hanoi-class assign task:quiz due:3 days title:Ours");
  const student = tutor.neighbour();
  overwrite(tutor, { id: student.person.id, allow: ManageMessages });

  const required = {
    assign: "task:quiz due:1 day",
    mark: "assignment:Ours score:100",
    extend: "assignment:Ours due:9 days",
  };
  for (const { name } of COMMANDS.filter(({ isForTutors }) => isForTutors)) {
    const reply = await student.run(
      `/hanoi-class ${name} ${required[name] ?? ""}`,
      ["mark", "extend"].includes(name) ? { student } : {},
    );
    expect([name, reply.content]).toEqual([name, expect.stringMatching(REFUSED)]);
  }
  const { client } = system.discord;
  for (const name of [
    ...HANDLERS.filter((it) => it.isForTutors && it.press).map((it) => it.name),
    "leaderboard",
  ]) {
    const custom_id = `1:${name}:confirm:`;
    const form = { person: student.person, modal: { custom_id, components: [] } };
    for (const sent of [client.click(student.person, post, custom_id), client.submit(form, {})])
      expect([name, (await student.answerTo(sent)).content]).toEqual([name, expect.stringMatching(REFUSED)]);
  }
  expect((await student.run("/hanoi leaderboard reset:true")).content).toMatch(REFUSED);
  expect((await student.run("/hanoi quiz deck:Exam")).content).toContain("tutors can use its decks");
  for (const line of ["/hanoi quiz deck:", "/hanoi-class deck name:", "/hanoi-class mark assignment:"])
    expect([await student.suggestions(line), (await tutor.suggestions(line)).length]).toEqual([[], 1]);
  expect(textOf(await student.run("/hanoi help"))).not.toContain("/hanoi-class grades");
});

test("a channel's moderator may stop a quiz there, and only a tutor has its report", async () => {
  const tutor = newTutor(system);
  const [host, student] = [tutor.neighbour(), tutor.neighbour()];
  overwrite(tutor, { id: student.person.id, allow: ManageMessages });
  const question = await startQuiz(host, "questions:1 pace:host");
  await host.press(question, wrongChoice(question));
  const standings = await finishQuiz(host, question);
  expect((await student.press(standings, "Report")).content).toContain("one of this server's tutors");
  expect((await tutor.press(standings, "Report")).attachments).toHaveLength(1);
  student.click(await host.run("/hanoi quiz"), "Stop");
  await host.sees(/was stopped/);
});

test("a role's permissions count across the server, and a channel's neither give nor take", async () => {
  const tutor = newTutor(system, { seesAllCommands: true });
  expect(await isTutor(tutor)).toBe(true);
  const [managers, admins, helpers] = [ManageGuild, Administrator, 0n].map((bits) =>
    addRole(tutor, `${bits}`, bits),
  );
  overwrite(tutor, { id: helpers, allow: ManageMessages }, { id: tutor.person.id, deny: ManageMessages });
  const members = [tutor, ...[managers, admins, helpers].map((role) => withRole(tutor, role))];
  expect(await Promise.all(members.map(isTutor))).toEqual([true, true, true, false]);
});

test.each([
  ["with its bot", {}, true],
  ["without its bot, where roles are unknown", { withoutBot: true }, false],
])("only Manage Server names the tutors' role, in a server %s", async (_, traits, moderatorCounts) => {
  const moderator = newTutor(system, traits);
  const manager = withRole(moderator, addRole(moderator, "Staff", ManageGuild));
  const role = addRole(moderator, "TA");
  const assistant = withRole(moderator, role);
  expect([await isTutor(moderator), await isTutor(assistant)]).toEqual([moderatorCounts, false]);
  expect((await moderator.run("/hanoi-class tutors role:@TA")).content).toContain("Manage Server");
  expect((await manager.run("/hanoi-class tutors role:@everyone")).content).toContain("every student");
  expect(await isTutor(assistant)).toBe(false);

  const named = await manager.run("/hanoi-class tutors role:@TA");
  expect(named.content).toMatch(new RegExp(`<@&${role}>[^]*Integrations`));
  expect(textOf(await assistant.run("/hanoi-class assign task:quiz due:1 day"))).toContain("Due");
  expect((await assistant.run("/hanoi-class tutors role:@Staff")).content).toContain("Only someone with");
  expect((await assistant.press(named, "Remove the role")).content).toContain("Only someone with");
  expect(buttonsOf(await manager.press(named, "Remove the role"))).toEqual([]);
  expect(await isTutor(assistant)).toBe(false);
});

test("in a server's outage, its roles are unknown", async () => {
  const tutor = newTutor(system);
  expect(await isTutor(tutor)).toBe(true);
  system.discord.guilds.beginOutage(tutor.person.guildId);
  expect(await isTutor(tutor)).toBe(false);
  system.discord.guilds.add(tutor.person.guildId);
  expect(await isTutor(tutor)).toBe(true);
});

test("`progress` names only the assignments that a member can see, or has begun", async () => {
  const tutor = newTutor(system);
  const { guildId } = tutor.person;
  const [staffRoom, thread] = [{}, { thread: "private" }].map((traits) =>
    newTutor(system, { guildId, ...traits }),
  );
  const resit = addRole(tutor, "Resit");
  overwrite(tutor);
  overwrite(staffRoom, { id: guildId, deny: ViewChannel }, { id: resit, allow: ViewChannel });
  const assign = (member, title) => member.run(`/hanoi-class assign task:quiz due:1 day title:${title}`);
  const [, hidden] = [
    await assign(tutor, "Open"),
    await assign(staffRoom, "Hidden"),
    await assign(thread, "Thread"),
  ];
  const titles = async (member) => textOf(await member.run("/hanoi progress")).match(/Open|Hidden|Thread/g);
  const elsewhere = (traits) => system.member({ guildId, channelId: newServer(), ...traits });

  await expect.poll(() => titles(thread.neighbour())).toEqual(["Thread", "Open"]);
  expect(await titles(elsewhere())).toEqual(["Open"]);
  expect(await titles(elsewhere({ roles: [resit] }))).toEqual(["Hidden", "Open"]);
  const former = staffRoom.neighbour({ roles: [resit] });
  await pressFirst(former, hidden);
  expect(await titles(elsewhere({ id: former.person.id }))).toEqual(["Hidden", "Open"]);
});

test("a deadline is read in everyday Chinese, or asked about", async () => {
  const tutor = newTutor(system, { locale: "zh-CN" });
  const assign = (options) => tutor.run(`/hanoi-class assign task:quiz ${options}`);
  const [{ name }] = await tutor.suggestions("/hanoi-class assign timezone:北京");
  const [, seconds] = /<t:(\d+):F>/.exec(textOf(await assign(`due:下周五晚8点 timezone:${name}`)));
  expect(new Date(1000 * seconds).toUTCString()).toMatch(/^Fri.* 12:00:00/);
  for (const due of ["明天上午12点", "周五 11:59"])
    expect((await assign(`due:${due}`)).content).toContain("有歧义");
});

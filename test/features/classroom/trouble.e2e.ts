// Hand-ins under crowds, races and outages.
import { expect, test } from "vitest";
import { changeAssignment } from "../../../dist/src/features/classroom/assignment/store.js";
import { forgetServer } from "../../../dist/src/features/member/forget.js";
import { inRows } from "../../../dist/src/platform/message/message.js";
import {
  clickFirst,
  handIn,
  manage,
  newTutor,
  openForm,
  PROGRAMS,
  pressFirst,
  verdictOn,
} from "../../support/classroom.js";
import { inTurns, textOf, until } from "../../support/member.js";
import { settled } from "../../support/quiz.js";
import { holdJob, system } from "../../support/use-system.js";
import { assign, idOf, scoresIn } from "./class-steps.js";

const DISCORD_EPOCH = Date.parse("2015-01-01");

/** Hands in while no worker takes jobs, and gives the job that waits. Resume the queue afterwards. */
async function queueHandIn(member, post, fields) {
  const form = await openForm(member, post);
  await settled(system);
  return holdJob(() => system.discord.client.submit(form, fields));
}

test("a hand-in that waits past the deadline, and past its token's life, still counts", async () => {
  const tutor = newTutor(system);
  const ada = tutor.neighbour({ username: "ada" });
  const post = await assign(tutor);
  const panel = await manage(tutor, "Work");
  const { queue, job } = await queueHandIn(ada, post, { source: PROGRAMS.right });
  await job.remove();
  await queue.resume();
  await tutor.press(panel, "Close");

  await queue.add(job.name, { ...job.data, reply: { ...job.data.reply, expiresAt: Date.now() } }, job.opts);
  await settled(system);
  expect(await scoresIn(tutor)).toEqual({ ada: "100" });
});

test("a verdict that cannot be delivered leaves the receipt standing", async () => {
  const tutor = newTutor(system);
  const ada = tutor.neighbour();
  const form = await openForm(ada, await assign(tutor));
  const isVerdict = ({ json }) => JSON.stringify(json).includes("Your score");
  system.discord.faults.add({ on: "edit", effect: "invalidForm", when: isVerdict });
  const exchange = system.discord.client.submit(form, { source: PROGRAMS.right });
  await ada.sees(/^Sorry/);
  expect(textOf(ada.view().find(({ id }) => id === exchange.originalId))).toContain("📥");
  expect(system.refusals.splice(0)).toMatchObject([{ route: "edit", code: 50035 }]);
});

test("an upload is scored though its link expires in the queue, or after a receipt has failed", async () => {
  const { files, faults } = system.discord;
  const tutor = newTutor(system);
  const ada = tutor.neighbour();
  const file = files.add("a.py", Buffer.from(PROGRAMS.right)).id;
  const { queue, exchange, job } = await queueHandIn(ada, await assign(tutor), { file });
  files.delete(file);
  faults.add({ on: "edit", effect: "500" });
  await queue.resume();
  const verdict = await verdictOn(ada, { id: exchange.originalId });
  expect(verdict.content).toContain("Your score: **100%**");

  // A job that holds only the link runs again.
  await settled(system);
  await queue.add(job.name, { ...job.data, job: { ...job.data.job, fetched: undefined } });
  await settled(system);
  expect(ada.current(verdict).content).toBe(verdict.content);
});

test("without a worker, only a file that was fetched is called saved; and a check that runs out of time is left to a tutor", async () => {
  const { files, client } = system.discord;
  const tutor = newTutor(system);
  const [ada, bo] = ["ada", "bo"].map((username) => tutor.neighbour({ username }));
  const post = await assign(tutor);
  await handIn(ada, post, { source: PROGRAMS.wrong });
  await settled(system);
  const heavy = system.queue("heavy");
  await heavy.pause();
  system.worker.signal("SIGSTOP");
  await system.redis.client.del("hanoi:v1:heartbeat");
  const [kept, lost] = [0, 1].map(() => files.add("a.py", Buffer.from(PROGRAMS.right)).id);
  client.submit(await openForm(bo, post), { file: lost });
  files.delete(lost);
  client.submit(await openForm(ada, post), { file: kept });
  await Promise.all([ada.sees(/Your request is saved/), bo.sees(/it is not saved yet/)]);

  system.worker.signal("SIGCONT");
  await expect.poll(() => heavy.getWaitingCount()).toBe(1);
  const [judging] = await heavy.getWaiting();
  await judging.remove();
  await heavy.resume();
  // What a worker queues in place of a job that it stops at its time limit.
  await system.queue("quick").add(judging.name, { ...judging.data, apology: true, stoppedAfter: 20 });
  const verdict = await ada.sees(/did not finish/);
  expect(verdict.content).toContain("**30%** so far; another program: needs marking");
  expect(await scoresIn(tutor)).toEqual({ ada: "needs marking" });
});

test("a hand-in that runs again after forget brings nobody back, and a new one counts", async () => {
  const tutor = newTutor(system);
  const [ada, post] = [tutor.neighbour({ username: "ada" }), await assign(tutor)];
  const { queue, job } = await queueHandIn(ada, post, { source: PROGRAMS.right });
  await queue.resume();
  await ada.sees(/Your score/);
  await ada.press(await ada.run("/hanoi forget"), "Delete my data");
  await queue.add(job.name, job.data);
  await ada.sees(/This is not kept/);
  expect(JSON.stringify(await system.storedData())).not.toContain(ada.person.id);
  await handIn(ada, post, { source: PROGRAMS.wrong });
  expect(await scoresIn(tutor)).toEqual({ ada: "30" });
});

test("hand-ins that race with Delete leave nobody behind", async () => {
  const tutor = newTutor(system);
  const post = await assign(tutor);
  const forms = await Promise.all(Array.from({ length: 30 }, () => openForm(tutor.neighbour(), post)));
  const question = await tutor.press(await manage(tutor, "Work"), "Delete");
  const send = (form) => system.discord.client.submit(form, { source: "pass" });
  const queue = system.queue("quick");
  await queue.pause();
  forms.slice(0, 15).forEach(send);
  const deleting = tutor.press(question, "Delete the assignment");
  forms.slice(15).forEach(send);
  await expect.poll(() => queue.getWaitingCount()).toBeGreaterThan(30);
  await queue.resume();
  expect((await deleting).content).toContain("has been deleted");
  await settled(system);
  expect(JSON.stringify(await system.storedData())).not.toContain(tutor.person.guildId);
});

test("a classmate does not wait for one student's pile of hand-ins", async () => {
  const { client, faults } = system.discord;
  const tutor = newTutor(system);
  const [ada, bo] = [tutor.neighbour(), tutor.neighbour()];
  const posts = [await assign(tutor), await assign(tutor)];
  const forms = await Promise.all(Array.from({ length: 18 }, (_, n) => openForm(ada, posts[n % 2])));
  // Ada's first verdict is slow to go out, and so keeps her turn.
  faults.add({
    on: "edit",
    delayMs: 3000,
    when: ({ json }) => `${json?.content}`.includes("scores **30**"),
  });
  const exchanges = forms.map((form) => client.submit(form, { source: PROGRAMS.wrong }));
  await Promise.all(exchanges.map((exchange) => ada.answerTo(exchange)));
  await handIn(bo, posts[0], { source: PROGRAMS.right });
  const judged = ada.view().filter(({ content }) => content.includes("Your score"));
  expect(judged.length).toBeLessThan(exchanges.length / 2);
  const heavy = system.queue("heavy");
  await expect.poll(() => heavy.drain(true).then(() => heavy.getActiveCount())).toBe(0);
  await system.queue("idle").drain(true);
});

test("when Redis is full, the grades and the programs can be saved, and Delete and forget work", async () => {
  const { client } = system.redis;
  const tutor = newTutor(system);
  const [ada, bo] = ["ada", "bo"].map((username) => tutor.neighbour({ username }));
  const [post, quiz] = [await assign(tutor), await tutor.run("/hanoi-class assign task:quiz due:1 day")];
  for (const member of [ada, bo]) await handIn(member, post, { source: PROGRAMS.right });
  await pressFirst(bo, quiz);
  await settled(system);
  await client.config("SET", "maxmemory", "1");
  try {
    expect((await ada.run("/hanoi stats 3")).content).toContain("try again");
    await ada.press(await ada.run("/hanoi forget"), "Delete my data");
    expect(await scoresIn(tutor)).toEqual({ bo: "100" });
    const panel = await tutor.press(await tutor.run("/hanoi-class assignments"), "Work");
    expect((await tutor.press(panel, "Download programs")).attachments).toHaveLength(1);
    const deleted = await tutor.press(await tutor.press(panel, "Delete"), "Delete the assignment");
    expect([deleted.content, tutor.current(post).content]).toEqual([
      expect.stringContaining("has been deleted"),
      expect.stringContaining("withdrawn"),
    ]);
  } finally {
    await client.config("SET", "maxmemory", "0");
  }
  const left = JSON.stringify(await system.storedData());
  expect([ada.person.id, idOf(post)].filter((id) => left.includes(id))).toEqual([]);
});

test("200 hand in during the last ten seconds, the bot and the worker are killed, and the gradebook is exact", async () => {
  const { client, faults, files, interactions } = system.discord;
  const tutor = newTutor(system);
  // Most are of the two kinds that are quickest to judge.
  const kinds = [
    [PROGRAMS.right, "100"],
    [PROGRAMS.wrong, "30"],
    ...Array(8).fill([PROGRAMS.unfollowed, "needs marking"]),
    ...Array(9).fill(["print(2 ** int(input()) - 1)", "0"]),
  ];
  const students = Array.from({ length: 201 }, (_, n) => tutor.neighbour({ username: `s${n}` }));
  const post = await assign(tutor);
  // Naming each program's bug takes longer than all the rest, and changes no score.
  await system.queue("idle").pause();
  const forms = await inTurns(students, (member) => clickFirst(member, post));
  const [latecomer, lateForm] = [students.pop(), forms.pop()];

  // When the worker dies, some have receipts, some are stored with theirs on the way, and the last are not stored.
  const exchanges = [];
  for (const group of inRows(forms, 50)) {
    if (exchanges.length === 100) faults.add({ on: "edit", effect: "silence", times: 50 });
    if (exchanges.length === 150) system.worker.signal("SIGSTOP");
    for (const form of group) {
      const [source] = kinds[exchanges.length % kinds.length];
      const fields = exchanges.length % 5 ? { source } : { file: files.add("a.py", Buffer.from(source)).id };
      exchanges.push(client.submit(form, fields));
    }
    await until(interactions, "changed", () => exchanges.every(({ originalId }) => originalId));
  }
  // The deadline is put at the last hand-in's very millisecond, which spares waiting for one.
  const dueAt = Number(BigInt(exchanges.at(-1).id) >> 22n) + DISCORD_EPOCH;
  await changeAssignment(system.redis.client, { serverId: tutor.person.guildId, id: idOf(post) }, (it) => ({
    ...it,
    dueAt,
  }));
  faults.clear();
  await system.crashAndRestart();

  expect((await latecomer.answerTo(client.submit(lateForm, { source: PROGRAMS.right }))).content).toContain(
    "takes no more work",
  );
  await Promise.all(students.map((member, n) => verdictOn(member, { id: exchanges[n].originalId })));
  await system.queue("idle").drain(true);
  await system.queue("idle").resume();
  await settled(system);
  expect(await scoresIn(tutor)).toEqual(
    Object.fromEntries(students.map((_, n) => [`s${n}`, kinds[n % kinds.length][1]])),
  );
  // Other tests read every key.
  await forgetServer(system.redis.client, tutor.person.guildId);
});

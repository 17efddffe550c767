import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { changeAssignment } from "../../../dist/src/features/classroom/assignment/store.js";
import { forgetServer } from "../../../dist/src/features/member/forget.js";
import { inRows } from "../../../dist/src/platform/message/message.js";
import { answerToMessage } from "../../support/answer-question.js";
import {
  clickFirst,
  DECK,
  gradeRows,
  handIn,
  manage,
  newTutor,
  openForm,
  PROGRAMS,
  pressFirst,
  verdictOn,
} from "../../support/classroom.js";
import { buttonsOf, textOf, until } from "../../support/member.js";
import { finishQuiz, settled, startQuiz, wrongChoice } from "../../support/quiz.js";
import { useSystem } from "../../support/use-system.js";

const system = useSystem();

const isPublic = (member, { id }) =>
  member
    .neighbour()
    .view()
    .some((message) => message.id === id);
const secondsOf = (message) => Number(/<t:(\d+):F>/.exec(textOf(message))[1]);
const upload = (tutor, data, name = "Week_1.csv") => tutor.run("/hanoi-class deck", { file: { name, data } });
const clickId = (member, message, id) =>
  member.answerTo(system.discord.client.click(member.person, message, id));

describe("setting an assignment", () => {
  test("a clock time needs a time zone once, and a refusal is private", async () => {
    const tutor = newTutor(system);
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
    expect(
      Object.keys(await system.storedData()).filter((key) => key.includes(tutor.person.guildId)),
    ).toEqual([]);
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
    const assign = (title) => tutor.run(`/hanoi-class assign task:quiz due:1 day title:${title}`);
    expect(textOf(await assign("Why 2**n - 1?"))).toMatch(/^📝 `Why 2\*\*n - 1\?`\n/);
    for (const title of ["Average", "Average (2)", "username"]) await assign(title);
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
});

describe("a self-paced quiz", () => {
  test("each student answers privately and once, stops and comes back, and is graded", async () => {
    const tutor = newTutor(system);
    const ada = tutor.neighbour({ name: "Alex", username: "ada" });
    const bo = tutor.neighbour({ name: "=李雷", username: "bo", locale: "zh-CN" });
    const post = await tutor.run(
      "/hanoi-class assign task:quiz due:3 days title:Disks questions:3 topic:disk",
    );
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

describe("a deck", () => {
  test("in an assignment, nothing tells its answers before the deadline", async () => {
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
});

test("a co-teacher gets a live quiz's report from the grades", async () => {
  const host = newTutor(system, { moderator: false });
  const [ada, other] = [host.neighbour({ username: "ada" }), host.neighbour({ moderator: true })];
  const question = await startQuiz(host, "questions:1 pace:host");
  await ada.press(question, wrongChoice(question));
  await finishQuiz(host, question);
  const list = await other.press(await other.run("/hanoi-class grades"), "Live quizzes");
  expect(textOf(list)).toContain("1 question · 1 player");
  expect(other.filesOf(await other.press(list, "1"))[0].toString()).toContain(ada.person.id);
});

describe("a program", () => {
  const DISCORD_EPOCH = Date.parse("2015-01-01");

  const idOf = (post) => buttonsOf(post)[0].custom_id.split(":").at(-1);
  const assign = (tutor, task = "moves") =>
    tutor.run(`/hanoi-class assign task:${task} due:1 day title:Work`);
  const scoresIn = async (tutor) =>
    Object.fromEntries((await gradeRows(tutor)).slice(1).map((row) => [row[1], row[4]]));

  test("the best hand-in counts, a verdict shows no fix, and a tutor marks what cannot be followed", async () => {
    const tutor = newTutor(system);
    const [ada, bo] = ["ada", "bo"].map((username) => tutor.neighbour({ username }));
    const post = await assign(tutor);
    expect((await ada.fill(clickFirst(ada, post), {})).content).toContain("Nothing was handed in");
    expect((await ada.fill(clickFirst(ada, post), { file: Buffer.from("PK\0\0") })).content).toContain(
      "not text",
    );

    const wrong = await handIn(ada, post, { source: PROGRAMS.wrong });
    expect(textOf(wrong)).toMatch(/scores \*\*30\*\*[\s\S]*2 disks/);
    expect(textOf(wrong)).not.toMatch(/spare, target, source|line \d/i);
    const file = {
      name: "hanoi.py",
      data: Buffer.concat([Buffer.from("23b5ddb9e90a", "hex"), Buffer.from(PROGRAMS.right)]),
    };
    await handIn(ada, wrong, { file, encoding: "gbk" });
    expect(textOf(await handIn(ada, post, { source: PROGRAMS.wrong }))).toContain("Your score: **100%**");
    await handIn(bo, post, { source: "def hanoi(n):\n    hanoi(n)\n\nhanoi(3)" });
    await handIn(bo, post, { source: PROGRAMS.unfollowed });
    expect(await scoresIn(tutor)).toEqual({ ada: "100", bo: "needs marking" });
    await settled(system);
    expect(textOf(await tutor.run("/hanoi-class grades"))).toMatch(
      /Commonest bugs\n[\s\S]*second[^\n]*: 1 student\n/i,
    );

    const [zip] = tutor.filesOf(await tutor.press(await manage(tutor, "Work"), "Download programs"));
    const programs = unzipSync(zip);
    expect(Buffer.from(programs[`scored/Student-ada-${ada.person.id}-1-100.py`])).toEqual(file.data);
    expect(Buffer.from(programs[`needs-marking/Student-bo-${bo.person.id}-2-unmarked.py`]).toString()).toBe(
      PROGRAMS.unfollowed,
    );

    const [{ value }] = await tutor.suggestions("/hanoi-class mark assignment:wo");
    const marked = await tutor.run(`/hanoi-class mark assignment:${value} score:85`, { student: bo });
    expect(textOf(await bo.run("/hanoi progress"))).toContain("`Work` **85%** (marked by a tutor)");
    expect(await scoresIn(tutor)).toEqual({ ada: "100", bo: "85" });
    expect((await tutor.press(marked, "Remove the mark")).content).toContain("needs marking");
  });

  test("a right program for another task is a wrong answer", async () => {
    const tutor = newTutor(system);
    const source = "print(2 ** int(input()) - 1)";
    const verdict = await handIn(tutor.neighbour(), await assign(tutor, "pairs"), { source });
    expect(verdict.content).toContain("scores **30**");
  });

  test("forget warns, and leaves nothing of a student; and a removed server leaves nothing at all", async () => {
    const tutor = newTutor(system);
    const [ada, bo] = ["ada", "bo"].map((username) => tutor.neighbour({ username }));
    await tutor.run("/hanoi-class deck", { file: { name: "a.csv", data: DECK } });
    const posts = [
      await assign(tutor),
      await tutor.run("/hanoi-class assign task:quiz due:1 day deck:a timezone:UTC"),
    ];
    const marked = `${PROGRAMS.right}# by Ada\n`;
    for (const [member, source] of [
      [ada, marked],
      [bo, PROGRAMS.right],
    ]) {
      await handIn(member, posts[0], { source });
      await member.press(await pressFirst(member, posts[1]), "A loop");
    }
    const traces = async (...needles) =>
      Object.entries(await system.storedData()).filter((entry) =>
        needles.some((it) => JSON.stringify(entry).includes(it)),
      );
    const ofAda = [ada.person.id, Buffer.from(marked).toString("base64")];
    expect(await traces(ofAda[1])).toHaveLength(1);

    const warning = await ada.run("/hanoi forget");
    expect(warning.content).toContain("work that you have handed in");
    await ada.press(warning, "Delete my data");
    expect(await traces(...ofAda)).toEqual([]);
    expect(await scoresIn(tutor)).toEqual({ bo: "100" });

    await forgetServer(system.redis.client, tutor.person.guildId);
    expect(await traces(tutor.person.guildId, bo.person.id, ...posts.map(idOf))).toEqual([]);
  });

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

  /** Hands in while no worker takes jobs, and gives the job that waits. Resume the queue afterwards. */
  async function queueHandIn(member, post, fields) {
    const [queue, form] = [system.queue("quick"), await openForm(member, post)];
    await queue.pause();
    const exchange = system.discord.client.submit(form, fields);
    await expect.poll(() => queue.getJob(`answer-${exchange.id}`)).toBeDefined();
    return { queue, exchange, job: await queue.getJob(`answer-${exchange.id}`) };
  }

  test("a paste that fills the form is refused, since its end may be gone", async () => {
    const tutor = newTutor(system);
    const [ada, post] = [tutor.neighbour(), await assign(tutor)];
    for (const length of [4000, 3992]) {
      const source = PROGRAMS.right.padStart(length, "# a\n");
      expect((await ada.fill(clickFirst(ada, post), { source })).content).toMatch(
        /^Nothing.*upload the file/,
      );
    }
    expect(await scoresIn(tutor)).toEqual({});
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
    await system.worker.stop();
    await system.redis.client.del("hanoi:v1:heartbeat");
    const slow = Buffer.from(`for i in range(10 ** 9):\n    pass\n${PROGRAMS.right}`);
    const [kept, lost] = [0, 1].map(() => files.add("a.py", slow).id);
    client.submit(await openForm(bo, post), { file: lost });
    files.delete(lost);
    client.submit(await openForm(ada, post), { file: kept });
    await Promise.all([ada.sees(/Your request is saved/), bo.sees(/it is not saved yet/)]);

    const hasty = await system.run("worker", { HANOI_JOB_SECONDS: 0.1 });
    const verdict = await ada.sees(/did not finish/);
    await hasty.stop();
    system.worker = await system.run("worker");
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
    await expect.poll(() => queue.count()).toBeGreaterThan(30);
    await queue.resume();
    expect((await deleting).content).toContain("has been deleted");
    await settled(system);
    expect(JSON.stringify(await system.storedData())).not.toContain(tutor.person.guildId);
  });

  test("a student number outlives its assignment until the tutor says otherwise, and its form shows it", async () => {
    const tutor = newTutor(system);
    const ada = tutor.neighbour({ username: "ada" });
    const remove = async (label) =>
      tutor.press(await tutor.press(await manage(tutor, "Work"), "Delete"), label);
    await ada.fill(ada.click(await assign(tutor), "Student number"), { number: "007" });
    await remove("Delete the assignment");
    const form = ada.click(await assign(tutor), "Student number");
    await until(system.discord.interactions, "changed", () => form.modal);
    expect(form.modal.components[0].component.value).toBe("007");
    expect((await gradeRows(tutor))[1][3]).toBe("007");
    await remove("Delete it and those students");
    expect(JSON.stringify(await system.storedData())).not.toContain(ada.person.id);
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
    const forms = [];
    for (const group of inRows(students, 50))
      forms.push(...(await Promise.all(group.map((member) => openForm(member, post)))));
    const [latecomer, lateForm] = [students.pop(), forms.pop()];

    // When the worker dies, some have receipts, some are stored with theirs on the way, and the last are not stored.
    const exchanges = [];
    for (const group of inRows(forms, 50)) {
      if (exchanges.length === 100) faults.add({ on: "edit", effect: "silence", times: 50 });
      if (exchanges.length === 150) system.worker.signal("SIGSTOP");
      for (const form of group) {
        const [source] = kinds[exchanges.length % kinds.length];
        const fields =
          exchanges.length % 5 ? { source } : { file: files.add("a.py", Buffer.from(source)).id };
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
    // Naming each program's bug takes longer than all the rest, and changes no score.
    await system.queue("idle").drain(true);
    await settled(system);
    expect(await scoresIn(tutor)).toEqual(
      Object.fromEntries(students.map((_, n) => [`s${n}`, kinds[n % kinds.length][1]])),
    );
  });
});

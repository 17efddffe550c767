// Handing in a program: its score, and what is kept of the student.
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { forgetServer } from "../../../dist/src/features/member/forget.js";
import {
  clickFirst,
  DECK,
  gradeRows,
  handIn,
  manage,
  newTutor,
  PROGRAMS,
  pressFirst,
} from "../../support/classroom.js";
import { textOf, until } from "../../support/member.js";
import { settled } from "../../support/quiz.js";
import { system } from "../../support/use-system.js";
import { assign, idOf, scoresIn } from "./class-steps.js";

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

test("a paste that fills the form is refused, since its end may be gone", async () => {
  const tutor = newTutor(system);
  const [ada, post] = [tutor.neighbour(), await assign(tutor)];
  for (const length of [4000, 3992]) {
    const source = PROGRAMS.right.padStart(length, "# a\n");
    expect((await ada.fill(clickFirst(ada, post), { source })).content).toMatch(/^Nothing.*upload the file/);
  }
  expect(await scoresIn(tutor)).toEqual({});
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

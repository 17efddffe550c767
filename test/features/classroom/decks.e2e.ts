// Decks: their names, downloading and deleting them, and who gets to see their answers.
import { expect, test } from "vitest";
import { DECK, manage, newTutor, pressFirst } from "../../support/classroom.js";
import { buttonsOf, textOf } from "../../support/member.js";
import { system } from "../../support/use-system.js";
import { upload } from "./class-steps.js";

const listed = async (tutor) => textOf(await tutor.run("/hanoi-class deck"));
const OTHER = "Question,Right answer\nWhat is 2 + 2?,4";

test("a deck is uploaded whole or not at all, and one that it replaces is handed back", async () => {
  const tutor = newTutor(system);
  const [template] = tutor.filesOf(await tutor.press(await tutor.run("/hanoi-class deck"), "Template"));
  expect(textOf(await upload(tutor, template))).toContain("`Week 1` · 2 questions, 1 with a typed answer");
  expect((await upload(tutor, `${DECK}\na,b\nNo answer`)).content).toContain("Row 5");
  expect(await listed(tutor)).toContain("`Week 1` · 2\n");
  const replaced = await upload(tutor, OTHER, "WEEK 1.csv");
  expect(`${replaced.content}${tutor.filesOf(replaced)}`).toMatch(/Replaced.*The call stack/s);
  expect(await tutor.suggestions("/hanoi-class deck name:we")).toEqual([{ name: "WEEK 1", value: "WEEK 1" }]);
});

test("two files whose names differ only in Chinese are two decks", async () => {
  const tutor = newTutor(system);
  for (const name of ["第1周.csv", "第1章.csv", "递归 1.2.csv", "栈.csv"]) await upload(tutor, DECK, name);
  const names = (await tutor.suggestions("/hanoi-class deck name:")).map(({ name }) => name);
  expect(names.sort()).toEqual(["栈", "第1周", "第1章", "递归 1.2"]);
});

test("a downloaded deck uploads as the same deck", async () => {
  const tutor = newTutor(system);
  const saved = await upload(tutor, `${DECK}\n=1+1?,-1,007,'+',1/2`);
  const download = await tutor.press(saved, "Download");
  const again = await upload(tutor, tutor.filesOf(download)[0], download.attachments[0].filename);
  expect(textOf(again)).toBe(textOf(saved));
});

test("Delete asks first, and never takes a newer deck unasked", async () => {
  const tutor = newTutor(system);
  const first = await upload(tutor, DECK);
  const question = await tutor.press(first, "Delete");
  expect(question.content).toMatch(/^Delete the deck `Week 1`\?[^*]*$/);
  await upload(tutor, OTHER);
  expect((await tutor.press(first, "Delete")).content).toContain("the newer one");
  const again = await tutor.press(question, "Yes, delete it");
  expect(again.content).toContain("the newer one");
  expect(await listed(tutor)).toContain("`Week 1` · 1\n");
  const deleted = await tutor.press(again, "Yes, delete it");
  expect(`${deleted.content}${tutor.filesOf(deleted)}`).toMatch(/Deleted.*2 \+ 2/s);
  expect(await listed(tutor)).toContain("no decks");
});

test.each([
  ["short", 100, (text) => text],
  ["longest", 5, (text, length) => text.padEnd(length, "*")],
])("a preview shows every answer, of the %s questions", async (_, count, padded) => {
  const tutor = newTutor(system);
  const answers = Array.from({ length: count }, (_, row) => [..."abcde"].map((it) => `${it}${row};`));
  const rows = answers.map((cells) => [
    padded("Why", 1500),
    ...cells.map((it) => padded(it, 150)),
    padded("So", 600),
  ]);
  let page = await upload(tutor, ["Question,Answer,Wrong 1,Wrong 2,Wrong 3,Wrong 4,Why", ...rows].join("\n"));
  let shown = textOf(page);
  while (buttonsOf(page)[0].label === "Show more") {
    page = await tutor.press(page, "Show more");
    shown += textOf(page);
  }
  const marked = answers.flatMap((cells) => cells.map((it, place) => `${place ? "❌" : "✅"} \`${it}`));
  expect(shown.match(/[✅❌] `\w+;/g)).toEqual(marked);
});

test("a live quiz asks before it shows the answers of open homework, under any name", async () => {
  const tutor = newTutor(system);
  await upload(tutor, DECK);
  await upload(tutor, `${DECK}\nWhat is 2 + 2?,4`, "Revision.csv");
  await upload(tutor, OTHER, "Other.csv");
  await tutor.run("/hanoi-class assign task:quiz due:3 days deck:Week 1 title:Homework");
  const elsewhere = () => newTutor(system, { guildId: tutor.person.guildId });
  expect(textOf(await elsewhere().run("/hanoi quiz deck:Other"))).toContain("Waiting for the host");

  const question = await tutor.run("/hanoi quiz deck:revision seconds:45");
  expect([question.ephemeral, question.content]).toEqual([true, expect.stringContaining("`Homework`")]);
  expect((await tutor.neighbour().press(question, /^Run it/)).content).toContain("Only a server's tutors");
  const lobby = await tutor.press(question, /^Run it/);
  expect([lobby.ephemeral, textOf(lobby)]).toEqual([
    false,
    expect.stringMatching(/`Revision`\n.*45 seconds/),
  ]);

  await tutor.press(await manage(tutor, "Homework"), "Close");
  expect(textOf(await elsewhere().run("/hanoi quiz deck:Week 1"))).toContain("Waiting for the host");
});

test("a closed assignment keeps its answers while another asks the same questions", async () => {
  const tutor = newTutor(system);
  const ada = tutor.neighbour();
  await upload(tutor, DECK);
  const assign = (title) => tutor.run(`/hanoi-class assign task:quiz due:3 days deck:Week 1 title:${title}`);
  const [monday] = [await assign("Monday"), await assign("Friday")];
  const [question, copy] = [await pressFirst(ada, monday), await pressFirst(ada, monday)];
  await ada.press(question, "A loop");
  await tutor.press(await manage(tutor, "Monday"), "Close");
  const answers = async () => textOf(await ada.press(await pressFirst(ada, monday), "See the answers"));
  expect(await answers()).toContain("still open in another assignment");
  expect(textOf(await ada.press(copy, "A loop"))).not.toContain("at once");
  await tutor.press(await manage(tutor, "Friday"), "Close");
  expect(await answers()).toContain("at once");
});

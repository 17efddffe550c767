// An exercise as homework: setting it, handing in, marking, extensions and judging again.
import { expect, test } from "vitest";
import { DECK, gradeRows, handIn, manage, newTutor, PROGRAMS, pressFirst } from "../../support/classroom.js";
import { buttonsOf, textOf, until } from "../../support/member.js";
import { system } from "../../support/use-system.js";

const MODEL =
  "# the tutor's own\ndef total(n):\n    return n + total(n - 1) if n else 0\n\nprint('Sum:', total(int(input())))\n";
const STARTERS = {
  python: "def total(n):\n    pass\n\nprint('Sum:', total(int(input())))\n",
  c: "#include <stdio.h>\nint main(void) {\n}\n",
};
const fileWith = (inputs = [1, 2, 3, 77]) => `---
recursion: required
---
# Sums

Add up 1 to n.

## Inputs
~~~
${inputs.join("\n\n")}
~~~

## Solution
~~~python
${MODEL}~~~

## Starter
~~~python
${STARTERS.python}~~~
~~~c
${STARTERS.c}~~~
`;
const RIGHT = MODEL.replace(/.*\n/, "");
const SUMS = {
  format: RIGHT.replace("Sum", "sum"),
  wrong: RIGHT.replace("else 0", "else 1"),
  hidden: RIGHT.replace("if n else 0", "if 0 < n < 50 else 0"),
  method: "n = int(input())\nprint('Sum:', n * (n + 1) // 2)\n",
  unfollowed: `import numpy\nprint(numpy.arange(4))\n${RIGHT}`,
};

async function newClass(names = ["ada", "bo"]) {
  const tutor = newTutor(system);
  await tutor.run("/hanoi-class exercise", { file: { name: "x.md", data: fileWith() } });
  const post = await tutor.run("/hanoi-class assign task:sums due:1 day");
  return [tutor, post, ...names.map((username) => tutor.neighbour({ username }))];
}

async function fieldsOf(form) {
  await until(system.discord.interactions, "changed", () => form.callback);
  return Object.fromEntries(
    form.modal.components.map(({ component }) => [component.custom_id, component.value]),
  );
}

const scoresIn = async (tutor) =>
  Object.fromEntries((await gradeRows(tutor)).slice(1).map((row) => [row[1], row[4]]));
const labelsOf = (message) => buttonsOf(message).map(({ label }) => label);
const forge = (member, post, action, rest = "") =>
  member.answerTo(
    system.discord.client.click(
      member.person,
      post,
      buttonsOf(post)[1].custom_id.replace(":result:", `:${action}:`) + rest,
    ),
  );

test("an own exercise is posted with its sample, scored by its copy, and shows only its first three cases", async () => {
  const [tutor, post, ada] = await newClass();
  expect(textOf(post)).toMatch(
    /`Sums`\nAdd up 1 to n.\n.*must use recursion[\s\S]*Sum: 1\n[\s\S]*Due[\s\S]*scores \*\*100/,
  );
  await tutor.press(await tutor.run("/hanoi-class exercise name:Sums delete:true"), /[Dd]elete/);
  const send = async (source) => textOf(await handIn(ada, post, { source }));
  expect(await send(STARTERS.python)).toContain("scores **0**");
  expect(await send(SUMS.wrong)).toMatch(/scores \*\*30[\s\S]*Case 1 of 4[\s\S]*Sum: 1[\s\S]*Sum: 2/);
  expect(await send(SUMS.method)).toMatch(/scores \*\*30[\s\S]*asks for recursion/);
  const hidden = [await send(SUMS.hidden), textOf(await ada.press(post, "My result"))];
  expect(hidden[0]).toMatch(/scores \*\*30[\s\S]*later cases, which are not shown/);
  expect(hidden.join()).not.toMatch(/Case 4|Passed|Wrong answer/i);
  expect(await send(SUMS.format)).toMatch(/scores \*\*70[\s\S]*First difference/);
  expect(await send(RIGHT)).toContain("Your score: **100%**");
  expect(textOf(await ada.press(post, "My result"))).toMatch(
    /Right in every case[\s\S]*n \+ total[\s\S]*Passed 4 of 4/,
  );
  expect(ada.view().map(textOf).join("\n")).not.toMatch(/tutor's own|\b77\b|3003|get help/);
  expect(tutor.view().map(textOf).join("\n")).not.toContain("get help");
});

test("a built-in exercise is offered, is shown in each student's language, and its tutor alone is told that help stays open", async () => {
  const tutor = newTutor(system);
  const bo = tutor.neighbour({ locale: "zh-CN" });
  const [offer] = await tutor.suggestions("/hanoi-class assign task:factor");
  const post = await tutor.run(`/hanoi-class assign task:${offer.name} due:1 day`);
  expect([offer.value, (await tutor.sees(/can get help/)).ephemeral]).toEqual(["factorial", true]);
  expect(textOf(await bo.press(post, "My result"))).toMatch(/编写[\s\S]*样例/);
  expect((await tutor.run("/hanoi-class assign task:nothing due:1 day")).content).toMatch(
    /no task `nothing`.*`factorial`/,
  );
});

test("Hand in opens with a starter in the student's language, or their last program, and a file replaces that", async () => {
  const [tutor, post, ada] = await newClass();
  const opening = async (message, label = "Hand in") => (await fieldsOf(ada.click(message, label))).source;
  expect(await opening(post)).toBe(STARTERS.python);
  expect(await opening(await ada.press(post, "My result"), "Start in C")).toBe(STARTERS.c);
  const file = { name: "a.c", data: '#include <stdio.h>\nint main(void) { puts("Sum: 1"); }\n' };
  const both = await ada.fill(ada.click(post, "Hand in"), { source: RIGHT, file });
  expect(both.content).toContain("not both");
  expect(`${ada.filesOf(both)[0]}`.trim()).toBe(RIGHT.trim());
  await handIn(ada, post, { source: STARTERS.python.trim(), file });
  expect(await opening(post)).toBe(file.data);
  expect(await opening(await tutor.run("/hanoi-class assign task:Sums due:1 day"))).toBe(STARTERS.c);
});

test("a title and a statement are corrected without losing work", async () => {
  const [tutor, post, ada] = await newClass();
  await handIn(ada, post, { source: RIGHT });
  const form = tutor.click(await manage(tutor, "Sums"), "Edit");
  expect(await fieldsOf(form)).toEqual({ title: "Sums", statement: "Add up 1 to n." });
  await tutor.fill(form, { title: "Week 2", statement: "Read n, and add up 1 to n." });
  expect(textOf(ada.current(post))).toMatch(/`Week 2`\nRead n, and add[\s\S]*Sum: 1/);
  expect((await gradeRows(tutor)).map((row) => row[4])).toEqual(["Week 2", "100"]);
});

test("a tutor marks one program after another, the comments arrive, and a student's best counts", async () => {
  const [tutor, post, ada, bo, cy] = await newClass(["ada", "bo", "cy"]);
  await handIn(bo, post, { source: SUMS.format });
  await handIn(cy, post, { source: RIGHT });
  for (const member of [ada, bo]) await handIn(member, post, { source: SUMS.unfollowed });
  const first = await tutor.press(await manage(tutor, "Sums"), "Mark programs");
  expect(textOf(first)).toMatch(/2 to mark[\s\S]*@ada[\s\S]*[Ll]ine \d[\s\S]*```python\nimport numpy/);

  const mistyped = await tutor.fill(tutor.click(first, "Mark it"), {
    score: "4o",
    comment: "No numpy,\nplease ~ @everyone",
  });
  const form = tutor.click(mistyped, "Go back to the form");
  const second = await tutor.fill(form, { ...(await fieldsOf(form)), score: "40" });
  expect(textOf(second)).toMatch(/@ada.*40%[\s\S]*1 to mark[\s\S]*@bo/);
  const last = await tutor.fill(tutor.click(second, "Mark it"), { score: "95" });
  expect(last.content).toMatch(/95%[\s\S]*Nothing is left/);
  await tutor.fill(tutor.click(last, "Change the last mark"), {
    score: "50",
    comment: "Your first was better.",
  });
  expect(await scoresIn(tutor)).toEqual({ ada: "40", bo: "70", cy: "100" });
  expect(textOf(await ada.press(post, "My result"))).toMatch(
    /40%[\s\S]*No numpy,\nplease ~ @everyone[\s\S]*import numpy/,
  );
  const result = await bo.press(post, "My result");
  expect(textOf(result)).toMatch(/70%[\s\S]*first was better[\s\S]*mark: \*\*50/);
  expect(textOf(await bo.press(result, /^Another program/))).toContain("wrong format");

  await handIn(ada, post, { source: SUMS.wrong });
  expect(textOf(await manage(tutor, "Sums"))).not.toContain("to mark");
  await handIn(ada, post, { source: SUMS.unfollowed });
  expect(textOf(await manage(tutor, "Sums"))).toContain("1 to mark");
  expect(textOf(await handIn(ada, post, { source: RIGHT }))).toContain("Your score: **100%**");
  expect(textOf(await tutor.press(await manage(tutor, "Sums"), "Read programs"))).toMatch(
    /1 of 3[\s\S]*Right in every case/,
  );

  await tutor.run("/hanoi-class mark assignment:Sums score:20 comment:This is Ada's.", { student: cy });
  expect(textOf(await cy.press(post, "My result"))).toMatch(/20%[\s\S]*This is Ada's/);
  expect(textOf(await handIn(cy, post, { source: RIGHT }))).toMatch(
    /theirs to mark too[\s\S]*20%\*\* so far/,
  );
  expect(await scoresIn(tutor)).toEqual({ ada: "100", bo: "70", cy: "20" });
});

test("one student's extension takes their work alone, and the fix and a released model wait for it", async () => {
  const [tutor, post, ada, bo] = await newClass();
  await handIn(ada, post, { source: SUMS.wrong });
  expect(
    (await tutor.run("/hanoi-class extend assignment:Sums due:1 hour", { student: bo })).content,
  ).toContain("no later than");
  const extension = await tutor.run("/hanoi-class extend assignment:Sums due:5 days", { student: bo });
  const panel = await tutor.press(await manage(tutor, "Sums"), "Close");
  expect(textOf(panel)).toMatch(/Extensions.*\n.*@bo/);
  expect((await pressFirst(ada, post)).content).toContain("takes no more work");
  expect(await scoresIn(tutor)).toEqual({ ada: "30", bo: "" });
  expect((await gradeRows(tutor)).find((row) => row[1] === "bo").at(-1)).toBe("");
  await handIn(bo, post, { source: RIGHT });

  expect((await forge(ada, post, "model")).content).toContain("not released");
  const released = await tutor.press(panel, "Release the model");
  const waiting = await ada.press(post, "My result");
  expect([textOf(waiting), labelsOf(waiting)]).toEqual([expect.stringContaining("wait until"), []]);
  for (const action of ["fix", "model"])
    expect((await forge(ada, post, action)).content).toContain("last deadline");

  await tutor.press(extension, "Remove the extension");
  const result = await ada.press(post, "My result");
  const fix = await ada.press(result, "Line and fix");
  expect([textOf(fix), ada.filesOf(fix).map(String)]).toEqual([
    expect.stringMatching(/\+2 .*else 0/),
    [RIGHT],
  ]);
  expect(textOf(await ada.press(result, "Model solution"))).toContain("the tutor's own");
  await tutor.run("/hanoi-class assign task:Sums due:1 day");
  expect((await ada.press(result, "Line and fix")).content).toContain("another assignment");
  await tutor.press(released, "Hide the model");
  expect((await ada.press(result, "Model solution")).content).toContain("not released");
});

test("the server remembers a time zone that is given with an extension", async () => {
  const [tutor, , ada] = await newClass();
  const extend = async (zone) =>
    (await tutor.run(`/hanoi-class extend assignment:Sums due:下周五晚8点 ${zone}`, { student: ada }))
      .content;
  expect(await extend("")).toContain("depends on where you are");
  const inShanghai = await extend("timezone:Asia/Shanghai");
  expect(await extend("")).toBe(inShanghai);
});

test("a deck's answers wait for the last deadline, and forget takes an extension, a comment and a program with it", async () => {
  const tutor = newTutor(system);
  const [ada, bo] = [tutor.neighbour(), tutor.neighbour()];
  await tutor.run("/hanoi-class deck", { file: { name: "Week.csv", data: DECK } });
  const post = await tutor.run("/hanoi-class assign task:quiz due:1 day deck:Week");
  await tutor.run("/hanoi-class assign task:moves due:1 day title:Work");
  await handIn(bo, await bo.sees(/`Work`/), { source: PROGRAMS.unfollowed });
  await tutor.fill(tutor.click(await tutor.press(await manage(tutor, "Work"), "Mark programs"), "Mark it"), {
    score: "5",
    comment: "Turtles all the way",
  });
  await ada.press(await pressFirst(ada, post), "A loop");
  await tutor.run("/hanoi-class extend assignment:Week due:5 days", { student: bo });
  await tutor.press(await manage(tutor, "Week"), "Close");
  const waiting = await ada.press(post, "My result");
  expect([textOf(waiting).includes("%"), labelsOf(waiting)]).toEqual([false, []]);
  expect(textOf(await pressFirst(bo, post))).toContain("Question 1 of 2");

  await bo.press(await bo.run("/hanoi forget"), "Delete my data");
  expect(JSON.stringify(await system.storedData())).not.toMatch(new RegExp(`${bo.person.id}|Turtles all`));
  expect(labelsOf(await ada.press(post, "My result"))).toEqual(["See the answers"]);
});

test("Judge again shows what would change, changes it only on Apply, and can go by the edited exercise", async () => {
  const [tutor, post, ada, bo, cy] = await newClass(["ada", "bo", "cy"]);
  for (const member of [ada, bo]) await handIn(member, post, { source: SUMS.hidden });
  await handIn(cy, post, { source: RIGHT });
  await tutor.run("/hanoi-class mark assignment:Sums score:55", { student: bo });
  await tutor.run("/hanoi-class exercise", { file: { name: "x.md", data: fileWith([4, 2, 3, 40]) } });
  await tutor.press(await manage(tutor, "Sums"), "Judge again");
  const byCopy = await tutor.sees(/changes nobody's score[\s\S]*own copy/);
  await tutor.press(byCopy, "Try the edited exercise");
  const preview = await tutor.sees(/would change/);
  expect(preview.content).toMatch(/of 1 student.*\n.*@ada` 30 → 100\n/);
  expect((await tutor.press(byCopy, "Apply")).content).toContain("newer preview");
  expect(await scoresIn(tutor)).toEqual({ ada: "30", bo: "55", cy: "100" });

  await handIn(cy, post, { source: SUMS.hidden });
  expect((await tutor.press(preview, "Apply")).content).toMatch(/are stored.\n1 student had programs/);
  expect(await scoresIn(tutor)).toEqual({ ada: "100", bo: "55", cy: "100" });
  expect(textOf(ada.current(post))).toContain("Sum: 10");
  expect(textOf(await handIn(bo, post, { source: SUMS.hidden }))).toContain("scores **100**");
});

test("the longest statement, sample, comment and program fit Discord's messages, and the program comes whole as a file", async () => {
  const tutor = newTutor(system, { thread: "public" });
  const ada = tutor.neighbour();
  const model = "for row in range(7):\n    print('x' * 115)\n";
  const data = `# ${"t".repeat(80)}\n${"s".repeat(2500)}\n## Inputs\n~~~\n1\n~~~\n## Solution\n~~~python\n${model}~~~`;
  await tutor.run("/hanoi-class exercise name:long", { file: { name: "x.md", data } });
  const title = "题".repeat(80);
  const post = await tutor.run(`/hanoi-class assign task:long due:1 day title:${title}`);
  const source = `import numpy\nprint(numpy.e)\n${"# ``` and more\n".repeat(400)}`;
  await handIn(ada, post, { file: { name: "a.py", data: source } });
  const card = await tutor.press(await manage(tutor, title), "Mark programs");
  await tutor.fill(tutor.click(card, "Mark it"), { score: "1", comment: "c".repeat(1000) });
  const screens = [
    await ada.press(post, "My result"),
    await tutor.press(await manage(tutor, title), "Read programs"),
  ];
  for (const screen of screens) {
    expect(textOf(screen)).toMatch(/c{1000}/);
    expect(textOf(screen)).toContain("import numpy");
    expect(ada.filesOf(screen).map(String)).toEqual([source]);
  }
  expect((await fieldsOf(ada.click(post, "Hand in"))).source).toBeUndefined();
});

test("the first exercise of docs/teaching.md is written, set, and answered in another language", async () => {
  const tutor = newTutor(system);
  await tutor.fill(tutor.click(await tutor.run("/hanoi-class exercise"), "Write one"), {
    title: "Sums",
    statement: "Write total(n), which returns 1 + 2 + … + n.",
    cases: "total(3)\ntotal(0)\ntotal(1)\ntotal(50)",
    solution: "def total(n): return n + total(n - 1) if n else 0",
    rules: "recursion: required",
  });
  const post = await tutor.run("/hanoi-class assign task:Sums due:3 days");
  const source = "int total(int n) { return n ? n + total(n - 1) : 0; }";
  expect((await handIn(tutor.neighbour(), post, { source })).content).toContain("scores **100**");
});

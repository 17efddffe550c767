// What a tutor takes away: the case that the class fails, the programs, and a live quiz's report.
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { handIn, manage, newTutor } from "../../support/classroom.js";
import { textOf } from "../../support/member.js";
import { finishQuiz, startQuiz, wrongChoice } from "../../support/quiz.js";
import { system } from "../../support/use-system.js";

const RIGHT = "def f(n):\n    return n * f(n - 1) if n else 1";
const FILE = `# Factorial\n\nReturn n!.\n\n## Calls\n\`\`\`\nf(3)\nf(0)\nf(20)\n\`\`\`\n\n## Solution\n\`\`\`python\n${RIGHT}\n\`\`\``;
const WRONG_AT_ZERO = "def f(n):\n    return n * f(n - 1) if n > 1 else n";
const WRONG_WHEN_LARGE = "function f(n) { return n > 9 ? 0 : n ? n * f(n - 1) : 1; }";

async function setFactorial() {
  const tutor = newTutor(system);
  await tutor.run("/hanoi-class exercise", { file: { name: "f.md", data: FILE } });
  return [tutor, await tutor.run("/hanoi-class assign task:Factorial due:1 day")];
}

test("`grades` names the case that most students' best programs fail", async () => {
  const [tutor, post] = await setFactorial();
  const [ada, bo, cy, di] = [1, 2, 3, 4].map(() => tutor.neighbour());
  const grades = async () => textOf(await tutor.run("/hanoi-class grades"));
  await handIn(ada, post, { source: WRONG_AT_ZERO });
  for (const member of [bo, cy]) await handIn(member, post, { source: WRONG_WHEN_LARGE });
  await handIn(di, post, { source: "import numpy\ndef f(n):\n    return numpy.prod(range(1, n + 1))" });
  expect(await grades()).toContain("`Factorial (2)` case 3, `f(20)`: failed by 2 of 3");
  for (const member of [bo, cy]) await handIn(member, post, { source: RIGHT });
  expect(await grades()).toContain("`Factorial (2)` case 2, `f(0)`: failed by 1 of 3");
  await handIn(ada, post, { source: RIGHT });
  expect(await grades()).not.toContain("failed by");
});

test("a zip's files carry the student's name and number, and a paste's language", async () => {
  const [tutor, post] = await setFactorial();
  const li = tutor.neighbour({ name: "../李 雷🙂", username: "li.lei" });
  await li.fill(li.click(post, "Student number"), { number: "2027/007" });
  for (const source of [RIGHT, WRONG_WHEN_LARGE]) await handIn(li, post, { source });
  const [zip] = tutor.filesOf(await tutor.press(await manage(tutor, "Factorial (2)"), "Download programs"));
  const stem = `scored/李_雷-2027_007-li_lei-${li.person.id}`;
  expect(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, `${Buffer.from(bytes)}`])).toEqual([
    [`${stem}-1-100.py`, RIGHT],
    [`${stem}-2-30.js`, WRONG_WHEN_LARGE],
  ]);
});

test("a tutor's exercise comes before a built-in one of its name, unless that is typed exactly", async () => {
  const [tutor, own] = await setFactorial();
  const builtIn = await tutor.run("/hanoi-class assign task:factorial due:1 day");
  expect([own, builtIn].map((post) => textOf(post).includes("`f(3)`"))).toEqual([true, false]);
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

// A program, from `/hanoi check` to its fix and its debugger.
import { expect, test } from "vitest";
import { buttonsOf, textOf } from "../../support/member.js";
import { system } from "../../support/use-system.js";
import { slipped, students } from "./students.js";

const WRONG = slipped("plain.py", "source, target, spare)", "source, spare, target)");
const send = (member, source, options = "") =>
  member.run(`/hanoi check ${options}`, { file: Buffer.from(source) });
const labels = (message) => buttonsOf(message).map(({ label }) => label);

test("the fault comes in three steps, and each holds back the next", async () => {
  const member = system.member();
  const symptom = await send(member, WRONG);
  expect(textOf(symptom)).toContain("With **2 disks**:\nMove 2, `A --> C`, breaks a rule.");
  expect(textOf(symptom)).not.toMatch(/line 5/i);
  expect(symptom.attachments[0].description).toContain("A: 2; B: empty; C: 1");

  const line = await member.press(symptom, "Find the faulty line");
  expect(textOf(line)).toMatch(/Line 5.*from the source to the spare/s);
  expect(textOf(line)).not.toContain("source, target, spare");
  // The fix is shown from where it is kept, with no second search.
  const pastes = `hanoi:v1:member:${member.person.id}:pastes`;
  const [[id, kept]] = Object.entries(await system.redis.client.hgetall(pastes));
  await system.redis.client.hset(pastes, id, kept.replace(/("fix":.*)n == 1/, "$1n <= 1"));

  const fix = await member.press(line, "Show the fix");
  expect(textOf(fix)).toContain("+2     if n <= 1:");
  expect(textOf(fix)).toContain(
    "-5     hanoi(n - 1, source, spare, target)\n+5     hanoi(n - 1, source, target, spare)\n 6     print(",
  );
  expect(fix.attachments.map(({ filename }) => filename)).toEqual(["towers.png", "fixed.py"]);
  expect(labels(fix)).toEqual(["Step through my code"]);
});

test("the debugger goes forwards, back and to the first wrong move, in the program's own names", async () => {
  const member = system.member();
  const prompt = await member.press(await send(member, WRONG), "Step through my code");
  const first = await member.press(prompt, "Into");
  const atStart = textOf(first);
  expect(atStart).toMatch(/▶hanoi\(n=2, source=A,\s+spare=B, target=C\)/);
  const inner = await member.press(first, "Into");
  expect(textOf(inner)).toMatch(/hanoi\(2, A, B, C\) line 5\n▶hanoi\(n=1/);
  const back = await member.press(inner, "Back");
  expect(textOf(back)).toBe(atStart);
  const wrong = await member.press(back, "First wrong move");
  expect(textOf(wrong)).toContain("Line 6 breaks a rule:\n`Move disk 2 from A to C`");
  expect(textOf(await member.press(wrong, "Program"))).toContain(" 6▶");
});

test("an endless recursion names its call, and can be stepped to where it is plain", async () => {
  const member = system.member({ locale: "zh-CN" });
  const reply = await send(member, slipped("helper.c", "n - 1, x, z, y", "n, x, z, y"));
  expect(textOf(reply)).toMatch(/又引出了一模一样的调用.*`hanoi\(2, A, B, C\)`/s);
  const end = await member.press(await member.press(reply, "单步调试我的代码"), "出错的地方");
  expect(textOf(end)).toContain("永远不会结束");
});

test("only its sender can open a kept program, and not after forget", async () => {
  const member = system.member();
  const reply = await send(member, students["runs.js"].source, "private:false");
  expect((await member.neighbour().press(reply, "Step through my code")).content).toContain(
    "for the person who sent the text",
  );
  await member.press(await member.run("/hanoi forget"), /delete|forget/i);
  expect((await member.press(reply, "Step through my code")).content).toContain("Send it again");
});

test("code that is quoted stays text", async () => {
  const member = system.member();
  const source = slipped(
    "plain.py",
    "source, target, spare)",
    "source, spare, target)  # ``` @everyone \u001b[2J",
  );
  const line = await member.press(await send(member, source), "Find the faulty line");
  expect(line.embeds[1].description.match(/```/g)).toHaveLength(2);
  expect(line.embeds[1].description).not.toContain("\u001b");
});

test("a search that finds no line says so, and offers the lesson", async () => {
  const member = system.member();
  const pours = "def hanota(A, B, C):\n    while A: B.append(A.pop())\n    while B: C.append(B.pop())\n";
  const line = await member.press(await send(member, pours), "Find the faulty line");
  expect(textOf(line)).toMatch(/An illegal move.*I found no small change/s);
  expect(labels(line)).toEqual(["Step through my code", "Learn to move the lists", "Write it yourself"]);
});

test("an exercise shows its case and the first difference, and the fix follows", async () => {
  const member = system.member({ locale: "zh-CN" });
  const reply = await send(member, slipped("memo.py", "SUM:", "Sum: "), "exercise:pairs");
  expect(textOf(reply)).toMatch(/格式不对.*输入：.*`3`.*SUM:7.*Sum: 7.*第 7 行第 2 个字符/s);
  const fix = await member.press(await member.press(reply, "找出错的那一行"), "看怎么改");
  expect(textOf(fix)).toContain('print(f"SUM:{total}")');
});

test("moves that are the shortest under other rules get a question, and a button answers it", async () => {
  const member = system.member();
  const source = `def h(n, a, c):
    if n: h(n - 1, a, c); print(a, "-> B"); h(n - 1, c, a); print("B ->", c); h(n - 1, a, c)
h(3, "A", "C")`;
  expect(textOf(await member.press(await send(member, source), /adjacent|neighbour/i))).toContain(
    "The moves are right",
  );
});

test("moves that may be for another task get no cross, until a button says that they are one tower's", async () => {
  const member = system.member();
  const reply = await send(
    member,
    slipped("alone.py", "print(start, end)", "print(start, end); print(start, end)"),
  );
  expect(textOf(reply)).toContain("No verdict");
  expect(textOf(await member.press(reply, "Judge it as one tower"))).toContain("An illegal move");
});

test("an empty function is told what it lacks, with a way to the lesson", async () => {
  const member = system.member();
  const reply = await send(member, "def hanoi(n, a, b, c):\n    pass");
  expect(textOf(reply)).toContain("`hanoi`, on line 1, does nothing yet");
  expect(buttonsOf(reply)).toHaveLength(2);
});

const crlf = (source) => source.replaceAll("\n", "\r\n");

test.each([
  ["GBK", (source) => Buffer.from(crlf(`# \xba\xba\xc5\xb5\xcb\xfe\n${source}`), "latin1")],
  ["UTF-16", (source) => Buffer.from(crlf(`\ufeff# 汉诺塔\n${source}`), "utf16le")],
  ["UTF-8 with a mark", (source) => Buffer.from(`\ufeff\n# 汉诺塔\n${source}\n`)],
])("a fixed file in %s differs only in its fix", async (_, encoded) => {
  const member = system.member();
  const reply = await member.run("/hanoi check", { file: encoded(WRONG) });
  const fix = await member.press(await member.press(reply, "Find the faulty line"), "Show the fix");
  const fixed = await fetch(fix.attachments.at(-1).url).then((it) => it.arrayBuffer());
  expect(Buffer.from(fixed)).toEqual(encoded(students["plain.py"].source));
});

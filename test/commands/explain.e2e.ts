import { expect, test } from "vitest";
import { buttonsOf, codeBlockOf, textOf } from "../support/member.js";
import { system } from "../support/use-system.js";

/** The current call, on one line. */
const currentCall = (reply) => /▶(hanoi[^)]*\) line \d+)/.exec(codeBlockOf(reply))[1].replace(/\s+/g, " ");

test("the lesson turns its pages, changes its listing, and leads into the debugger and back", async () => {
  const member = system.member();
  let reply = await member.run("/hanoi explain 2");
  const press = async (...labels) => {
    for (const label of labels) reply = await member.press(reply, label);
    return textOf(reply);
  };
  expect(reply.attachments).toHaveLength(1);
  expect(await press("Next")).toContain("4·S(0) + 3");
  expect(await press("Next", "Java")).toContain("```java");
  const calls = [];
  for (const label of [
    "Step through it",
    "Into",
    "Into",
    "Out",
    "Next move",
    "Over",
    "Previous move",
    "Back",
  ]) {
    await press(label);
    calls.push(currentCall(reply));
  }
  expect(calls).toEqual([
    "hanoi(n=2, source=A, spare=B, target=C) line 7",
    "hanoi(n=1, source=A, spare=C, target=B) line 7",
    "hanoi(n=0, source=A, spare=B, target=C) line 6",
    "hanoi(n=1, source=A, spare=C, target=B) line 9",
    "hanoi(n=2, source=A, spare=B, target=C) line 9",
    "hanoi(n=2, source=A, spare=B, target=C) line 12",
    "hanoi(n=2, source=A, spare=B, target=C) line 9",
    "hanoi(n=0, source=C, spare=A, target=B) line 6",
  ]);
  expect(await press("Out", "Out")).toContain("Every call has returned");
  expect(await press("Overview")).toContain("Writing it in Java");
  expect(await press("Next", "Stop at n = 1 instead")).toContain("if (n == 1) {");
});

test("`base:1` has its own debugger, with a question, a program and a tree", async () => {
  const member = system.member();
  const asking = await member.press(await member.run("/hanoi explain 2 base:1 step:0"), "Guess");
  const guessed = await member.press(asking, "hanoi(1, A, C, B)");
  expect(textOf(guessed)).toContain("Right!");
  const program = await member.press(guessed, "Program");
  expect([codeBlockOf(program), program.attachments]).toEqual([expect.stringContaining("▶  if n == 1:"), []]);
  const tree = await member.press(await member.press(program, "Into"), "Tree");
  expect(codeBlockOf(tree)).toContain("├▶hanoi(1, A, C, B)\n│ └▶A --> B");
});

test.each([64, 10_000])("the debugger works at the last step of %i disks", async (disks) => {
  const member = system.member();
  const reply = await member.press(
    await member.run(`/hanoi explain disks:${disks} step:last code:typescript`),
    "Previous move",
  );
  expect(codeBlockOf(reply)).toContain(` hanoi(${disks}, A, B, C) line 10\n … ${disks - 5} more calls …`);
  expect(currentCall(reply)).toMatch(/^hanoi\(n=2, .* line 8$/);
  expect(buttonsOf(reply)[0].custom_id.includes("@")).toBe(disks > 64);
});

test("the button under `stats` opens the lesson on pairs in private, and a topic refuses the options of `moves`", async () => {
  const member = system.member();
  const stats = await member.run("/hanoi stats 60");
  const lesson = await member.press(stats, "Learn to count the pairs");
  expect([lesson.ephemeral, lesson.id === stats.id]).toEqual([true, false]);
  expect(textOf(await member.press(lesson, "Next"))).toContain("2/5 · Rename the pegs");
  expect(buttonsOf(await member.run("/hanoi stats 5 pegs:4"))).toEqual([]);
  expect(textOf(await member.run("/hanoi explain topic:count"))).toContain("T(n)");
  expect((await member.run("/hanoi explain topic:count step:2")).content).toContain("`step` is only for");
});

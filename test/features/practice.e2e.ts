// `/hanoi practice`, from the first statement to `forget`.
import { describe, expect, test } from "vitest";
import { forget, tracesOf } from "../support/forgetting.js";
import { buttonsOf, textOf, until } from "../support/member.js";
import { system } from "../support/use-system.js";
import { answerTo } from "./exercise/answers.js";

const labels = (message) => buttonsOf(message).map(({ label }) => label);
const write = (member, message, label, source) => member.fill(member.click(message, label), { source });

async function formHolds(member, message, label) {
  const exchange = member.click(message, label);
  const form = await until(system.discord.interactions, "changed", () => exchange.modal);
  return form.components[0].component.value;
}

describe("practice", () => {
  test("a pass leads to the next rung in the same language, shows in progress, and is forgotten", async () => {
    const member = system.member();
    const first = await member.run("/hanoi practice");
    expect(member.neighbour().view()).toEqual([]);
    expect(textOf(first)).toMatch(/^1\. Countdown.*`countdown\(3\)`.*3\n2\n1\nGo!/s);
    expect(labels(first)).not.toContain("Model answer");
    expect(await formHolds(member, first, "Java")).toContain("static void countdown(int n)");

    const passed = await write(member, first, "Java", answerTo("countdown", "java"));
    expect(textOf(passed)).toMatch(/Right in every case.*1 of 12 passed/s);
    expect(textOf(await member.press(passed, "Model answer"))).toContain("countdown(n - 1)");
    const second = await member.run("/hanoi practice");
    expect(await formHolds(member, second, "Write it in Java")).toContain("static long factorial");
    expect(textOf(await member.run("/hanoi progress"))).toContain("1 of 12 passed\n✅ 1. Countdown");

    await forget(member);
    expect(await tracesOf(member)).toEqual([]);
    expect(textOf(await member.run("/hanoi practice"))).toMatch(/^1\. Countdown/);
  });

  test("help comes a step at a time, and the form keeps the attempt", async () => {
    const member = system.member();
    const wrong = answerTo("factorial", "python").replace("return 1 if", "return 0 if");
    let reply = await write(member, await member.run("/hanoi practice factorial"), "Python", wrong);
    expect(textOf(reply)).toBe("❌ Wrong answer\nPassed 0 of 6 cases");
    for (const [label, shown] of [
      ["Show a failing case", /`factorial\(4\)`.*24/s],
      ["Hint", /If someone told you/],
      ["Another hint", /with no call at all/],
      ["Find the faulty line", /Line 2/],
      ["Show the fix", /\+2 +return 1 if/],
      ["Step through my code", /factorial\(n=4\)/],
      ["Into", /factorial\(n=3\)/],
    ]) {
      expect(textOf(reply)).not.toMatch(shown);
      reply = await member.press(reply, label);
      expect(textOf(reply)).toMatch(shown);
    }
    const again = await member.run("/hanoi practice");
    expect(await formHolds(member, again, "Edit my code")).toBe(wrong);
    expect(await formHolds(member, again, "Start over")).toBe("def factorial(n):\n    pass\n");
  });

  test("code that cannot be read is told so at once, and a search that finds nothing says so", async () => {
    const member = system.member();
    const unread = await write(
      member,
      await member.run("/hanoi practice"),
      "Python",
      "def countdown(n)\n    pass",
    );
    expect(textOf(unread)).toMatch(/line 1/i);
    expect(labels(unread)).toEqual(["Find the faulty line", "Edit my code", "The exercise"]);
    const loop = 'def countdown(n):\n    for i in range(n):\n        print(n - i)\n    print("Go!")';
    let reply = await write(member, unread, "Edit my code", loop);
    for (const label of ["Show a failing case", "Hint", "Find the faulty line"])
      reply = await member.press(reply, label);
    expect(textOf(reply)).toContain("I found no small change");
    expect(labels(reply)).not.toContain("Show the fix");
  });

  test("the model is withheld from a button that outlives its pass", async () => {
    const member = system.member();
    const passed = await write(member, await member.run("/hanoi practice"), "C", answerTo("countdown", "c"));
    await forget(member);
    expect(textOf(await member.press(passed, "Model answer"))).not.toContain("def countdown");
  });

  test("code in another language is judged as that, and a rung without C leaves C the member's own", async () => {
    const member = system.member({ locale: "zh-CN" });
    const passed = await write(
      member,
      await member.run("/hanoi practice"),
      "Python",
      answerTo("countdown", "c"),
    );
    expect(textOf(passed)).toContain("已通过 1/12 题");
    const lists = await member.run("/hanoi practice in-place");
    expect(textOf(lists)).toContain("无法用 C 完成");
    const next = await member.press(await write(member, lists, "C++", answerTo("in-place", "cpp")), "下一题");
    expect(textOf(next)).toMatch(/^第 8 题/);
    expect(labels(next)).toContain("用 C 写");
  });

  test("code that fills the form is kept, and not judged", async () => {
    const member = system.member();
    const long = answerTo("countdown", "python").padEnd(4000, "#");
    const refused = await write(member, await member.run("/hanoi practice"), "Python", long);
    expect(refused.content).toContain("may be missing");
    expect(await formHolds(member, await member.run("/hanoi practice"), "Edit my code")).toBe(long);
  });

  test("any rung opens: by its title, from the list, and from a check of an empty function", async () => {
    const member = system.member();
    expect(await member.suggestions("/hanoi practice exercise:six")).toEqual([
      { name: "9. The six pairs (pairs)", value: "pairs" },
    ]);
    const list = await member.press(await member.run("/hanoi practice"), "All exercises");
    expect(textOf(await member.press(list, "12"))).toContain("You may not use recursion");
    const empty = await member.run("/hanoi check", { file: Buffer.from("def f(n, a, b, c):\n    pass") });
    expect(textOf(await member.press(empty, "Write it yourself"))).toMatch(/^4\. The moves/);
    const lists = await member.run("/hanoi check", { file: Buffer.from("def hanota(A, B, C):\n    pass") });
    expect(textOf(await member.press(lists, "Write it yourself"))).toMatch(/^7\. Move the disks/);
  });
});

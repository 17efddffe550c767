// The machines' clocks are off.
import { join } from "node:path";
import { afterEach, beforeAll, expect, test } from "vitest";
import { textOf } from "../support/member.js";
import { startQuiz, wrongChoice } from "../support/quiz.js";
import { system, useSystem } from "../support/use-system.js";

useSystem({ bare: true });

beforeAll(() => system.redis.start());
afterEach(() => system.stopProcesses());

const skewed = (ms) => ({
  NODE_OPTIONS: `--require "${join(import.meta.dirname, "../support/skewed-clock.cjs")}"`,
  CLOCK_AHEAD_MS: ms,
});

test.each([
  [10_000, -10_000],
  [-10_000, 10_000],
])("with the bot %i ms ahead and the worker %i, all goes by Redis's clock", async (bot, worker) => {
  await Promise.all([system.run("bot", skewed(bot)), system.run("worker", skewed(worker))]);

  for (const line of ["stats 3", "animate 1"]) {
    system.discord.faults.add({ on: "edit", effect: "unknownWebhook" });
    expect((await system.member().run(`/hanoi ${line}`)).embeds).toHaveLength(1);
    expect(system.refusals.splice(0)).toEqual([{ route: "edit", code: 10015 }]);
  }

  const host = system.member();
  const question = await startQuiz(host, "questions:1 seconds:10");
  const closesAt = 1000 * /<t:(\d+):R>/.exec(textOf(question))[1];
  expect(Math.abs(closesAt - (Date.now() + 10_000))).toBeLessThan(4000);
  const choice = wrongChoice(question);
  expect((await host.press(question, choice)).content).toContain(choice);
  // The count is redrawn by a timer of two seconds.
  expect(textOf(await host.sees(/1 (answer|person)|How you voted/))).not.toContain("How you voted");
  host.click(question, "Stop");
  await host.sees(/Final standings/);
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Intake } from "../../dist/src/bot/intake.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each acknowledgement takes `turnMs`. */
function desk(turnMs) {
  const tally = { late: 0, waits: [] };
  const intake = new Intake(() => tally.late++);
  const arrive = (createdAt = Date.now()) =>
    intake.take({
      createdAt,
      serve: () =>
        new Promise((resolve) => setTimeout(() => resolve(tally.waits.push(Date.now() - createdAt)), turnMs)),
    });
  return { tally, arrive };
}

test("of a burst that is too large, all that are begun are in time", async () => {
  const { tally, arrive } = desk(200);
  for (let count = 0; count < 5000; count++) arrive();
  await vi.runAllTimersAsync();
  expect(Math.max(...tally.waits)).toBeLessThanOrEqual(3000);
  expect(tally.waits.length).toBeGreaterThan(2000);
  expect(tally.waits.length + tally.late).toBe(5000);
});

test.each([-10_000, 0, 10_000])(
  "with our clock %i ms ahead of Discord's, prompt ones are served",
  async (ahead) => {
    const { tally, arrive } = desk(1);
    for (const _ of [1, 2, 3]) {
      arrive(Date.now() - ahead);
      await vi.advanceTimersByTimeAsync(5000);
    }
    expect([tally.waits.length, tally.late]).toEqual([3, 0]);
  },
);

test("one that arrives after its three seconds is skipped, and one id from the future makes no other late", async () => {
  const { tally, arrive } = desk(1);
  for (const age of [0, 3500, 2500, -20_000, 0]) arrive(Date.now() - age);
  await vi.runAllTimersAsync();
  expect([tally.waits.length, tally.late]).toEqual([4, 1]);
});

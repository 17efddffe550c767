import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import * as z from "zod";
import { lostTime, pulse } from "../../dist/src/platform/store/outages.js";
import { Transaction } from "../../dist/src/platform/store/transaction.js";
import { TestRedis } from "../support/system.js";

const redis = new TestRedis();
const store = redis.client;

beforeAll(() => redis.start());
beforeEach(() => store.flushall());
afterAll(() => redis.close());

describe("a transaction", () => {
  test("loses none of 30 simultaneous changes", async () => {
    const increment = () =>
      Transaction.run(store, async (transaction) => {
        transaction.set("count", ((await transaction.read(z.number(), "count")) ?? 0) + 1, 60_000);
      });
    await Promise.all(Array.from({ length: 30 }, increment));
    expect(await store.get("count")).toBe("30");
  });

  test("starts over, with nothing written, when a field that it read has appeared", async () => {
    const seen = [];
    await Transaction.run(store, async (transaction) => {
      seen.push(await transaction.read(z.string(), "hash", "field"));
      transaction.write("RPUSH", "log", `saw ${seen.at(-1)}`);
      await store.hset("hash", "field", '"new"');
    });
    expect([seen, await store.lrange("log", 0, -1)]).toEqual([[undefined, "new"], ["saw new"]]);
  });

  test("writes nothing when it throws, and gives up when it never stops conflicting", async () => {
    const failing = Transaction.run(store, async (transaction) => {
      transaction.set("key", 1, 60_000);
      throw new Error("Changed its mind");
    });
    await expect(failing).rejects.toThrow("Changed its mind");
    const conflicting = Transaction.run(store, async (transaction) => {
      await transaction.read(z.number(), "count");
      await store.incr("count");
      transaction.set("key", 1, 60_000);
    });
    await expect(conflicting).rejects.toThrow("kept conflicting");
    expect(await store.exists("key")).toBe(0);
  });

  test("fills a hash to its limit and no further", async () => {
    const join = (_, index) =>
      Transaction.run(store, async (transaction) => {
        if (await transaction.hasRoom("seats", 5)) transaction.setField("seats", index, true);
      });
    await Promise.all(Array.from({ length: 20 }, join));
    expect(await store.hlen("seats")).toBe(5);
  });

  test("replaces a value without renewing or creating it, and stores any text", async () => {
    await store.set("old", "1", "PX", 5000);
    await Transaction.run(store, async (transaction) => {
      for (const key of ["old", "absent"]) transaction.replace(key, "汉\ud800");
    });
    expect([JSON.parse(await store.get("old")), await store.exists("absent")]).toEqual(["汉\ud800", 0]);
    expect(await store.pttl("old")).toSatisfy((ms) => ms > 0 && ms <= 5000);
  });
});

test("an outage counts while it goes on and after it has ended, as far as it overlaps", async () => {
  const now = Date.now();
  await store.set("hanoi:v1:heartbeat:bot", now - 10_000);
  const overlaps = () =>
    Promise.all(
      [
        [-20_000, -12_000],
        [-12_000, -7000],
        [-4000, -1000],
      ].map(([from, to]) => lostTime(store, now + from, now + to)),
    );
  expect(await overlaps()).toEqual([0, 3000, 3000]);
  await pulse(store);
  await pulse(store);
  expect(await overlaps()).toEqual([0, 3000, 3000]);
  expect(await store.zcard("hanoi:v1:heartbeat:outages")).toBe(1);
});

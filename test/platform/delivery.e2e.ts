// Discord misbehaves, and every acknowledged command still gets one answer or an apology.
import { describe, expect, test } from "vitest";
import { textOf, until } from "../support/member.js";
import { callsFor, holdJob, system } from "../support/use-system.js";

const editsFor = (exchange) => callsFor(exchange).filter((call) => call.route === "edit");
const queueEmpties = () => expect.poll(() => system.jobs()).toEqual([]);
const stillAnswers = async () =>
  expect(textOf(await system.member().run("/hanoi stats 3"))).toContain("**7** moves");

async function expectOneRefusal(route, code) {
  await until(system.discord.api, "refused", () => system.refusals.length > 0);
  await queueEmpties();
  await stillAnswers();
  expect(system.refusals.splice(0)).toEqual([{ route, code }]);
}

describe("the acknowledgement", () => {
  test("when it is slow, no edit comes before it", async () => {
    system.discord.faults.add({ on: "callback", delayMs: 1000 });
    await stillAnswers();
  });

  test("when it is too late, no job is queued and nothing crashes", async () => {
    const member = system.member();
    const exchange = member.send("/hanoi solve 20");
    system.discord.clockAheadMs = 3001;
    await expectOneRefusal("callback", 10062);
    expect(callsFor(exchange).map((call) => call.route)).toEqual(["callback"]);
    expect(textOf(await member.run("/hanoi solve 16"))).toContain("65,535");
  });

  test("when it lands but its answer is lost, the job goes ahead", async () => {
    system.discord.faults.add({ on: "callback", effect: "lost" });
    await stillAnswers();
    expect(system.refusals.splice(0)).toEqual([{ route: "callback", code: 40060 }]);
  });
});

describe("retries", () => {
  test.each([
    { effect: "500", times: 3 },
    { effect: "reset", times: 2 },
    { effect: "429", times: 2, retryAfterSeconds: 0.2 },
    { effect: "429", times: 1, retryAfterSeconds: 3 },
    { effect: "silence", times: 1 },
  ])("%j ends in one answer", async (fault) => {
    system.discord.faults.add({ on: "edit", ...fault });
    const member = system.member();
    const exchange = member.send("/hanoi show 3");
    expect(textOf(await member.answerTo(exchange))).toContain("A: 3 2 1");
    expect(Date.now() - exchange.createdAt).toBeGreaterThanOrEqual((fault.retryAfterSeconds ?? 0) * 1000);
    await queueEmpties();
    expect([editsFor(exchange).length, exchange.writes]).toEqual([fault.times + 1, 1]);
  });

  test("a fresh token that Discord does not know yet is tried again", async () => {
    system.discord.faults.add({ on: "edit", effect: "unknownWebhook" });
    await stillAnswers();
    expect(system.refusals.splice(0)).toEqual([{ route: "edit", code: 10015 }]);
  });

  test("a heavy upload that is repeated leaves its files once", async () => {
    system.discord.faults.add({ on: "edit", effect: "lost" });
    const member = system.member();
    const exchange = member.send("/hanoi solve 17");
    await until(system.discord.interactions, "changed", () => exchange.writes === 2);
    expect(member.view().map((message) => message.attachments.length)).toEqual([1]);
  });

  test("none is made past the token's life", async () => {
    system.discord.client.backdateMs = 15 * 60_000 - 2000;
    system.discord.faults.add({ on: "edit", effect: "429", retryAfterSeconds: 5, times: 100 });
    const exchange = system.member().send("/hanoi stats 3");
    await until(system.discord.api, "call", () => editsFor(exchange).length > 0);
    await queueEmpties();
    // The answer, and perhaps an apology.
    expect(editsFor(exchange).length).toBeLessThanOrEqual(2);
  });

  test("an answer that never gets through ends in an apology", async () => {
    system.discord.faults.add({
      on: "edit",
      effect: "500",
      times: 100,
      when: (call) => call.uploads.length > 0,
    });
    const member = system.member({ locale: "zh-CN" });
    const { queue, exchange, job } = await holdJob(() => member.send("/hanoi show 3"));
    // As if seven of its eight attempts, with their half minute of back-off, were behind it.
    await system.redis.client.hset(queue.toKey(job.id), "atm", 7);
    await queue.resume();
    expect((await member.answerTo(exchange)).content).toMatch(new RegExp(`^抱歉.*${exchange.id}`));
  });
});

describe("with nowhere to answer, a job is dropped without a retry", () => {
  async function whileEditIsOnItsWay(line, interfere) {
    system.discord.faults.add({ on: "edit", delayMs: 200 });
    const exchange = system.member().send(line);
    await until(system.discord.api, "call", () => editsFor(exchange).length > 0);
    interfere(exchange);
    return exchange;
  }

  test("the message is deleted", async () => {
    await whileEditIsOnItsWay("/hanoi stats 3", (exchange) =>
      system.discord.messages.delete(exchange.originalId),
    );
    await expectOneRefusal("edit", 10008);
  });

  test("a private reply's token expires, and the channel route is not tried", async () => {
    await whileEditIsOnItsWay("/hanoi stats 3 private:true", () => {
      system.discord.clockAheadMs = 16 * 60_000;
    });
    await expectOneRefusal("edit", 50027);
    expect(system.calls.filter((call) => call.route === "channel-edit")).toEqual([]);
  });
});

test("the gateway drops and resumes, and a command sent meanwhile is answered", async () => {
  system.discord.gateway.drop();
  await stillAnswers();
  expect(system.discord.gateway.resumes).toBe(1);
});

describe("another version's", () => {
  test.each([
    "2:show:next:3",
    "1:juggle:next:3",
    "1:show:juggle:3~3~classic~0~2~0",
    "1:show:next:x",
    "nonsense",
  ])("button %s gets a clear reply", async (customId) => {
    const member = system.member();
    const reply = await member.run("/hanoi show 3");
    const answer = await member.answerTo(system.discord.client.click(member.person, reply, customId));
    expect(answer).toMatchObject({ ephemeral: true, content: expect.stringContaining("different version") });
  });

  test.each([{ version: 2 }, { command: "juggle" }, { job: { disks: "many" } }])(
    "job with %j gets a clear reply",
    async (change) => {
      const member = system.member();
      const { queue, exchange, job } = await holdJob(() => member.send("/hanoi stats 3"));
      await job.updateData({ ...job.data, ...change });
      await queue.resume();
      expect((await member.answerTo(exchange)).content).toContain("different version");
    },
  );
});

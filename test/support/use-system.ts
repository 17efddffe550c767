import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { checkOpenApi } from "./openapi.js";
import { System } from "./system.js";

/** How every interaction token begins. */
export const TOKEN_MARK = "aW50ZXJhY3Rpb246";

/** The system of the test file that is running. */
export const system = new System();

/** Starts it for the tests of a file, which must break no rule of Discord's and log no token. */
export function useSystem(options) {
  beforeAll(async () => {
    Object.assign(await system.start({ bare: true }), { calls: [], refusals: [] });
    system.discord.api.on("call", (call) => system.calls.push(call));
    system.discord.api.on("refused", (call, error) =>
      system.refusals.push({ route: call.route, code: error.code, detail: error.detail }),
    );
    if (!options?.bare) await system.startProcesses();
  });

  afterEach(() => {
    system.discord.faults.clear();
    system.discord.clockAheadMs = 0;
    system.discord.client.backdateMs = 0;
    // A test that expects a refusal takes it off the list.
    expect(system.refusals.splice(0)).toEqual([]);
    expect(system.calls.splice(0).flatMap((call) => checkOpenApi?.(call) ?? [])).toEqual([]);
    const logs = system.processes.map((running) => running.output).join("\n");
    expect([TOKEN_MARK, system.discord.token].filter((secret) => logs.includes(secret))).toEqual([]);
  });

  afterAll(() => system.stop());
}

/** Sends a request while no worker takes quick jobs, and gives its job. Resume the queue afterwards. */
export async function holdJob(send) {
  const queue = system.queue("quick");
  await queue.pause();
  const exchange = send();
  const job = () => queue.getJob(`answer-${exchange.id}`);
  await expect.poll(job).toBeDefined();
  return { queue, exchange, job: await job() };
}

export const callsFor = (exchange) => system.calls.filter((call) => call.path.includes(exchange.token));

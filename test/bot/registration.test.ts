// A new application's first start, and what a restart may spend.
import { REST } from "@discordjs/rest";
import { afterEach, beforeAll, expect, test } from "vitest";
import { definitions } from "../../dist/src/bot/definitions.js";
import { Registration } from "../../dist/src/bot/registration.js";
import { GUILD_ID } from "../../dist/src/playground/discord/person.js";
import { newServer } from "../support/quiz.js";
import { system, useSystem } from "../support/use-system.js";

useSystem({ bare: true });

beforeAll(() => system.redis.start());
afterEach(() => system.stopProcesses());

const puts = () => system.calls.filter(({ route }) => route === "register");
const named = (name) => system.discord.application.fetch().find((command) => command.name === name);

/** What a bot does before it logs in, where the test has no need of one more process. */
async function register(scope) {
  const rest = new REST({ api: system.discord.settings.DISCORD_API_URL }).setToken(system.discord.token);
  const registration = await Registration.open(rest, scope);
  await registration.update();
  await registration.removeStrays();
}

async function doctor(settings) {
  const running = system.launch("doctor", settings);
  await running.exited;
  return running.output;
}

test("a refused registration is final, gives Discord's reason, and costs no login", async () => {
  system.discord.application.register([]);
  system.discord.faults.add({ on: "register", effect: "invalidForm", times: 99 });
  const before = system.discord.gateway.logins;
  const running = system.launch("start", { LOG_LEVEL: "warn" });
  expect(await running.exited).toBe(1);
  expect(running.output).toMatch(
    /^Discord refused to register.*400: Invalid Form Body.*Installation page[^\n]*\n$/,
  );
  expect([system.discord.gateway.logins, system.refusals.splice(0).length]).toEqual([before, 1]);
});

test("only the install types that the application supports are asked for, and once", async () => {
  const { application } = system.discord;
  application.installTypes = [0];
  await register();
  expect(named("hanoi")).toMatchObject({ integration_types: [0], contexts: [0, 1] });
  expect(await doctor()).toMatch(/registered and current(?![\s\S]*own account)/);

  application.installTypes = [0, 1];
  await system.run("bot");
  await register();
  expect(puts()).toHaveLength(2);
  expect(named("hanoi")).toMatchObject({ integration_types: [0, 1], contexts: [0, 1, 2] });
});

test("doctor notices changed contexts, an endpoint URL and a missing bot scope", async () => {
  const { application } = system.discord;
  application.register(
    definitions(application.installTypes).map((command) => ({ ...command, contexts: [0] })),
  );
  application.interactionsEndpointUrl = "https://example.com/interactions";
  const output = await doctor();
  application.interactionsEndpointUrl = null;
  for (const words of [/✗.*another version/, /✗.*Interactions Endpoint URL/, /`bot` scope/])
    expect(output).toMatch(words);
});

test("changing DISCORD_GUILD_ID leaves one /hanoi", async () => {
  const { application, guilds } = system.discord;
  const other = newServer();
  guilds.add(other);
  const scopes = [undefined, GUILD_ID, other];
  for (const scope of [GUILD_ID, other, undefined]) {
    await (scope === other ? system.run("bot", { DISCORD_GUILD_ID: scope }) : register(scope));
    await expect.poll(() => scopes.filter((it) => application.fetch(it).length > 0)).toEqual([scope]);
  }
  application.register([{ name: "hanoi", description: "Old" }], other);
  expect(await doctor()).toMatch(/✗ A second \/hanoi/);
});

test("a login that the gateway refuses is not tried again by a restart, until the settings change", async () => {
  const { gateway } = system.discord;
  const before = gateway.logins;
  gateway.refuseLogins = 4011;
  for (const _ of [1, 2]) {
    const running = system.launch("bot", { DISCORD_SHARD_ID: 0, DISCORD_SHARD_COUNT: 1 });
    expect([await running.exited, running.output]).toEqual([
      1,
      expect.stringMatching(/4011.*DISCORD_SHARD_ID/),
    ]);
  }
  expect(gateway.logins).toBe(before + 1);
  gateway.refuseLogins = undefined;
  await system.run("bot");
});

test("the last logins of a day are spread out", async () => {
  const { gateway } = system.discord;
  const [before, { loginsLeft }] = [gateway.logins, gateway];
  Object.assign(gateway, { loginsLeft: 9, resetAfterMs: 3_600_000 });
  await system.launch("bot").prints(/"seconds":360,"msg":"Few of today's logins/);
  gateway.loginsLeft = loginsLeft;
  expect(gateway.logins).toBe(before);
});

// Real processes and Redis behind the loopback Discord, which runs in this process.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newServer } from "../test/support/quiz.js";
import { System } from "../test/support/system.js";
import { median, timeOf } from "./measure.mjs";

const BOUNDS = { messages: 5000, fileBytes: 2 ** 28 };

export const startHanoi = () => new System().start({ bounds: BOUNDS });

export async function startBare() {
  const system = await new System().start({ bare: true, bounds: BOUNDS });
  await system.redis.start();
  const command = [process.execPath, join(import.meta.dirname, "bare.mjs")];
  [system.bot, system.worker] = await Promise.all(
    ["bot", "worker"].map((role) => system.run(role, {}, { command })),
  );
  return system;
}

/** Resolves when each exchange has been answered. One listener serves them all, which keeps the load generator cheap. */
export function allAnswered({ discord }, exchanges) {
  const waiting = new Set(exchanges);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${waiting.size} requests went unanswered`)), 60_000);
    const look = (exchange) => {
      if (exchange.writes > 0 && waiting.delete(exchange) && waiting.size === 0) {
        discord.interactions.off("changed", look);
        clearTimeout(timer);
        resolve(exchanges);
      }
    };
    discord.interactions.setMaxListeners(0).on("changed", look);
  });
}

/** Throws where a reply is a refusal or an apology, which would be quick for the wrong reason. */
export function requireEmbeds({ discord }, exchanges) {
  const refused = exchanges
    .map(({ originalId }) => discord.messages.get(originalId))
    .find(({ embeds }) => embeds.length === 0);
  if (refused) throw new Error(`A request was not served: ${refused.content}`);
}

/** In MB: `VmRSS` now, or `VmHWM` at its peak. Linux only. */
export function memoryOf({ pid }, field) {
  return (
    (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) * 1024) /
    1e6
  );
}

/** User and system time of all its threads. Linux counts it in hundredths of a second. */
export function cpuMsOf({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return 10 * (Number(user) + Number(system));
}

export const askStats = (system) => () => system.member({ guildId: newServer() }).run("/hanoi stats 60");

/** One at a time, with a pause for whatever follows a reply. */
export async function latencies(samples, ...works) {
  const times = works.map(() => []);
  for (let sample = 0; sample < samples; sample++) {
    for (const [index, work] of works.entries()) {
      times[index].push(await timeOf(work));
      await sleep(4);
    }
  }
  return times.map(median);
}

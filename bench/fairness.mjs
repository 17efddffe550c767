// Nobody can slow the class down: a flood from one member, a burst from thousands, and a busy host.
import { execFileSync, spawn } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { clickFirst, handIn, newTutor, PROGRAMS } from "../test/support/classroom.js";
import { ROOT } from "../test/support/program.js";
import { newServer } from "../test/support/quiz.js";
import { atMost, median, medians, report, timeOf, under } from "./measure.mjs";
import { askStats, cpuMsOf, latencies, memoryOf, startHanoi } from "./systems.mjs";

const TABLE = "A->B:1 A->C:3 B->A:1 B->C:1 C->A:0 C->B:1 SUM:7";

/** The costliest legal input that was found for each command. */
const FLOODS = [
  `check disks:10000 variant:cyclic moves:${TABLE}`,
  "stats 10000 variant:cyclic",
  "show 10000 variant:cyclic step:2^14000",
  "show 1000 variant:cyclic step:2^1400",
  "solve 10000 variant:cyclic style:towers step:2^14000",
  "solve 1000 pegs:8 style:towers",
  "explain 10000 step:2^9999",
  "animate 6 variant:adjacent",
  "play disks:8 pegs:4 scramble:true",
];
const FLOOD_WATCH_MS = 2000;
const BURST_RUNS = 3;

async function bystanderDuring(system, line) {
  const flooder = system.member({ guildId: newServer() });
  const exchanges = Array.from({ length: 40 }, () => flooder.send(`/hanoi ${line}`));
  const [start, times] = [Date.now(), []];
  while (Date.now() - start < FLOOD_WATCH_MS || exchanges.some(({ writes }) => writes === 0))
    times.push(...(await latencies(1, askStats(system))));
  return { usual: median(times), longest: Math.max(...times) };
}

async function floods(system) {
  await medians(500, askStats(system));
  for (const line of FLOODS) {
    const [idle] = await latencies(100, askStats(system));
    const { usual, longest } = await bystanderDuring(system, line);
    const work = `A bystander during 40 × \`${line.split(" moves:")[0]}\` (longest ${Math.round(longest)} ms)`;
    report({ work, value: usual, baseline: idle, against: "idle", ...atMost(1.5) });
  }
}

/** How many get their answer when this many ask within a second, in ten servers. */
async function answeredOf(system, people) {
  const servers = Array.from({ length: 10 }, newServer);
  const [start, exchanges] = [Date.now(), []];
  for (let tick = 0; tick < 50; tick++) {
    for (let index = 0; index < people / 50; index++)
      exchanges.push(system.member({ guildId: servers[index % 10] }).send("/hanoi stats 60"));
    // Any pause lets this process serve the bot, which would stretch the second.
    if (start + 18 * tick > Date.now()) await sleep(start + 18 * tick - Date.now());
  }
  const sendingMs = Date.now() - start;
  await sleep(3500);
  while ((await system.activeJobs()) > 0) await sleep(100);
  const answered = exchanges.filter(
    ({ originalId }) => system.discord.messages.get(originalId)?.embeds.length,
  );
  return { answered: answered.length, sendingMs };
}

export async function bursts(system) {
  const runs = { 2000: [], 5000: [] };
  for (let run = 0; run < BURST_RUNS; run++)
    for (const people of [2000, 5000]) runs[people].push(await answeredOf(system, people));
  const answered = (people) => runs[people].map((run) => run.answered);
  const slowest = Math.max(...runs[5000].map(({ sendingMs }) => sendingMs));
  report({
    work: `Answered of 5,000 people at once (sent within ${slowest} ms): the fewest of ${answered(5000).join(", ")}`,
    value: Math.min(...answered(5000)),
    baseline: Math.max(...answered(2000)),
    against: "the most of 2,000",
    unit: "people",
    target: "≥ 1×",
    met: (ratio) => ratio >= 1,
  });
}

const PLAIN_STATS = `
  import { statsMessage } from "${join(ROOT, "dist/src/features/solve/stats/view.js")}";
  const answer = () => statsMessage({ disks: 10000, pegs: 3, variant: "cyclic", from: 0, to: 2 }, "table", "en");
  for (let run = 0; run < 20; run++) answer();
  const before = process.cpuUsage();
  for (let run = 0; run < 100; run++) answer();
  const { user, system } = process.cpuUsage(before);
  console.log((user + system) / 100_000);`;

async function heavyCpu(system) {
  async function cpuMsFor(line) {
    const ask = () => system.member({ guildId: newServer() }).run(`/hanoi ${line}`);
    await medians(50, ask);
    const before = cpuMsOf(system.worker);
    await medians(200, ask);
    return (cpuMsOf(system.worker) - before) / 200;
  }
  const delivery = await cpuMsFor("stats 1001");
  report({
    work: "The worker's CPU for `stats 10000 variant:cyclic`",
    value: await cpuMsFor("stats 10000 variant:cyclic"),
    baseline: delivery + Number(execFileSync(process.execPath, ["--input-type=module", "-e", PLAIN_STATS])),
    against: `plain Node, plus ${delivery} ms to queue and deliver \`stats 1001\``,
    ...atMost(1.3),
  });
}

async function busyHost(system) {
  const animate = () => system.member({ guildId: newServer() }).run("/hanoi animate 6");
  const [idle] = await medians(3, animate);
  const spin = "for (const end = Date.now() + 60_000; Date.now() < end; );";
  const hogs = cpus().map(() => spawn(process.execPath, ["-e", spin]));
  try {
    await sleep(200);
    const work = "`animate 6` beside a busy process on each core";
    report({ work, value: await timeOf(animate), baseline: idle, against: "an idle host", ...atMost(8) });
  } finally {
    for (const hog of hogs) hog.kill();
  }
}

async function endlessHandIns(system) {
  const tutor = newTutor(system);
  const post = await tutor.run("/hanoi-class assign task:moves due:1 day");
  const classmate = () => handIn(tutor.neighbour(), post, { source: PROGRAMS.right });
  const [alone] = await medians(5, classmate);
  const hog = tutor.neighbour();
  // Nothing proves it endless, so every case runs until it is out of steps.
  const source = `i = 0\nfor j in range(10 ** 12):\n    i += j\n${PROGRAMS.right}`;
  await Promise.all(Array.from({ length: 10 }, () => hog.fill(clickFirst(hog, post), { source })));
  const work = "A classmate's hand-in, after one student's ten endless programs";
  report({ work, baseline: alone, against: "alone", ...under(await timeOf(classmate), 3000) });
}

async function floodsOfText(system) {
  const check = (source) =>
    system.member({ guildId: newServer() }).run("/hanoi check", { file: { name: "a.py", data: source } });
  const cpuMsFor = async (source) => {
    const before = cpuMsOf(system.worker);
    await check(source);
    return cpuMsOf(system.worker) - before;
  };
  const stars = (end) => `n = int(input())\ni = 0\nwhile i < n:\n    print("* " * 10, end="${end}")\n`;
  await check(PROGRAMS.right);
  const baseline = await cpuMsFor(stars("\\n"));
  const work = "The worker's CPU for a loop that prints `* ` on one endless line";
  report({
    work,
    value: await cpuMsFor(stars("")),
    baseline,
    against: "the same on many lines",
    ...atMost(3),
  });

  const atStart = memoryOf(system.worker, "VmRSS");
  await Promise.all([0, 1].map(() => check('n = int(input())\nprint("[" * 900000)\n')));
  const peak = under(memoryOf(system.worker, "VmHWM"), 400, "MB");
  const brackets = "The worker's peak memory after two programs that print 900,000 brackets";
  report({ work: brackets, baseline: atStart, against: "before them", ...peak });
}

/** Each on a system of its own, so that nothing before it counts. */
export async function programs() {
  for (const suite of [endlessHandIns, floodsOfText]) {
    const system = await startHanoi();
    await suite(system).finally(() => system.stop());
  }
}

export async function run() {
  await programs();
  const system = await startHanoi();
  try {
    const atStart = memoryOf(system.worker, "VmRSS");
    await heavyCpu(system);
    await floods(system);
    const peak = under(memoryOf(system.worker, "VmHWM"), 400, "MB");
    report({
      work: "The worker's peak memory after them",
      baseline: atStart,
      against: "at its start",
      ...peak,
    });
    await busyHost(system);
    await bursts(system);
  } finally {
    await system.stop();
  }
}

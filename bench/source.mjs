// Judging a student's source, against compiling and running it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { diagnose } from "../dist/src/features/source/diagnose.js";
import { judgeSource } from "../dist/src/features/source/judge-source.js";
import { slipped, students } from "../test/features/source/students.js";
import { newServer } from "../test/support/quiz.js";
import { atMost, median, medians, report, timeOf, under } from "./measure.mjs";
import { allAnswered, askStats, latencies, requireEmbeds, startHanoi } from "./systems.mjs";

const ROUNDS = 15;
const STUDENTS = 200;
const RIGHT = students["helper.c"].source;
const WRONG = [
  slipped("helper.c", "hanoi(n - 1, y, x, z)", "hanoi(n - 1, z, y, x)"),
  slipped("helper.c", "n == 1", "n == 0"),
  slipped("helper.c", "int step = 0", "int step = 1"),
];
/** Half of a class is right, in five languages. */
const CLASS = [
  ...["plain.py", "helper.c", "hanota.cpp", "Plain.java", "runs.js"].map((file) => students[file].source),
  slipped("plain.py", "source, target, spare)", "source, spare, target)"),
  slipped("hanota.cpp", "Carry(y, x, z, n - 1)", "Carry(y, x, z, n)"),
  slipped("Plain.java", "            return;\n", ""),
  slipped("runs.js", 'a + " -> " + c', 'a + " -> " + b'),
  WRONG[0],
];

async function judged(source, isMended) {
  const judgement = await judgeSource(source);
  const { fix } = await diagnose(judgement);
  if (isMended ? !fix : judgement.verdict !== "optimal") throw new Error(`Misjudged as ${judgement.verdict}`);
}

async function againstCompiler() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  writeFileSync(join(folder, "hanoi.c"), RIGHT);
  const compileAndRun = () => {
    execFileSync("cc", ["hanoi.c", "-o", "hanoi"], { cwd: folder });
    execFileSync("./hanoi", { cwd: folder, input: "3\n" });
  };
  const works = [
    compileAndRun,
    () => judged(RIGHT, false),
    ...WRONG.map((source) => () => judged(source, true)),
  ];
  await medians(5, ...works);
  const [baseline, verdict, ...fixes] = await medians(ROUNDS, ...works);
  rmSync(folder, { recursive: true });
  const against = "`cc` and one run";
  report({ work: "A verdict on a right C program", value: verdict, baseline, against, ...atMost(1) });
  report({
    work: "A proved fix, the slowest of three slips",
    value: Math.max(...fixes),
    baseline,
    against,
    ...atMost(3),
  });
}

async function wholeClass(system) {
  const send = (source) =>
    system.member({ guildId: newServer() }).send("/hanoi check", { file: Buffer.from(source) });
  await allAnswered(system, [...CLASS, ...CLASS].map(send));
  await latencies(200, askStats(system));
  const [idle] = await latencies(100, askStats(system));

  const exchanges = Array.from({ length: STUDENTS }, (_, index) => send(CLASS[index % CLASS.length]));
  const finished = timeOf(() => allAnswered(system, exchanges));
  const times = [];
  while (exchanges.some(({ writes }) => writes === 0)) times.push(...(await latencies(1, askStats(system))));
  const all = await finished;
  requireEmbeds(system, exchanges);
  report({
    work: `${STUDENTS} programs at once, all answered`,
    baseline: idle,
    against: "one `stats`",
    ...under(all, 7000),
  });
  report({ work: "`stats` meanwhile", value: median(times), baseline: idle, against: "idle", ...atMost(2) });
}

export async function run() {
  await againstCompiler();
  const system = await startHanoi();
  try {
    await wholeClass(system);
  } finally {
    await system.stop();
  }
}

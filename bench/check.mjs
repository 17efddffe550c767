// Checking output: a million moves, the largest file, junk of the same size, and very long lines.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { check } from "../dist/src/features/check/check.js";
import { Doubt } from "../dist/src/features/check/doubt.js";
import { judgeSource } from "../dist/src/features/source/judge-source.js";
import { moveListing, solve } from "../dist/src/hanoi/index.js";
import { students } from "../test/features/source/students.js";
import { cleanEnv, MAIN, scratchFolder } from "../test/support/program.js";
import { atMost, medians, report, timeOf, under } from "./measure.mjs";

const TASK = { pegs: 3, variant: "classic", from: 0, to: 2 };
const PROGRAM = students["plain.py"].source;
const LARGEST_FILE = 25 * 2 ** 20;

function arrows(disks, count) {
  const chunks = Array.from(moveListing(solve(disks)).chunks(1n, BigInt(count)), (it) => Buffer.from(it));
  return `${Buffer.concat(chunks)}`;
}

const checked = (text, due) => async () => {
  const outcome = await check([text], TASK).catch((error) => error);
  const verdict = outcome instanceof Doubt ? "question" : outcome.verdict;
  if (verdict !== due) throw new Error(`The verdict is ${verdict}, not ${due}`);
};

async function millionMoves() {
  const sentence = ({ disk, from, to }, index) =>
    `Step ${index + 1}: move disk ${disk} from peg ${from + 1} to peg ${to + 1}\n`;
  const texts = {
    arrows: arrows(20, 2 ** 20 - 1),
    sentences: Array.from(solve(20).moves(), sentence).join(""),
  };
  for (const [format, text] of Object.entries(texts)) {
    const split = () => text.split("\n").map((line) => line.split(" ").length);
    const [value, baseline] = await medians(5, checked(text, "optimal"), split);
    const work = `\`check\`, a million moves as ${format}`;
    report({ work, baseline, against: "splitting it into words", ...under(value, 1000) });
  }
}

async function junk() {
  const moves = checked(arrows(22, LARGEST_FILE / 8), "incomplete");
  const filled = (line) => `${Buffer.alloc(LARGEST_FILE, line)}`;
  const kinds = {
    "`0` lines": checked(arrows(3, 7) + filled("0\n"), "optimal"),
    "peg names": checked(arrows(3, 7) + filled("A\n"), "optimal"),
    "call traces": checked(arrows(3, 7) + filled("hanoi(1, A, B, C)\n"), "optimal"),
    totals: checked(arrows(3, 7) + filled("Total moves: 7 \n"), "optimal"),
  };
  const [baseline, ...values] = await medians(3, moves, ...Object.values(kinds));
  for (const [index, kind] of Object.keys(kinds).entries()) {
    const work = `\`check\`, seven moves and 25 MiB of ${kind}`;
    report({ work, value: values[index], baseline, against: "25 MiB of moves", ...atMost(1) });
  }
}

/** A pattern that backtracks shows on one long line of the same few characters, which a program prints here. */
async function longLines() {
  const printing = (piece, length) => () =>
    judgeSource(`${PROGRAM}print(${JSON.stringify(piece)} * ${Math.floor(length / piece.length)})\n`);
  const pairs = [];
  for (const piece of ["* ", "[", " ", "1", "1 ", "A->", "(", "中"])
    pairs.push([piece, ...(await medians(3, printing(piece, 90_000), printing(piece, 900_000)))]);
  const [[piece, baseline, value]] = pairs.sort(([, a, b], [, c, d]) => d / c - b / a);
  const work = `A program prints 900,000 characters in a line (\`${piece}\`, the worst of ${pairs.length})`;
  report({ work, value, baseline, against: "90,000", ...atMost(10) });
}

async function scaling() {
  const options = { shell: true, cwd: scratchFolder(), env: cleanEnv(), encoding: "utf8" };
  const node = `"${process.execPath}"`;
  const measured = `${node} --require "${join(import.meta.dirname, "print-peak.cjs")}"`;
  async function measure(count) {
    spawnSync(`${node} "${MAIN}" solve 24 --count ${count} > moves.txt`, options);
    let peak;
    const time = await timeOf(() => {
      peak = Number(spawnSync(`${measured} "${MAIN}" check moves.txt`, options).stderr);
    });
    return { time, peak };
  }
  const [usual, tenfold] = [await measure(1e6), await measure(1e7)];
  const row = { work: "`hanoi check`, ten million moves", against: "one million", ...atMost(10) };
  report({ ...row, value: tenfold.time, baseline: usual.time });
  report({ ...row, value: tenfold.peak, baseline: usual.peak, unit: "MB" });
}

export async function run() {
  await millionMoves();
  await junk();
  await longLines();
  await scaling();
}

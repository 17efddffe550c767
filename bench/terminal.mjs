// The `hanoi` program, start-up included.
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { cleanEnv, MAIN, scratchFolder } from "../test/support/program.js";
import { atMost, medians, report, under } from "./measure.mjs";

const BYTES = 8 * (2 ** 26 - 1);

const cwd = scratchFolder();
const hanoi = `"${process.execPath}" "${MAIN}"`;
const measured = `"${process.execPath}" --require "${join(import.meta.dirname, "print-peak.cjs")}"`;
const shell = (line) => spawnSync(line, { shell: true, cwd, env: cleanEnv(), encoding: "utf8" });
const peakOf = (line) => Number(shell(line).stderr);

const counted = (producer) => () => {
  if (Number(shell(`${producer} | wc -c`).stdout) !== BYTES)
    throw new Error(`${producer} wrote the wrong number of bytes`);
};

async function starting() {
  const node =
    (...args) =>
    () =>
      execFileSync(process.execPath, args, { env: cleanEnv() });
  const [value, baseline] = await medians(21, node(MAIN, "stats", "60"), node("-e", "0"));
  report({ work: "`stats 60`", value, baseline, against: "starting an idle Node", ...atMost(2.5) });
}

/** A pipe sets the pace of whatever is quick, so C is compared without one. */
async function listing() {
  execSync(`cc -O2 "${join(import.meta.dirname, "textbook.c")}" -o textbook`, { cwd });
  const [piped, copy] = await medians(5, counted(`${hanoi} solve 26`), counted(`head -c ${BYTES} /dev/zero`));
  report({
    work: "`solve 26 \\| wc -c`",
    value: piped,
    baseline: copy,
    against: "`head -c` from `/dev/zero`",
    ...atMost(2),
  });

  const discarded = (producer) => () => execSync(`${producer} > /dev/null`, { cwd, env: cleanEnv() });
  const [value, baseline] = await medians(3, discarded(`${hanoi} solve 26`), discarded("./textbook 26"));
  report({
    work: "`solve 26 > /dev/null`",
    value,
    baseline,
    against: "C with `printf`, -O2",
    ...atMost(1 / 8),
  });
}

function memory() {
  const idle = { baseline: peakOf(`${measured} -e 0`), against: "idle Node" };
  const slowly = `| (sleep 2; head -c ${BYTES} | wc -c)`;
  report({
    work: "Peak memory, `solve 64` behind a slow reader",
    ...idle,
    ...under(peakOf(`${measured} "${MAIN}" solve 64 ${slowly}`), 120, "MB"),
  });
  const towers = peakOf(`${measured} "${MAIN}" solve 10000 --style towers ${slowly}`);
  report({ work: "The same, `solve 10000 --style towers`", ...idle, ...under(towers, 120, "MB") });
}

export async function run() {
  await starting();
  await listing();
  memory();
}

// `npm run bench [SUITE …]`. Every figure stands beside a baseline from the same run.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

const SUITES = [
  "terminal",
  "library",
  "costs",
  "check",
  "evaluator",
  "source",
  "service",
  "fairness",
  "groups",
  "classroom",
  "soak",
];

const asked = process.argv.slice(2);
if (asked.some((name) => !SUITES.includes(name))) {
  console.error(`Choose from: ${SUITES.join(", ")}.`);
  process.exit(2);
}

process.env.HANOI_TEST_FOLDER = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log("| Work | Hanoi | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |");
try {
  for (const name of asked.length > 0 ? asked : SUITES) await (await import(`./${name}.mjs`)).run();
} finally {
  rmSync(process.env.HANOI_TEST_FOLDER, { recursive: true, force: true });
}

// The compiler holds a command to its word.
import { spawnSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchFolder } from "../support/program.js";

const WORKER = "worker: { job: z.number(), run: (n) => ({ content: n.toFixed() }) }";
const startWith = (job, rest = ', lane: "quick"') =>
  `start: (input) => ({ kind: "job", job: ${job}, into: "public"${rest} })`;

const COMMANDS = {
  sound: `options: [DISKS], ${startWith("input.integer(DISKS)")}, ${WORKER}`,
  "no worker": `options: [DISKS], ${startWith("1")}`,
  "another worker's job": `options: [DISKS], ${startWith('"1"')}, ${WORKER}`,
  "no lane": `options: [DISKS], ${startWith("1", "")}, ${WORKER}`,
  "an undeclared option": `options: [DISKS], ${startWith("input.integer(PEGS)")}, ${WORKER}`,
  "no options at all": `options: [], ${startWith("input.integer(PEGS)")}, ${WORKER}`,
  "options that a helper reads": `options: [DISKS], ${startWith("readPuzzle(input).disks")}, ${WORKER}`,
};

test("only the sound command compiles", () => {
  const header = [
    'import * as z from "zod";',
    `import { DISKS, PEGS, readPuzzle } from "${ROOT}/src/features/puzzle/options.js";`,
    `import { defineCommand } from "${ROOT}/src/platform/command/command.js";`,
  ];
  const lines = Object.values(COMMANDS).map(
    (parts) => `defineCommand({ name: "", example: "", description: DISKS.description, ${parts} });`,
  );
  const cwd = scratchFolder();
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  writeFileSync(join(cwd, "commands.mts"), [...lines, ...header].join("\n"));
  const flags = `--noEmit --strict --skipLibCheck --module nodenext --types node`;
  const { stdout } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), [...flags.split(" "), "commands.mts"], {
    cwd,
    encoding: "utf8",
  });
  const names = Object.keys(COMMANDS);
  const faulty = [...stdout.matchAll(/^commands\.mts\((\d+),/gm)].map(([, line]) => names[line - 1]);
  expect([...new Set(faulty)]).toEqual(names.slice(1));
});

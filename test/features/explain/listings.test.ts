// Runs each listing for which this machine has a compiler.
import { execSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { programListing } from "../../../dist/src/features/explain/listings.js";
import { listText, textbookMoves } from "../../support/brute-force.js";
import { ROOT, scratchFolder } from "../../support/program.js";

const tsc = join(ROOT, "node_modules/.bin/tsc");

for (const [code, file, tool, command] of [
  ["python", "hanoi.py", "python3", "python3 hanoi.py"],
  ["c", "hanoi.c", "cc", "cc -Wall -Werror hanoi.c -o hanoi && ./hanoi"],
  ["java", "Hanoi.java", "javac", "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC Hanoi.java"],
  ["typescript", "hanoi.ts", tsc, `"${tsc}" --strict hanoi.ts && node hanoi.js`],
]) {
  const isInstalled = spawnSync(tool, ["--version"]).status === 0;
  test.runIf(isInstalled).each([0, 1])(`the ${code} listing with base %i prints the solution`, (base) => {
    const cwd = scratchFolder();
    const { program, lineOf } = programListing(code, { disks: 4, from: 1, to: 0, base });
    writeFileSync(join(cwd, file), program);
    expect(execSync(command, { cwd, encoding: "utf8" })).toBe(listText(textbookMoves(4, 1, 0)));

    const textFrom = (statement, disks) =>
      program
        .split("\n")
        .slice(lineOf({ statement, disks }) - 1)
        .join("\n");
    expect(textFrom("exit", base)).toMatch(new RegExp(`^  if \\(?n ===? ${base}`));
    expect(textFrom("first", 2)).toMatch(/^ {2}hanoi\(n - 1,\s+source, target, spare/);
    expect(textFrom("second", 2)).toMatch(/^ {2}hanoi\(n - 1,\s+spare, source, target/);
    expect(textFrom("move", 2)).toMatch(/^ {2}\S*(print|log)/);
    expect(textFrom("move", 1)).toMatch(base === 1 ? /^ {4}\S*(print|log)/ : /^ {2}\S*(print|log)/);
  });
}

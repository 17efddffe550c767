// Asks a real toolchain whether it would start each program, and if not, on which lines it fails.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Script } from "node:vm";
import { JAVA_DRIVER, TOOLS } from "./toolchains.js";

const DRIVERS = join(import.meta.dirname, "drivers");

/** For each source, the lines of its errors: none if it is accepted, and 0 for one with no line. */
export function errorsIn(language, sources) {
  if (language === "javascript") return sources.map(nodeErrors);
  const folder = mkdtempSync(join(tmpdir(), "hanoi-compiler-"));
  try {
    const files = sources.map((source, index) => {
      writeFileSync(join(folder, `${index}.${language}`), source);
      return `${index}.${language}`;
    });
    const report = /^c/.test(language) ? buildNative(language, files, folder) : ask(language, files, folder);
    const errors = sources.map(() => []);
    for (const [, index, line] of report.matchAll(/^(\d+)\.\w+:(\d+):(?:\d+:)? (?:fatal )?error/gm))
      errors[index].push(Number(line));
    return errors;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function ask(language, files, cwd) {
  const [command, ...args] =
    language === "java"
      ? [...JAVA_DRIVER, "errors"]
      : ["python3", "-S", "-W", "ignore", join(DRIVERS, "errors.py")];
  return execFileSync(command, [...args, ...files], { cwd, encoding: "utf8" });
}

function buildNative(language, files, cwd) {
  const build = (...args) =>
    spawnSync(TOOLS[language], ["-w", ...args], { cwd, encoding: "utf8", maxBuffer: 1e9 });
  const { stderr } = build("-c", ...files);
  const links = (object) => existsSync(join(cwd, object)) && build(object, "-lm").status === 0;
  const unlinked = files.filter((file) => !links(file.replace(/\w+$/, "o")));
  return [stderr, ...unlinked.map((file) => `${file}:0: error`)].join("\n");
}

function nodeErrors(source) {
  try {
    new Script(`(function () {${source}\n})`, { filename: "source" });
    return [];
  } catch (error) {
    return [Number(/^source:(\d+)/.exec(error.stack)[1])];
  }
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readProgram } from "../../dist/src/evaluator/lower/read-program.js";
import { loadGrammar } from "../../dist/src/evaluator/parse/grammar.js";
import { SOURCE_LANGUAGES } from "../../dist/src/evaluator/parse/language.js";
import { run } from "../../dist/src/evaluator/run/run.js";

await Promise.all(SOURCE_LANGUAGES.map(loadGrammar));

/** Reads and runs a program. A problem in reading it is its outcome. */
export function follow(language, source, options = {}) {
  const program = readProgram(source, language);
  return "kind" in program ? { outcome: program, output: "" } : run(program, options);
}

/** The programs of one language. Each reads "3", unless a comment gives its `input:`. */
export function programsIn(language) {
  const folder = join(import.meta.dirname, "programs", language);
  return readdirSync(folder).map((name) => {
    const source = readFileSync(join(folder, name), "utf8");
    const input = /^(?:#|\/\/) input: (.*)/.exec(source)?.[1] ?? "3";
    return { name, source, input: `${input.replaceAll("\\n", "\n")}\n` };
  });
}

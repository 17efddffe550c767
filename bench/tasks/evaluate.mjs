// Runs the Python program that is its argument, and prints the outcome.
import { readProgram } from "../../dist/src/evaluator/lower/read-program.js";
import { loadGrammar } from "../../dist/src/evaluator/parse/grammar.js";
import { run } from "../../dist/src/evaluator/run/run.js";

await loadGrammar("python");
console.log(JSON.stringify(run(readProgram(process.argv[2], "python")).outcome));

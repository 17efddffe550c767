import { ExplainedError, Refusal } from "../platform/errors.js";
import { runProgram, terminalLanguage } from "./program.js";

const args = process.argv.slice(2);
const language = terminalLanguage(args, process.env);

runProgram(args, language).catch((error: unknown) => {
  // Only the stack: a library's error can carry a token in its other properties.
  console.error(error instanceof ExplainedError ? error.text[language] : (error as Error).stack);
  process.exit(error instanceof Refusal ? 2 : 1);
});

// Compares what a program prints with what the model does.
import { areAlike, type Difference, differenceInSubstance, differenceOf, linesOf } from "./difference.js";
import { firstPrompt, withoutPrompts } from "./prompts.js";
import { type Run, timeOf } from "./run.js";
import { RIGHT, type Ruling, type Verdict } from "./verdict.js";

export function ruleOnPrinted(model: Run, run: Run): Ruling {
  const answer = model.output.slice(firstPrompt(model).length);
  const isAlike = (): boolean =>
    areAlike(model.output, run.output) || withoutPrompts(run).some((text) => areAlike(answer, text));
  const difference = differenceOf(model.output, run.output);
  if (!difference) return RIGHT;
  if (isAlike()) return printedRuling("wrong-format", difference, run);
  return printedRuling("wrong-answer", differenceInSubstance(model.output, run.output), run);
}

export function printedRuling(verdict: Verdict, difference: Difference | undefined, run: Run): Ruling {
  if (!difference) return RIGHT;
  const before = run.output.split("\n", difference.line).join("\n").length + Math.min(1, difference.line);
  const wrongAt = timeOf(run, before + difference.column);
  const got = linesOf(run.output).join("\n");
  return { verdict, finding: { kind: "differs", of: "printed", ...difference, got }, wrongAt };
}

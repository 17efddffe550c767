import type { Program } from "../lower/form.js";
import { Stop } from "../parse/problem.js";
import { apply, construct } from "./calls.js";
import { mapOf } from "./collections.js";
import { compare } from "./comparing.js";
import { compileProgram } from "./compile/program.js";
import { enter, startMain } from "./entering.js";
import type { RunOptions, RunResult } from "./events.js";
import { SEMANTICS } from "./languages/index.js";
import { dispatch } from "./library/javascript-input.js";
import { Exit, Machine, type Stages } from "./machine.js";
import type { Value } from "./values.js";

const STAGES: Stages = {
  evaluate: (m, node) =>
    node.kind === "literal" && !m.literals ? node.value : compileProgram(m).scope.expression(node)(m, []),
  apply: (m, callee, values) => apply(m, callee, { values }),
  construct: (m, made, values, isZeroed) => construct(m, made, { values }, isZeroed),
  mapOf,
  compare,
  retry: (m, trial) =>
    runOn(new Machine(m.program, { ...m.options, watch: undefined }, m.rules, STAGES, trial)).outcome,
};

/** Above this depth, it was calls that used up the host's stack. */
const DEEP = 100;

export function run(program: Program, options: RunOptions = {}): RunResult {
  return runOn(new Machine(program, options, SEMANTICS[program.language], STAGES));
}

function runOn(m: Machine): RunResult {
  let outcome: RunResult["outcome"] = { kind: "finished" };
  let returned: Value | undefined;
  try {
    returned = start(m);
    m.output.checkHeld();
  } catch (error) {
    if (!(error instanceof Stop || isStackOverflow(error))) throw error;
    const budget = (m.call?.depth ?? 0) > DEEP ? "depth" : "nesting";
    outcome = error instanceof Stop ? error.problem : { kind: "budget", budget, line: m.site.line };
  }
  return {
    outcome,
    output: m.output.text,
    returned,
    call: m.runaway ?? m.call,
    reached: new Set(m.reached.filter((statement) => statement !== undefined)),
    steps: Math.ceil(m.steps),
  };
}

/** Deep calls of deeply nested code, or a list that holds itself, can use up the host's stack within the budgets. */
const isStackOverflow = (error: unknown): boolean =>
  error instanceof RangeError && error.message.includes("call stack");

function start(m: Machine): Value | undefined {
  const { program, options } = m;
  try {
    if (options.enter) return enter(m, options.enter.definition, options.enter.args);
    compileProgram(m).start(m);
    if (program.main) startMain(m, program.main);
    dispatch(m);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return undefined;
}

import type { CodeStatement, FunctionDefinition, Program } from "../lower/form.js";
import { ANY, UNDEFINED } from "../lower/types.js";
import { walk } from "../lower/walk.js";
import type { SourceLanguage } from "../parse/language.js";
import { Stop } from "../parse/problem.js";
import { fromArgument } from "./arguments.js";
import { apply, construct, invoke } from "./calls.js";
import type { Argument, RunOptions, RunResult } from "./events.js";
import { evaluate } from "./expressions.js";
import { checkFlow } from "./flow.js";
import { C_ROWS } from "./library/c.js";
import { JAVA_ROWS } from "./library/java.js";
import { JAVASCRIPT_ROWS } from "./library/javascript.js";
import { PYTHON_ROWS } from "./library/python.js";
import type { Rows } from "./library/row.js";
import { Exit, Machine, type Stages } from "./machine.js";
import { checkNames } from "./names.js";
import { execute, executeBody } from "./statements.js";
import type { Value } from "./values.js";

export const ROWS: Record<SourceLanguage, Rows> = {
  python: PYTHON_ROWS,
  c: C_ROWS,
  cpp: C_ROWS,
  java: JAVA_ROWS,
  javascript: JAVASCRIPT_ROWS,
};

const STAGES: Stages = {
  evaluate,
  execute,
  executeBody,
  apply: (m, callee, values) => apply(m, callee, { values }),
  construct: (m, made, values, isZeroed) => construct(m, made, { values }, isZeroed),
  retry: (m, trial) =>
    runOn(new Machine(m.program, { ...m.options, watch: undefined }, m.rows, STAGES, trial)).outcome,
};

/** No right program for 64 disks goes deeper. */
const SURELY_TOO_DEEP = 100;

const checked = new WeakSet<Program>();

export function run(program: Program, options: RunOptions = {}): RunResult {
  return runOn(new Machine(program, options, ROWS[program.language], STAGES));
}

function runOn(m: Machine): RunResult {
  let outcome: RunResult["outcome"] = { kind: "finished" };
  let returned: Value | undefined;
  try {
    returned = start(m);
  } catch (error) {
    if (error instanceof Stop) outcome = error.problem;
    else if (isStackOverflow(error)) {
      outcome = {
        kind: "budget",
        budget: (m.call?.depth ?? 0) > SURELY_TOO_DEEP ? "depth" : "nesting",
        line: m.site.line,
      };
    } else if (!(error instanceof Exit)) throw error;
  }
  const repeats = outcome.kind === "endless" && outcome.proof === "same-call" ? m.runaway : undefined;
  return {
    outcome,
    output: m.output,
    returned,
    call: m.runaway ?? m.call,
    repeats,
    reached: m.reached,
    steps: Math.ceil(m.steps),
  };
}

/** Deep calls of deeply nested code, or a list that holds itself, can use up the host's stack within the budgets. */
const isStackOverflow = (error: unknown): boolean =>
  error instanceof RangeError && error.message.includes("call stack");

function start(m: Machine): Value | undefined {
  const { program, options } = m;
  if (m.isCompiled && !checked.has(program)) {
    checkNames(m);
    if (m.language === "java") checkFlow(m);
    checked.add(program);
  }
  for (const name of program.locals) m.globals.cells.set(name, { value: UNDEFINED, type: ANY, name });
  const body = options.enter && !m.isCompiled ? definitionsOf(program) : program.body;
  if (executeBody(m, body, m.globals)) m.decline();
  if (options.enter) return enter(m, options.enter.definition, options.enter.args);
  const { main } = program;
  if (main) enter(m, main, commandLine(m, main).slice(0, main.parameters.length));
  for (const callback of m.later) callback();
  return undefined;
}

/** C's `argc` and `argv`, or Java's `args`. */
function commandLine(m: Machine, { parameters, body }: FunctionDefinition): Argument[] {
  const name = parameters[m.isC ? 1 : 0]?.name;
  const isRead = name !== undefined && walk(body).some((part) => part.kind === "name" && part.name === name);
  const words = isRead ? [m.input.argument()] : [];
  return m.isC ? [BigInt(words.length + 1), ["hanoi", ...words]] : [words];
}

/** The top level without the statements that start the program, read its input or use what those gave. */
function definitionsOf({ body, functions }: Program): CodeStatement[] {
  const withheld = new Set(["input", "prompt", "require", "sys", ...functions.map(({ name }) => name)]);
  return body.filter((statement) => {
    if (statement.kind === "function" || statement.kind === "class") return true;
    const assignment =
      statement.kind === "expression" && statement.value.kind === "assign" ? statement.value : undefined;
    const value = statement.kind === "declare" ? statement.value : assignment?.value;
    if (!value || value.kind === "lambda") return statement.kind === "declare" || value !== undefined;
    const isKept =
      !walk(statement).some((part) => part.kind === "name" && withheld.has(part.name)) ||
      value.kind === "library";
    const names = statement.kind === "declare" ? [statement] : walk(assignment?.target ?? []);
    if (!isKept) for (const part of names) if ("name" in part) withheld.add(part.name);
    return isKept;
  });
}

function enter(m: Machine, definition: FunctionDefinition, args: Argument[]): Value {
  m.site = definition;
  const owner = definition.owner ? m.classNamed(definition.owner) : undefined;
  owner?.prepare?.();
  const home = owner?.scope ?? m.globals;
  const closure = home.functions?.get(definition.name) ?? home.cells.get(definition.name)?.value;
  if (closure?.kind !== "function") return m.decline();
  const needsObject = owner && !definition.isStatic;
  if (
    needsObject &&
    owner.definition.members.some(
      (member) =>
        member.kind === "function" && member.isConstructor && member.parameters.some(({ value }) => !value),
    )
  )
    m.decline();
  const self = needsObject ? construct(m, owner, { values: [] }) : owner;
  const values = args.map((argument, index) =>
    fromArgument(m, argument, definition.parameters[index]?.type ?? ANY),
  );
  const cells = values.map((value, index) => ({ value, type: definition.parameters[index]?.type ?? ANY }));
  return invoke(m, { ...closure, self }, definition, { values, cells });
}

// A likely bug: its fix by role, which holds for any function, and then in code.
import { at } from "../../../hanoi/puzzle.js";
import type { Language } from "../../../platform/language/language.js";
import { lines } from "../../../platform/message/message.js";
import { bugText } from "../bug-text.js";
import { type Bug, FIRST, type PassedPegs, SECOND } from "../judge/diagnose.js";

/** Which of the two comes last among a function's parameters. Most take (source, spare, target). */
export const ORDERS = ["target-last", "spare-last"] as const;

export type ParameterOrder = (typeof ORDERS)[number];

const ROLE_NAMES = ["source", "target", "spare"];
const OWN_PEGS: PassedPegs = [0, 1, 2];

export function parametersOf(order: ParameterOrder, [source, target, spare]: PassedPegs = OWN_PEGS): string {
  const roles = order === "target-last" ? [source, spare, target] : [source, target, spare];
  return roles.map((role) => at(ROLE_NAMES, role)).join(", ");
}

export function showsCalls(bug: Bug): boolean {
  return "passed" in bug || isStructural(bug.kind);
}

/** With the code in each of `orders`. */
export function bugLines(bug: Bug, orders: readonly ParameterOrder[], language: Language): string {
  const t = bugText[language];
  const inCode = (write: (call: (pegs: PassedPegs) => string) => string[]): string[] =>
    orders.flatMap((order) => [
      t.signature(`\`hanoi(n, ${parametersOf(order)})\``),
      ...write((pegs) => `\`hanoi(n-1, ${parametersOf(order, pegs)})\``),
    ]);

  if ("passed" in bug) {
    const faults = [
      { kind: "first-call", passed: bug.passed, fix: FIRST } as const,
      { kind: "second-call", passed: "second" in bug ? bug.second : bug.passed, fix: SECOND } as const,
    ].filter(({ kind }) => bug.kind === kind || bug.kind === "both-calls");
    const changes = inCode((call) => faults.map(({ passed, fix }) => t.change(call(passed), call(fix))));
    return lines(...faults.map(({ kind }) => t.roles[kind]), ...changes);
  }
  if ("printed" in bug)
    return t.prints[bug.kind](`\`${bug.printed.map((role) => at(ROLE_NAMES, role)).join(" --> ")}\``);
  const { kind } = bug;
  if (!isStructural(kind)) return t.others[kind];
  const method = inCode((call) => [t.methodInCode({ first: call(FIRST), second: call(SECOND) })]);
  return lines(t.structures[kind], t.method, ...method);
}

function isStructural(kind: string): kind is keyof typeof bugText.en.structures {
  return kind in bugText.en.structures;
}

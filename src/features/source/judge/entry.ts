// Calls a function that the program itself never calls, as an online judge does.

import { distance } from "fastest-levenshtein";
import type {
  CallExpression,
  Declaration,
  FunctionDefinition,
  Program,
} from "../../../evaluator/lower/form.js";
import { calleeName, callsIn } from "../../../evaluator/lower/query.js";
import { walk } from "../../../evaluator/lower/walk.js";
import type { Argument } from "../../../evaluator/run/events.js";
import { type Peg, pegName, sparePeg } from "../../../hanoi/puzzle.js";
import type { Drive } from "./drives.js";
import { isLeetCode } from "./lists.js";
import type { Examinee } from "./record.js";
import { countOf } from "./solver.js";

type PegKind = "list" | "letter" | "from 0" | "from 1";

/** Which of the source, the spare and the target each parameter may be, the most usual order first. */
const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [2, 0, 1],
  [1, 2, 0],
  [2, 1, 0],
];
const LIST_METHODS = new Set(["pop", "append", "push", "shift", "extend"]);

export function callDrives({ program, solver }: Examinee, asked: Peg | undefined): Drive[] {
  const definition = entryOf(program, solver?.definition);
  if (!definition) return [];
  return pegKindsOf(definition, program).flatMap((kind) => drivesWith(kind, definition, asked || 2));
}

function drivesWith(kind: PegKind, definition: FunctionDefinition, to: Peg): Drive[] {
  const { parameters } = definition;
  const isAllLists = kind === "list" && parameters.length === 3;
  const count = isAllLists ? undefined : (countOf(definition) ?? firstNumber(definition));
  const pegs = parameters.filter((parameter, index) => index !== count && !isOptional(parameter, parameters));
  if (![0, 2, 3].includes(pegs.length)) return [];

  const pegOfRole = kind === "list" ? [0, 1, 2] : [0, sparePeg(0, to), to];
  const isFixed = isLeetCode(definition) || pegs.length === 0;
  const orders = pegs.length === 2 ? [[0, 2]] : ORDERS.slice(0, isFixed ? 1 : undefined);
  return orders.map((order) => {
    const argumentsFor = (disks: number): Argument[] =>
      parameters.flatMap((parameter, index): Argument[] => {
        if (index === count) return [BigInt(disks)];
        const peg = pegOfRole[order[pegs.indexOf(parameter)] ?? -1];
        return peg === undefined ? [] : [pegArgument(kind, peg, disks)];
      });
    return {
      name: `call ${kind} ${order}`,
      sizing: "call",
      written: [],
      isGuess: kind === "list" && !isLeetCode(definition),
      to: pegs.length > 0 && kind !== "list" ? to : undefined,
      options: (disks = 1) => ({ enter: { definition, args: argumentsFor(disks) } }),
    };
  });
}

/** The function that only `main` calls, if anything does, and that leads to the solver if there is one. */
function entryOf(program: Program, solver: FunctionDefinition | undefined): FunctionDefinition | undefined {
  const functions = program.functions.filter((it) => it !== program.main && it.parameters.length > 0);
  const leetcode = functions.find(isLeetCode);
  if (leetcode) return leetcode;
  // A call with the solver's name misspelt leads to it too.
  const isOfSolver = (call: CallExpression): boolean =>
    distance(calleeName(call) ?? "", solver?.name ?? "") <= 1 && call.args.length > 0;
  if (solver) return functions.find((it) => it !== solver && callsIn(it.body).some(isOfSolver)) ?? solver;
  const called = new Set(callsIn(functions).map(calleeName));
  return functions.findLast(({ name, isConstructor }) => !called.has(name) && !isConstructor);
}

function firstNumber({ parameters }: FunctionDefinition): number {
  return Math.max(
    0,
    parameters.findIndex(({ type }) => type.kind === "int" && !type.character),
  );
}

/** A fifth parameter with a default, such as a list to collect the moves in, is left to it. */
function isOptional(parameter: Declaration, parameters: readonly Declaration[]): boolean {
  return parameter.value !== undefined && (parameters.length < 3 || parameters.indexOf(parameter) > 3);
}

function pegKindsOf(definition: FunctionDefinition, program: Program): PegKind[] {
  const types = definition.parameters.map(({ type }) => type);
  if (isLeetCode(definition) || types.filter(({ kind }) => kind === "list").length === 3) return ["list"];
  const parts = walk(program.body);
  const isParameter = (word: string): boolean =>
    program.functions.some(({ parameters }) => parameters.some(({ name }) => name === word));
  const stacks = parts.flatMap((part) =>
    part.kind === "member" && LIST_METHODS.has(part.name) && part.object.kind === "name"
      ? part.object.name
      : [],
  );
  if (new Set(stacks.filter(isParameter)).size > 1) return ["list"];
  if (types.every((type) => type.kind === "int" && !type.character)) return ["from 1", "from 0"];
  // A function of two pegs works out the third, most often from their numbers.
  return types.length === 3 ? ["from 1", "from 0", "letter"] : ["letter"];
}

function pegArgument(kind: PegKind, peg: Peg, disks: number): Argument {
  if (kind === "letter") return pegName(peg);
  if (kind !== "list") return BigInt(kind === "from 0" ? peg : peg + 1);
  return Array.from({ length: peg === 0 ? disks : 0 }, (_, height) => BigInt(disks - height - 1));
}

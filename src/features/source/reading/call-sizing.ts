// Calls a function that the program itself never calls, as an online judge does.
import type { Declaration, FunctionDefinition, Program } from "../../../evaluator/lower/form.js";
import { functionNamed } from "../../../evaluator/lower/query.js";
import type { Argument } from "../../../evaluator/run/events.js";
import { allPegs, type Peg, type Puzzle, pegName } from "../../../hanoi/puzzle.js";
import { ownFunctions, reachedFrom, solversOf } from "../../exercise/solver.js";
import { runSized, type SizedRun } from "./sized-run.js";
import type { Sizing } from "./sizing.js";

type PegKind = "letter" | "from 1" | "from 0" | "list";

type Ends = Pick<Puzzle, "pegs" | "from" | "to">;

const MOST_FUNCTIONS = 6;

/** Where the source and the target may stand among the pegs, from the end if negative, the most usual first. */
const PLACES = [
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
] as const;

/** For each function and kind of peg, a sizing for each order of the pegs. */
export function callSizings({ program, called }: SizedRun, ends: Ends): Sizing[][] {
  const functions = ownFunctions(program);
  const reach = new Map(functions.map((it) => [it, reachedFrom(it, program)]));
  const leadsTo = (one: FunctionDefinition, other: FunctionDefinition): boolean =>
    reach.get(one)?.has(other) === true || (other.start > one.start && other.end <= one.end);
  return functions
    .filter((it) => !called.has(it) && !functions.some((other) => leadsTo(other, it) && !leadsTo(it, other)))
    .slice(-MOST_FUNCTIONS)
    .flatMap((definition) =>
      countsOf(definition, program).flatMap((count) => sizingsOf(definition, count, ends)),
    );
}

/** The size goes to a solver's count, and to any other function first or last. */
function countsOf(definition: FunctionDefinition, program: Program): number[] {
  const count = solversOf(program).get(definition);
  const { parameters } = definition;
  const takesNumber = (index: number): boolean => ["any", "int"].includes(parameters[index]?.type.kind ?? "");
  const likely = [...new Set([0, parameters.length - 1])].filter(takesNumber);
  return count === undefined ? (likely.length > 0 ? likely : [0]) : [count];
}

function sizingsOf(definition: FunctionDefinition, count: number, ends: Ends): Sizing[][] {
  const { parameters } = definition;
  const rest = parameters.filter((_, index) => index !== count);
  const pegs = rest.every(({ value }) => value) ? [] : rest.slice(0, ends.pegs);
  // One more is a list to collect the moves in.
  const collects = rest.length === ends.pegs + 1 && !rest.at(-1)?.value;

  const argumentsOf =
    (kind: PegKind, order: readonly Peg[]) =>
    (disks: number): Argument[] => {
      const args = order.map((peg) => pegArgument(kind, peg, peg === ends.from ? disks : 0));
      return [...args.toSpliced(count, 0, BigInt(disks)), ...(collects ? [[]] : [])];
    };
  const withCount = kindsFor(pegs).map((kind) =>
    ordersOf(pegs.length, ends).map((order) => calling(definition, argumentsOf(kind, order))),
  );
  // With the lists alone, as in `hanota`, their order is the pegs'.
  const listsAlone = (disks: number): Argument[] =>
    allPegs(ends.pegs).map((peg) => pegArgument("list", peg, peg === ends.from ? disks : 0));
  const takesLists = parameters.length === ends.pegs && kindsFor(parameters).includes("list");
  return [...(takesLists ? [[calling(definition, listsAlone)]] : []), ...withCount];
}

function calling(
  { name, parameters }: FunctionDefinition,
  argumentsFor: (disks: number) => Argument[],
): Sizing {
  return {
    kind: "call",
    written: [],
    run(program: Program, disks, settings) {
      const definition = functionNamed(program, name, parameters.length);
      return (
        definition && runSized(program, { ...settings, enter: { definition, args: argumentsFor(disks) } })
      );
    },
  };
}

function kindsFor(pegs: readonly Declaration[]): PegKind[] {
  const type = pegs[0]?.type;
  if (type?.kind === "any") return ["letter", "from 1", "from 0", "list"];
  if (type?.kind === "list") return ["list"];
  return type?.kind === "int" && !type.character ? ["from 1", "from 0"] : ["letter"];
}

function ordersOf(count: number, { pegs, from, to }: Ends): Peg[][] {
  if (count === 0) return [[]];
  if (count === 2) return [[from, to]];
  if (count !== pegs) return [];
  return PLACES.map((places) => {
    const [source, target] = places.map((place) => (place + pegs) % pegs);
    const spares = allPegs(pegs).filter((peg) => peg !== from && peg !== to);
    return allPegs(pegs).map((place) =>
      place === source ? from : place === target ? to : (spares.shift() ?? 0),
    );
  });
}

function pegArgument(kind: PegKind, peg: Peg, disks: number): Argument {
  if (kind === "letter") return pegName(peg);
  if (kind !== "list") return BigInt(kind === "from 0" ? peg : peg + 1);
  return Array.from({ length: disks }, (_, height) => BigInt(disks - height - 1));
}

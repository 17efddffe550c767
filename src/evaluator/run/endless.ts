// Proving that a run never ends.
//
// A deep recursion or a long loop is put on trial: the run is repeated, unwatched, up to four moments at which it
// stood at the same point. Whatever changed between two of them becomes unknown, or known only to lie further the same
// way. If the run gets to the next without needing to know more, in a state that the last one covers, it always will.
import type { FunctionDefinition, Loop } from "../lower/form.js";
import { type EndlessProof, Stop } from "../parse/problem.js";
import type { Activation } from "./events.js";
import type { Machine, Trial } from "./machine.js";
import { type Part, type State, stateOf } from "./state.js";
import { covers, isUnknown, widened } from "./unknown.js";
import type { Frame, Value } from "./values.js";

/** The depths at which a recursion is tried, and the calls between its moments: a multiple of any likely period. */
const CALL_STRIDES = new Map([
  [30, 6],
  [300, 60],
  [900, 60],
]);
export const LOOP_STRIDE = 12;
const MOMENTS = [3, 2, 1, 0];
/** Trials of a loop grow this much rarer, so that a long run which does end pays little for them. */
const PATIENCE = 8;
/** A counter that moves no further than this between moments takes millions of turns to wrap around. */
const MAX_DISTANCE = 2000;

class Proving implements Trial {
  private last?: { point: FunctionDefinition | Loop; state: State; printed: number };

  constructor(readonly moments: number[]) {}

  reach(m: Machine, point: FunctionDefinition | Loop, frame: Frame): void {
    const { last } = this;
    const state = stateOf(m, frame);
    const changed = [...state].filter(([path, part]) => !isCovered(last?.state.get(path), part));
    if (last?.point === point && last.state.size === state.size && changed.length === 0) {
      const { hasDecided, mayWrap, distance } = m.drift;
      // A loop that only counts does wrap around, and ends within seconds.
      const isQuick = mayWrap && point.kind === "loop" && m.output.length === last.printed;
      if (hasDecided && (isQuick || distance > MAX_DISTANCE)) m.decline();
      throw new Stop({ kind: "endless", line: point.line, proof: hasDecided ? "moves-away" : "same-state" });
    }
    for (const [path, { scalar, cell, list, shape }] of last ? changed : []) {
      const before = last?.state.get(path);
      if (scalar && cell) cell.value = widened(m, before?.scalar, scalar);
      else if (list && before?.list && before.shape !== shape) {
        const refuse = (): never => m.decline();
        Object.defineProperty(list, "cells", { get: refuse, set: refuse }).isUnknown = true;
      }
    }
    this.last = { point, state: last ? stateOf(m, frame) : state, printed: m.output.length };
    m.drift = { distance: 0 };
    this.moments.shift();
    m.nextMoment = this.moments[0] ?? m.decline();
  }
}

const isCovered = (before: Part | undefined, now: Part): boolean =>
  before?.shape === now.shape && (!before.scalar || !now.scalar || covers(before.scalar, now.scalar));

function proofAt(m: Machine, moments: number[]): EndlessProof | undefined {
  // The real program may never ask a generator for the rest.
  if (m.trial || m.openGenerators > 0) return undefined;
  const outcome = m.stages.retry(m, new Proving(moments));
  return outcome.kind === "endless" ? outcome.proof : undefined;
}

/** Called every `LOOP_STRIDE` turns. `moments` belongs to this one loop, which began after `began` steps. */
export function suspectLoop(m: Machine, loop: Loop, moments: number[], began: number): void {
  moments.push(m.moment);
  // An inner loop that has taken little of the run must not use up the trials of an outer one.
  if (moments.length < MOMENTS.length || m.steps < Math.max(m.nextLoopTrial, 2 * began)) return;
  m.nextLoopTrial = m.steps * PATIENCE;
  const gap = moments.length > 15 ? 5 : 1;
  const proof = proofAt(
    m,
    MOMENTS.map((back) => moments.at(-1 - back * gap) ?? 0),
  );
  if (proof) throw new Stop({ kind: "endless", line: loop.line, proof });
}

/** Called when `call` is deeper than any before it. */
export function suspectRecursion(m: Machine, call: Activation): void {
  const stride = CALL_STRIDES.get(call.depth);
  if (!stride) return;
  // The deepest calls may be helpers, which do return.
  const depths = MOMENTS.map((back) => call.depth - (back + 1) * stride);
  const moments = depths.map((depth) => m.callMoments[depth] ?? 0);
  if (!proofAt(m, moments)) return;
  const open: Activation[] = [];
  for (let caller: Activation | undefined = call; caller; caller = caller.caller) open.unshift(caller);
  const { definition } = open[call.depth - stride - 1] ?? call;
  const calls = open.filter((other) => other.definition === definition);
  const repeat = calls.find((later, index) =>
    calls.slice(0, index).some((earlier) => areAlike(earlier, later)),
  );
  const isBelowZero = ({ args }: Activation): boolean =>
    args.some((arg) => (arg.kind === "int" || arg.kind === "float") && !isUnknown(arg) && arg.value < 0);
  m.runaway = repeat ?? calls.slice(1).find(isBelowZero) ?? calls[2] ?? call;
  const { line } = m.runaway.site ?? definition;
  throw new Stop({ kind: "endless", line, proof: repeat ? "same-call" : "moves-away" });
}

/** Lists are live, so what they held at each call is no longer known. */
function areAlike(a: Activation, b: Activation): boolean {
  const isSame = (x: Value, y: Value = x): boolean =>
    "value" in x && "value" in y ? isUnknown(x) || isUnknown(y) || x.value === y.value : x.kind === y.kind;
  return a.args.every((value, index) => isSame(value, b.args[index]));
}

// A program can catch a failed read, and Python a failed look-up in the same call. Catching more is not followed.

import type { Try } from "../lower/form.js";
import { ANY } from "../lower/types.js";
import { walk } from "../lower/walk.js";
import { type Problem, Stop } from "../parse/problem.js";
import type { Activation } from "./events.js";
import { UNKNOWN } from "./library/row.js";
import { Exit, type Jump, type Machine } from "./machine.js";
import type { Scope } from "./values.js";

const CATCHES_ALL = /^(?:Base|Runtime)?Exception$|^Throwable$/;
const CATCHES = new Map([
  ["ended", /^(?:EOFError|NoSuchElementException)$/],
  ["unreadable", /^(?:ValueError|(?:InputMismatch|NumberFormat)Exception)$/],
  ["empty", /^(?:Index|Lookup)Error$|(?:Stack|Element|Bounds)Exception$/],
  ["index", /^(?:Index|Lookup)Error$|(?:Bounds|Size)Exception$/],
  ["endless", /^(?:Recursion|Runtime|StackOverflow)?Error$/],
  ["key", /^(?:Key|Lookup)Error$/],
]);
const CATCHES_ONLY_INPUT =
  /^(?:KeyboardInterrupt|(?:EOF|Value)Error|(?:IO|Interrupted|InputMismatch|NumberFormat)Exception)$/;

export function attempt(m: Machine, node: Try, scope: Scope): Jump {
  let jump: Jump;
  try {
    jump = guarded(m, node, scope);
  } catch (error) {
    const isRaised = error instanceof Stop ? isThrown(m, error.problem) : error instanceof Exit;
    // What `finally` prints on the way out of a crash changes no verdict, but it could hide the crash.
    if (
      isRaised &&
      node.last &&
      walk(node.last).some(({ kind }) => error instanceof Exit || /^(?:return|break|continue)$/.test(kind))
    )
      m.decline(node.last);
    throw error;
  }
  return (node.last && m.stages.execute(m, node.last, scope)) ?? jump;
}

const isThrown = (m: Machine, { kind }: Problem): boolean =>
  kind === "input" ||
  kind === "crash" ||
  m.runaway !== undefined ||
  (kind === "unknown-name" && !m.isCompiled);

function guarded(m: Machine, node: Try, scope: Scope): Jump {
  const { call, loop, yielded } = m;
  let jump: Jump;
  try {
    jump = m.stages.execute(m, node.body, scope);
  } catch (error) {
    const handler = handlerFor(m, node, error, call);
    if (!handler) throw error;
    Object.assign(m, { call, loop, yielded });
    const caught = handler.name ? new Map([[handler.name, { value: UNKNOWN, type: ANY }]]) : undefined;
    return m.stages.execute(m, handler.body, caught ? { cells: caught, parent: scope } : scope);
  }
  return jump ?? (node.otherwise && m.stages.execute(m, node.otherwise, scope));
}

function handlerFor(
  m: Machine,
  { handlers }: Try,
  error: unknown,
  call?: Activation,
): Try["handlers"][number] | undefined {
  // Python's bare `except` catches even `exit`.
  if (
    error instanceof Exit &&
    m.language === "python" &&
    handlers.some(({ catches }) => catches.length === 0)
  )
    m.decline();
  if (!(error instanceof Stop) || !isThrown(m, error.problem)) return undefined;
  const { problem } = error;
  const kind =
    problem.kind === "input" ? problem.input : problem.kind === "crash" ? problem.crash : problem.kind;
  const caughtBy = CATCHES.get(kind);
  const mayCatch = (name: string): boolean =>
    CATCHES_ALL.test(name) ||
    (caughtBy ? caughtBy.test(name) : kind === "raised" || kind === "type" || !CATCHES_ONLY_INPUT.test(name));
  const handler = handlers.find(({ catches }) => catches.length === 0 || catches.some(mayCatch));
  const isFollowed =
    problem.kind === "input" || (caughtBy && !m.runaway && m.language === "python" && m.call === call);
  return handler && !isFollowed ? m.decline() : handler;
}

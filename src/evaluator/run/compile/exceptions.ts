// A program can catch a failed read, and Python a failed look-up in the same call. Catching more is not followed.
import type { Try } from "../../lower/form.js";
import { ANY } from "../../lower/types.js";
import { walk } from "../../lower/walk.js";
import { type Problem, Stop } from "../../parse/problem.js";
import type { Activation } from "../events.js";
import { OPAQUE } from "../library/row.js";
import { type Action, Exit, type Jump, type Machine } from "../machine.js";
import { cellOf } from "../make.js";
import type { Scope } from "./scope.js";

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

/** The `finally` blocks that an error has passed, innermost first. They run only if it is caught. */
const passedBy = new WeakMap<object, (() => void)[]>();

export function compileTry(node: Try, scope: Scope): Action {
  const [body, otherwise, last] = [node.body, node.otherwise, node.last].map((it) => it && scope.block(it));
  const handlers = node.handlers.map(({ name = "", body }): Action => {
    const inner = scope.inBlock();
    const slot = inner.declare(name);
    const action = inner.block(body);
    return (m, frame) => {
      frame[slot] = cellOf(OPAQUE, ANY, name);
      return action(m, frame);
    };
  });
  const guarded: Action = (m, frame) => {
    const { call, loop, openGenerators } = m;
    let jump: Jump;
    try {
      jump = body?.(m, frame);
    } catch (error) {
      const handler = handlers[handlerFor(m, node, error, call)];
      if (!handler) throw error;
      for (const finish of passedBy.get(error as object) ?? []) finish();
      Object.assign(m, { call, loop, openGenerators });
      return handler(m, frame);
    }
    return jump ?? otherwise?.(m, frame);
  };
  if (!node.last || !last) return guarded;
  const parts = walk(node.last);
  return (m, frame) => {
    const { call, loop, openGenerators } = m;
    let jump: Jump;
    try {
      jump = guarded(m, frame);
    } catch (error) {
      // What `finally` prints on the way out of a crash changes no verdict, but it could hide the crash.
      const isHidden =
        isThrown(m, error) && parts.some(({ kind }) => /^(?:return|break|continue)$/.test(kind));
      if (error instanceof Exit || isHidden) m.decline(node.last);
      const finish = (): void => void last(Object.assign(m, { call, loop, openGenerators }), frame);
      passedBy.set(error as object, [...(passedBy.get(error as object) ?? []), finish]);
      throw error;
    }
    const { lastReturn } = m;
    const own = last(m, frame);
    if (!own) m.lastReturn = lastReturn;
    return own ?? jump;
  };
}

/** Whether the real program would have an exception here. An endless recursion overflows its stack. */
function isThrown(m: Machine, error: unknown): error is { problem: Problem } {
  const kind = error instanceof Stop ? error.problem.kind : undefined;
  if (kind === "endless") return m.runaway !== undefined;
  return kind === "input" || kind === "crash" || (kind === "unknown-name" && !m.rules.isTyped);
}

/** The index of the handler that catches it, or -1. */
function handlerFor(m: Machine, { handlers }: Try, error: unknown, call?: Activation): number {
  const { catchesLookUps } = m.rules;
  // Python's bare `except` catches even `exit`.
  if (error instanceof Exit && catchesLookUps && handlers.some(({ catches }) => catches.length === 0))
    m.decline();
  if (!isThrown(m, error)) return -1;
  const { problem } = error;
  const kind =
    problem.kind === "input" ? problem.input : problem.kind === "crash" ? problem.crash : problem.kind;
  const caughtBy = CATCHES.get(kind);
  const mayCatch = (name: string): boolean =>
    CATCHES_ALL.test(name) ||
    (caughtBy ? caughtBy.test(name) : kind === "raised" || kind === "type" || !CATCHES_ONLY_INPUT.test(name));
  const index = handlers.findIndex(({ catches }) => catches.length === 0 || catches.some(mayCatch));
  const isFollowed =
    problem.kind === "input" || (caughtBy && catchesLookUps && m.call === call && !m.runaway);
  return index >= 0 && !isFollowed ? m.decline() : index;
}

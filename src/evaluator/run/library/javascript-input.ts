// The ways in which a program for Node reads its input.
import { TRUE } from "../../lower/types.js";
import type { Machine } from "../machine.js";
import { bool, text } from "../make.js";
import { show } from "../show.js";
import type { Value } from "../values.js";
import { type LibraryRow, named, type RowTable } from "./row.js";

const everything = (m: Machine, isDecoded: boolean): Value =>
  isDecoded ? text(m, m.input.all()) : named("Buffer", text(m, m.input.all()));

const isUtf8 = (m: Machine, given: Value | undefined): boolean => {
  const name = given?.kind === "map" ? given.entries.get("encoding")?.cell.value : given;
  return name !== undefined && (/^utf-?8$/i.test(show(m, name)) || m.decline());
};

function listen(m: Machine, event: string, listener: Value): void {
  m.allocate(1);
  m.listeners.set(event, [...(m.listeners.get(event) ?? []), listener]);
  m.spend(m.listeners.get(event)?.length ?? 0);
}

function emit(m: Machine, event: string, ...args: Value[]): void {
  for (const listener of m.listeners.get(event) ?? []) m.apply(listener, ...args);
}

const on =
  (name: string, events: string[]): LibraryRow =>
  (use, m) => {
    listen(m, events.includes(use.text(0)) ? use.text(0) : m.decline(), use.value(1));
    return named(name, name === "Interface" ? use.self : undefined);
  };

function close(m: Machine): void {
  if (m.input.isClosed) return;
  m.input.isClosed = true;
  emit(m, "close");
}

/** What Node does once the top level has ended. */
export function dispatch(m: Machine): void {
  const { listeners, input } = m;
  const waitsForLine = (): boolean => listeners.has("question") || listeners.has("line");
  // Waiting for input is a read, even when none comes.
  if (!input.hasMore && !input.isClosed && (listeners.has("data") || listeners.has("line"))) input.line();
  if (listeners.has("data") || listeners.has("end")) {
    if (!listeners.has("data") || waitsForLine() || listeners.has("close")) m.decline();
    if (input.hasMore) emit(m, "data", everything(m, input.isDecoded));
    if (!input.isClosed) emit(m, "end");
    return;
  }
  while (!input.isClosed && (listeners.has("question") || (input.hasMore && waitsForLine()))) {
    const line = text(m, input.line() ?? input.fail("ended"));
    const [answer] = listeners.get("question") ?? [];
    listeners.delete("question");
    if (answer) m.apply(answer, line);
    else emit(m, "line", line);
  }
  // Whether the lines that were read with the last one still come depends on how they were sent.
  if (input.hasMore && listeners.has("line")) m.decline();
  close(m);
}

export const INPUT_ROWS: RowTable = {
  "fs.readFileSync": (use, m) =>
    /^(?:0|\/dev\/stdin)$/.test(use.shown()) ? everything(m, isUtf8(m, use.optional(1))) : m.decline(),
  "Buffer.toString": (use, m) => (isUtf8(m, use.optional(0) ?? text(m, "utf8")) ? use.self : undefined),
  "process.stdin.on": on("process.stdin", ["data", "end"]),
  "process.stdin.setEncoding": (use, m) =>
    void Object.assign(m.input, { isDecoded: isUtf8(m, use.value(0)) }),
  "process.stdin.resume": () => named("process.stdin"),
  // An interface holds whether it has an output, without which it shows no question.
  "readline.createInterface": (use) =>
    named(
      "Interface",
      bool(use.values().some((it, index) => index > 0 || (it.kind === "map" && it.entries.has("output")))),
    ),
  "Interface.on": on("Interface", ["line", "close"]),
  "Interface.close": (_, m) => close(m),
  "Interface.question": (use, m) => {
    const question = use.text(0);
    if (m.input.isClosed || m.listeners.has("question")) m.decline();
    if (use.self === TRUE) m.output.print(question);
    listen(m, "question", use.value(1));
  },
};

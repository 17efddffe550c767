// The reader of `check`, for a judge that has nobody to put its questions to.
import type { Trip } from "../../../hanoi/puzzle.js";
import { check } from "../../check/check.js";
import { unlessDoubt } from "../../check/doubt.js";
import type { Reading as TextReading } from "../../check/infer/readings.js";
import type { CheckTask, Report } from "../../check/report.js";

export interface ReadText {
  /** Absent where the reader is in doubt. */
  readonly report: Report | undefined;
  /** Each with the offset at which it ends. */
  readonly moves: readonly (Trip & { readonly end: number })[];
}

/** Most of the edits that repair tries print what another has printed. */
const readBefore = new WeakMap<TextReading, Map<string, Promise<ReadText>>>();

/** The puzzle counts as stated in full. */
export function statedTask(task: CheckTask): CheckTask {
  return { ...task, hasFrom: true, hasTo: true, hasRules: true };
}

export function readText(text: string, task: CheckTask): Promise<ReadText> {
  const { held, ...puzzle } = task;
  if (!held) return readAfresh(text, task);
  const known = readBefore.get(held) ?? new Map<string, Promise<ReadText>>();
  const key = JSON.stringify(puzzle) + text;
  const read = known.get(key) ?? readAfresh(text, task);
  readBefore.set(held, known.set(key, read));
  return read;
}

async function readAfresh(text: string, task: CheckTask): Promise<ReadText> {
  const moves: ReadText["moves"][number][] = [];
  const onMove = ({ from, to }: Trip, end: number): number => moves.push({ from, to, end });
  return { report: await check([text], { ...statedTask(task), onMove }).catch(unlessDoubt), moves };
}

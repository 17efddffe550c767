// The reader of `check`, for a judge that has nobody to put its questions to.
import { check } from "../../check/check.js";
import { unlessDoubt } from "../../check/doubt.js";
import type { CheckTask, Report } from "../../check/report.js";

/** The puzzle counts as stated in full. */
export function statedTask(task: CheckTask): CheckTask {
  return { ...task, hasFrom: true, hasTo: true, hasRules: true };
}

export function readText(text: string, task: CheckTask): Promise<Report | undefined> {
  return check([text], statedTask(task)).catch(unlessDoubt);
}

// A report as `hanoi check --json` prints it.
import { pegName } from "../../hanoi/puzzle.js";
import type { Report, RunReport } from "./report.js";

export function checkJson(report: Report): object {
  return { ...runJson(report), runs: report.runs.map(runJson) };
}

function runJson(report: RunReport): object {
  const { kind, verdict, puzzle, diskSource } = report;
  const common = { verdict, disks: puzzle.disks, kind, diskSource };
  if (report.kind === "table") {
    const cells = report.cells.map((cell) => ({ ...cell, printed: cell.printed ?? null }));
    return { ...common, cells, cause: report.cause ?? null };
  }
  const { illegal, wasted, endsOn } = report;
  // Counts of a text's own moves cannot pass 2^53, so they are numbers.
  return {
    ...common,
    moves: Number(report.moves),
    firstBadStep: illegal ? Number(illegal.step) : null,
    firstBadLine: illegal?.line.number ?? null,
    fewest: report.fewest,
    firstWastedStep: wasted ? Number(wasted.step) : null,
    endsOn: endsOn === undefined ? null : pegName(endsOn),
    pegNames: report.reading.pegs.order,
    bugs: report.bugs.map((bug) => bug.kind),
    contradictions: report.contradictions.map((it) => it.kind),
  };
}

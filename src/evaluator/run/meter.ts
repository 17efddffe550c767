// Where a run is and what it has spent.
import { getHeapStatistics } from "node:v8";
import type { Program } from "../lower/form.js";
import { type Budget, notFollowed, type Range, Stop } from "../parse/problem.js";
import type { Limits, RunOptions } from "./events.js";
import type { List } from "./values.js";

/** For steps that are far slower than they were charged. It is processor time, so a busy machine declines no more. */
const MAX_RUN_MS = 10_000;
/** For values that are far larger than they were charged. */
const MAX_HEAP_GROWTH = 180e6;
const STEPS_BETWEEN_LOOKS = 1024;
const CHARACTERS_A_STEP = 16;

const processorMs = (): number => process.cpuUsage().user / 1000;

interface Drift {
  distance: number;
  /** A bound settled a comparison. */
  hasDecided?: boolean;
  /** It was the bound of a 32-bit integer. */
  mayWrap?: boolean;
}

export class Meter {
  site: Range = { start: 0, end: 0, line: 1 };
  /** The innermost loop that is running. */
  loop: Range | undefined;
  steps = 0;
  openGenerators = 0;
  hasUnknown = false;
  /** What the unknown numbers have done since the last moment of a trial. */
  drift: Drift = { distance: 0 };
  private memory = 0;
  private nextLook: number;
  private leastHeap = Infinity;
  /** Set at the first look, which most runs never reach. */
  private deadline: number | undefined;

  constructor(
    readonly program: Program,
    readonly limits: Limits,
    public watch: RunOptions["watch"],
  ) {
    this.nextLook = Math.min(STEPS_BETWEEN_LOOKS, limits.steps);
  }

  begin(statement: Range, steps: number): void {
    this.site = statement;
    this.spend(steps);
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.nextLook) this.look();
  }

  /** Charges for going through a text. */
  scanned(text: string): string {
    this.spend(text.length / CHARACTERS_A_STEP);
    return text;
  }

  allocate(words: number): void {
    this.memory += words;
    if (this.memory > this.limits.memory) this.exceed("memory");
  }

  changed(list: List): void {
    this.watch?.({ kind: "change", list, site: this.site });
  }

  exceed(budget: Budget, site = this.site): never {
    throw new Stop({ kind: "budget", budget, line: site.line });
  }

  decline(site = this.site): never {
    throw notFollowed(site.line, this.program.source.slice(site.start, site.end));
  }

  private look(): void {
    if (this.steps > this.limits.steps) this.exceed("steps", this.loop);
    this.deadline ??= processorMs() + MAX_RUN_MS;
    if (processorMs() > this.deadline) this.decline();
    const heap = getHeapStatistics().used_heap_size;
    this.leastHeap = Math.min(this.leastHeap, heap);
    if (heap > this.leastHeap + MAX_HEAP_GROWTH) this.exceed("memory");
    this.nextLook = Math.min(this.steps + STEPS_BETWEEN_LOOKS, this.limits.steps);
  }
}

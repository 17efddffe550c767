// Questions on one moment of a run: what is on the stack, and where a return leads.
import { type ListingMaker, type Slip, withChoices } from "./choices.js";
import { randomProgram } from "./recursions.js";
import { listing, numbered, words } from "./text.js";
import { isCall, labelOf, stackOf, stepsOf, type TracedCall, traceOf } from "./trace.js";

export const whatIsOnTheStack: ListingMaker = (random, level) => {
  const { lines, recursion } = randomProgram(random, level);
  const { first } = traceOf(lines);
  const calls = stepsOf(first).filter(isCall);
  const call = random.pick(calls);
  const hasReturned = random.between(1, level === "easy" ? 2 : 3) > 1;
  const stack = stackOf(hasReturned ? call.caller : call);
  const top = stack.at(-1);
  const moment = momentOf(call, calls);
  if (!top || top === first || !moment) return undefined;
  const begun = calls.slice(
    0,
    calls.indexOf(hasReturned ? (stepsOf(call).findLast(isCall) ?? call) : call) + 1,
  );
  // With two calls, the telling moments are those after the first has come back.
  if (level === "hard" && begun.length === stack.length) return undefined;
  const beliefs = {
    neverLeaves: begun,
    stillThere: stackOf(call),
    notYetMade: hasReturned ? [] : calls,
    replacesCaller: [top],
    sharedVariable: stack.map(({ name }) => ({ name, args: top.args })),
    oldestLeaves: begun.slice(-stack.length),
  };
  const written = (frames: Pick<TracedCall, "name" | "args">[]): string => frames.map(labelOf).join(" ");
  const slips = Object.entries(beliefs).map(
    ([name, frames]): Slip => [written(frames), words((t) => t.stack.slips[name as keyof typeof beliefs])],
  );
  const prompt = words((t) => t.stack.ask((hasReturned ? t.returned : t.begun)(...moment)) + listing(lines));
  const explanation = words((t) => t.stack.why(labelOf(top), stack.slice(0, -1).map(labelOf)));
  const draft = withChoices({ prompt, answer: written(stack), explanation, recursion }, slips);
  // The answer must not be the only choice that begins with the outermost call.
  return draft?.misconceptions?.some(({ choice }) => choice.startsWith(labelOf(first))) ? draft : undefined;
};

export const whereItGoesOn: ListingMaker = (random, level) => {
  const { lines, recursion } = randomProgram(random, level);
  const { first } = traceOf(lines);
  const calls = stepsOf(first).filter(isCall);
  const call = random.pick(calls);
  const next = workAfter(call);
  const moment = momentOf(call, calls);
  if (!next || !call.caller || !moment) return undefined;
  // Back in the outermost call, from a call that is made only once, is found with no tracing.
  if (level === "hard" && call.caller === first && !moment[1]) return undefined;
  const place = (frame: TracedCall, line: number): string => `${labelOf(frame)}, L${line}`;
  const topOf = ({ name }: TracedCall): number =>
    2 + lines.findIndex((line) => line.startsWith(`def ${name}(`));
  const beliefs = {
    restarts: place(call.caller, topOf(call.caller)),
    sharedVariable: call.name === next.frame.name ? place(call, next.line) : "",
    loops: place(call, topOf(call)),
    outermost: first.name === next.frame.name ? place(first, next.line) : "",
    endsAll: `L${lines.length}`,
  };
  const slips = Object.entries(beliefs).map(
    ([name, choice]): Slip => [choice, words((t) => t.resume.slips[name as keyof typeof beliefs])],
  );
  const finished = stackOf(call.caller).slice(stackOf(next.frame).length).reverse().map(labelOf);
  const prompt = words((t) => t.resume.ask(t.returned(...moment)) + listing(numbered(lines)));
  const explanation = words((t) => t.resume.why(finished, labelOf(next.frame), next.line, !!call.returned));
  const answer = place(next.frame, next.line);
  return withChoices({ prompt, answer, explanation, recursion }, random.shuffled(slips));
};

/** The first thing that is done after the call returns. A caller with nothing left to do returns as well. */
function workAfter(call: TracedCall): { frame: TracedCall; line: number } | undefined {
  const frame = call.caller;
  if (!frame) return undefined;
  const line = (frame.steps[frame.steps.indexOf(call) + 1] ?? frame.returned)?.line;
  return line === undefined ? workAfter(frame) : { frame, line };
}

/** Its label, and which time this is where the same call is made more than once. Too late a one is mere counting. */
function momentOf(call: TracedCall, calls: readonly TracedCall[]): [string, number | undefined] | undefined {
  const alike = calls.filter((other) => labelOf(other) === labelOf(call));
  const time = alike.indexOf(call) + 1;
  return time > 3 ? undefined : [labelOf(call), alike.length > 1 ? time : undefined];
}

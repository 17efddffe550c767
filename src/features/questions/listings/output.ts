// What does this print? The wrong choices replay the true run under each wrong model of recursion.
import { at } from "../../../hanoi/puzzle.js";
import { type ListingMaker, type Slip, withChoices } from "./choices.js";
import { EDITS, type EditName } from "./edits.js";
import { randomProgram } from "./recursions.js";
import { listing, words } from "./text.js";
import { isCall, labelOf, stepsOf, type TracedCall, traceOf } from "./trace.js";

/** The first beliefs of each list are the commonest, and are offered wherever they give a wrong answer. */
const TELLING = 2;

type Steps = TracedCall["steps"];

export const whatPrints: ListingMaker = (random, level) => {
  const { lines, recursion } = randomProgram(random, level);
  const { output, first } = traceOf(lines);
  const misread = (name: EditName): string => {
    const run = traceOf(lines.map(EDITS[name]));
    return run.ending === "finishes" ? run.output : "";
  };
  const beliefs = first.returned
    ? { ...onValues(first), ownPartOnly: misread("noCall"), wrongBaseValue: misread("wrongBaseValue") }
    : { ...onPrints(first), basePrints: misread("exitsLate") };
  const slips = Object.entries({ ...beliefs, exitsEarly: misread("exitsEarly") }).map(
    ([name, choice]): Slip => [choice, words((t) => t.output.slips[name as keyof typeof t.output.slips])],
  );
  const explanation = words((t) =>
    first.returned ? t.output.values([...new Set(returnsOf(first))]) : t.output.prints(printersOf(first)),
  );
  const prompt = words((t) => (first.returned ? t.output.ask : t.output.askLines) + listing(lines));
  return withChoices({ prompt, answer: output, explanation, recursion }, [
    ...slips.slice(0, TELLING),
    ...random.shuffled(slips.slice(TELLING)),
  ]);
};

function onValues(first: TracedCall): Record<string, string> {
  const printed = (call: Steps[number] | undefined): string =>
    call && isCall(call) ? (call.returned?.value.replaceAll('"', "") ?? "") : "";
  return {
    baseValue: printed(stepsOf(first).find((step) => isCall(step) && step.steps.length === 0)),
    innerValue: printed(first.steps[0]),
    ...(first.args[0]?.startsWith('"') && { sameOrder: first.args[0].replaceAll('"', "") }),
  };
}

function onPrints(first: TracedCall): Record<string, string> {
  const all = stepsOf(first);
  const textOf = (steps: Steps): string =>
    steps.flatMap((step) => (isCall(step) ? [] : step.printed)).join(" ");
  const replayed = (arrange: (calls: Steps, prints: Steps) => Steps, call: TracedCall = first): Steps =>
    arrange(
      call.steps.filter(isCall),
      call.steps.filter((step) => !isCall(step)),
    ).flatMap((step) => (isCall(step) ? replayed(arrange, step) : [step]));
  const withLatestArgument = all.map((step, place) => {
    if (isCall(step) || step.printed !== step.caller.args[0]) return step;
    return { ...step, printed: at(all.slice(0, place).findLast(isCall)?.args ?? [], 0) };
  });
  const isInFirstCalls = ({ caller }: Steps[number]): boolean =>
    !caller?.caller || (caller.caller.steps.find(isCall) === caller && isInFirstCalls(caller));
  return {
    endsAtBase: textOf(
      all.slice(
        0,
        all.findIndex((step) => isCall(step) && step.steps.length === 0),
      ),
    ),
    printsFirst: textOf(replayed((calls, prints) => [...prints, ...calls])),
    printsLast: textOf(replayed((calls, prints) => [...calls, ...prints])),
    sharedVariable: textOf(withLatestArgument),
    firstCallOnly: textOf(all.filter(isInFirstCalls)),
    outerCallOnly: textOf(first.steps),
  };
}

/** In the order in which they happen. */
function returnsOf(call: TracedCall): string[] {
  return [...call.steps.filter(isCall).flatMap(returnsOf), `${labelOf(call)} = ${call.returned?.value}`];
}

function printersOf(first: TracedCall): [call: string, printed: string][] {
  return stepsOf(first).flatMap((step) => (isCall(step) ? [] : [[labelOf(step.caller), step.printed]]));
}

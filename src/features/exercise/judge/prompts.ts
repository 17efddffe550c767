// A prompt is text that is printed before a read. How much of that text is the prompt is not known.
import type { Run } from "./run.js";

/** Offsets stay as they are, and it counts as a space. */
const BLANK = "\t";

/** What is printed before the first read cannot depend on the input, unless nothing follows it. */
export function firstPrompt({ output, reads: [first] }: Run): string {
  return first && output.slice(first.offset).trim() ? output.slice(0, first.offset) : "";
}

/** The output with its prompts blanked out, from the least that they could be to the most. */
export function withoutPrompts(run: Run): string[] {
  const { output, reads } = run;
  const opening = firstPrompt(run).length;
  const offsets = [...new Set([opening, ...reads.map(({ offset }) => offset)])];
  const blanked = (keptOf: (text: string) => number): string => {
    const parts = offsets.map((offset, index) => {
      const text = output.slice(offsets[index - 1] ?? 0, offset);
      return text.slice(0, index === 0 ? 0 : keptOf(text)).padEnd(text.length, BLANK);
    });
    return parts.join("") + output.slice(offsets.at(-1));
  };
  const lastLine = (text: string): number => text.lastIndexOf("\n", text.length - 2) + 1;
  return [...new Set([blanked(({ length }) => length), blanked(lastLine), blanked(() => 0)])];
}

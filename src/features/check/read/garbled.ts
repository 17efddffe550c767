// Asks for the encoding of a text whose verdict may rest on its having been read in the wrong one.
import { answer, Doubt, isGarbled } from "../doubt.js";
import type { CheckTask, RunReport } from "../report.js";

/** Read as UTF-8, UTF-16 turns each Chinese or Russian character into two stray ones, which can pass for pegs. */
function isScrambled(written: string): boolean {
  // Latin text has a NUL between any two characters, and loses nothing. A C program may print one to a line.
  return written.split("\0").length > written.split("\n").length + 1 && /[^\0]{3}/.test(written);
}

export async function unlessGarbled(
  written: string,
  { lacksEncoding }: CheckTask,
  read: () => Promise<RunReport[]>,
): Promise<RunReport[]> {
  if (isScrambled(written))
    throw lacksEncoding
      ? whichEncoding()
      : new Doubt((t, option) => t.scrambled(option("encoding", "utf-16le")));
  if (!lacksEncoding) return read();
  const runs = await read().catch((error: unknown) => {
    // A question that quotes nothing garbled would be asked in any encoding.
    const mayBeCause =
      error instanceof Doubt && isGarbled(error.answers.length > 0 ? error.text.en : written);
    throw mayBeCause ? whichEncoding() : error;
  });
  if (runs.some(mayHideFault)) throw whichEncoding();
  return runs;
}

/** In its true words, a line with a number other than the total might be judged wrong. */
function mayHideFault(run: RunReport): boolean {
  const total = run.kind === "list" ? `${run.moves}` : run.cells.at(-1)?.printed;
  return run.unjudged.some(({ text }) => isGarbled(text) && !text.match(/\d+/g)?.some((it) => it === total));
}

function whichEncoding(): Doubt {
  const encodings = ["gbk", "utf-16le", "utf-16be"] as const;
  const answers = encodings.map((encoding) => answer((t) => t.encodings[encoding], { encoding }));
  return new Doubt((t, option) => t.whichEncoding(option("encoding")), answers);
}

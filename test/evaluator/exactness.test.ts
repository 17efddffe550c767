// What the evaluator follows, it prints as the real toolchain does.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { detectLanguage, SOURCE_LANGUAGES } from "../../dist/src/evaluator/parse/language.js";
import { mask } from "../../dist/src/evaluator/parse/mask.js";
import { SEMANTICS } from "../../dist/src/evaluator/run/languages/index.js";
import { follow, programsIn } from "./following.js";
import { hasTool, runReally, TOOLS } from "./toolchains.js";

/** More can be asked for, as in `MUTANTS=100 SEED=2`. */
const MUTANTS = Number(process.env.MUTANTS ?? 5);
const SEED = Number(process.env.SEED ?? 1);

/** Rows that need a browser or a console, that would end the driver, or that read a clock. */
const UNTESTED =
  /^(?:(?:os\.)?system|prompt|console\.(?:clear|error|time)|\w+\.exit|int\.count)$|time|clock|chrono|now|Date/i;

/** The compilers take all the programs at once, so no mutant may be one that they refuse. */
const FIXED = /(?:case |tie\()$/;

const SLIPS = [
  [/(?<![\w.])\d+(?![\w.])/g, (digits) => String(Number(digits) + 1)],
  [/(?<![\w.])[1-9](?![\w.])/g, (digit) => String(Number(digit) - 1)],
  [/ [-+] (?=\d)/g, (sign) => (sign === " + " ? " - " : " + ")],
  [/ [<>]=? /g, (order) => (order.includes("=") ? order.replace("=", "") : order.replace(/ $/, "= "))],
  [/ [=!]=(?==? )/g, (test) => (test === " ==" ? " !=" : " ==")],
  [/(?<=, )[a-c], [a-c]\b(?=[,)])/g, (pair) => pair.split(", ").reverse().join(", ")],
  [/(?<=^ +)[\w.]+\(.*\)(?=;?$)/gm, () => ""],
];

function mutantsOf(language, { name, source, input }) {
  const masked = mask(source, language);
  const all = SLIPS.flatMap(([pattern, change]) =>
    [...masked.matchAll(pattern)]
      .filter(({ index }) => !FIXED.test(source.slice(0, index)))
      .filter(({ 0: old, index }) => change(old) === "" || source.startsWith(old, index))
      .map(({ 0: old, index }) => ({
        name: `${name} at ${index}, ${old} as "${change(old)}"`,
        source: source.slice(0, index) + change(old) + source.slice(index + old.length),
        input,
      })),
  );
  const count = Math.min(MUTANTS, all.length);
  return fc.sample(fc.subarray(all, { minLength: count, maxLength: count }), { seed: SEED, numRuns: 1 })[0];
}

describe.each(SOURCE_LANGUAGES)("%s", (language) => {
  const programs = programsIn(language);
  const followed = (program) => ({
    ...program,
    ...follow(language, program.source, { input: program.input, limits: { steps: 50_000 } }),
  });

  test.each(programs)("$name is recognised, and followed to its end", (program) => {
    expect(followed(program).outcome).toEqual({ kind: "finished" });
    expect(detectLanguage(program.source)).toBe(language);
  });

  test("every row of the library is called by one of the programs", () => {
    const { calls } = SEMANTICS[language].library;
    const lookUp = vi.spyOn(calls, "get");
    for (const sibling of SOURCE_LANGUAGES.filter((other) => SEMANTICS[other].library.calls === calls)) {
      for (const { source, input } of programsIn(sibling)) follow(sibling, source, { input });
    }
    const called = new Set(lookUp.mock.results.map(({ value }) => value));
    lookUp.mockRestore();
    const uncalled = [...calls].filter(([name, row]) => !called.has(row) && !UNTESTED.test(name));
    expect(uncalled.map(([name]) => name)).toEqual([]);
  });

  const isMissing = !hasTool(language);
  if (isMissing) console.warn(`${TOOLS[language]} is missing, so ${language} is not compared with it.`);

  test.skipIf(isMissing)(`the programs and their mutants print what ${TOOLS[language]} prints`, () => {
    // What C does after a crash is undefined, so there is nothing to compare.
    const ends =
      language === "c" || language === "cpp"
        ? ["finished"]
        : ["finished", "crash", "input", "unknown-name", "syntax"];
    const mutants = programs.flatMap((program) => mutantsOf(language, program));
    const compared = [...programs, ...mutants]
      .map(followed)
      .filter(({ outcome }) => ends.includes(outcome.kind));
    expect(compared.length).toBeGreaterThan(programs.length + mutants.length / 3);

    for (const [index, real] of runReally(language, compared).entries()) {
      const { name, output, outcome } = compared[index];
      const failed = outcome.kind !== "finished";
      // A compiler finds some faults before anything is printed.
      expect.soft({ output: failed && real.output === "" ? "" : output, failed }, name).toEqual(real);
    }
  });
});

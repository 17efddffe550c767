// What must hold of any verdict on source, on right programs and on seeded slips in them.
import fc from "fast-check";
import { expect, test } from "vitest";
import { detectLanguage } from "../../../dist/src/evaluator/parse/language.js";
import { mask } from "../../../dist/src/evaluator/parse/mask.js";
import { check } from "../../../dist/src/features/check/check.js";
import { Doubt } from "../../../dist/src/features/check/doubt.js";
import { judgeSource } from "../../../dist/src/features/source/judge-source.js";
import { checkTaskOf } from "../../../dist/src/features/source/report.js";
import { hasTool, runReally } from "../../evaluator/toolchains.js";
import { students } from "./students.js";

/** More can be asked for, as in `RUNS=1000 SEED=2`. */
const SETTINGS = { numRuns: Number(process.env.RUNS ?? 40), seed: Number(process.env.SEED ?? 1) };

/** None of them stops a program from compiling. */
const SLIPS = [
  [/(?<=[nk] - 1, (?:\w+, )?)(\w+), (\w+)(?=[,)])/g, "$2, $1"],
  [/([nk]) - 1/g, "$1"],
  [/(?<=[nk] (?:===?|>) )[01]/g, "2"],
  [/(count \+= |made\+\+|\+\+step)/g, (it) => it.replaceAll("+", "-")],
];

const slipsIn = (source) =>
  SLIPS.flatMap(([pattern, change]) =>
    [...source.matchAll(pattern)].map(({ index }) => {
      const one = new RegExp(pattern.source, "y");
      one.lastIndex = index;
      return source.replace(one, change);
    }),
  );

const programsOf = (some) =>
  fc.constantFrom(...some).chain(({ source }) => fc.constantFrom(source, ...slipsIn(source)));

const OWN_NAMES =
  /\b(?:hanoi|hanota|carry|shift|solve|mov|go|count|made|total|source|spare|target|aux|via|disks|n)\b/g;
const OTHER_NAMES = [
  "calls",
  "moves_",
  "power",
  "fib",
  "target_",
  "source_",
  "total_",
  "steps",
  "depth",
  "pegs_",
  "q1",
  "q2",
  "q3",
  "q4",
  "q5",
  "q6",
  "q7",
];

function renamed(source, language, names) {
  const code = mask(source, language);
  const own = [...new Set(code.match(OWN_NAMES))];
  const isInField = (index) => /[{][^{}\n]*$/.test(source.slice(0, index)) && code[index] !== source[index];
  return source.replace(OWN_NAMES, (name, index) =>
    own.includes(name) && source[index - 1] !== "\\" && (code.startsWith(name, index) || isInField(index))
      ? names[own.indexOf(name)]
      : name,
  );
}

const UNUSED = {
  python: (value) => `pegs_unused = ${value}\n# Tower of Hanoi: the total moves, 汉诺塔 step\n`,
  javascript: (value) => `const pegs_unused = ${value};\n// Tower of Hanoi: the total moves\n`,
  c: (value) => `int pegs_unused = ${value};\n/* Tower of Hanoi: the total moves */\n`,
  java: () => "// Tower of Hanoi: the total moves\n",
};

test("renaming, comments and unused variables never change a verdict", async () => {
  const names = fc.shuffledSubarray(OTHER_NAMES, { minLength: OTHER_NAMES.length });
  const property = fc.asyncProperty(
    programsOf(Object.values(students)),
    names,
    fc.integer({ min: 1, max: 5 }),
    async (source, names, value) => {
      const language = detectLanguage(source);
      const changed = (UNUSED[language] ?? UNUSED.c)(value) + renamed(source, language, names);
      const [before, after] = [await judgeSource(source), await judgeSource(changed)];
      expect(
        after.cases.map(({ verdict }) => verdict),
        changed,
      ).toEqual(before.cases.map(({ verdict }) => verdict));
      expect(after.verdict).toBe(before.verdict);
    },
  );
  await fc.assert(property, { ...SETTINGS, endOnFailure: true });
});

const CARRIES = ["optimal", "solved-not-optimal", "wrong-output"];

test.each(["python", "c", "cpp", "java", "javascript"].filter(hasTool))(
  "a %s program and its real output never get opposite verdicts on their moves",
  async (language) => {
    const printing = Object.values(students).filter(
      ({ source, exercise, sizing }) =>
        exercise === "moves" && sizing !== "call" && detectLanguage(source) === language,
    );
    const sources = new Set(
      fc.sample(programsOf(printing), { ...SETTINGS, numRuns: Math.ceil(SETTINGS.numRuns / 4) }),
    );
    const judged = [];
    for (const source of sources) {
      const { reading, cases } = await judgeSource(source);
      const disks = reading?.sizing.written[0] ?? 4;
      const { verdict, run } = cases.find((it) => it.case.disks === disks) ?? {};
      if (verdict && run.outcome.kind === "finished")
        judged.push({
          source,
          input: run.options.input,
          verdict,
          hints: { from: reading.answer.from, to: reading.answer.to, disks },
        });
    }
    let compared = 0;
    for (const [index, { output }] of runReally(language, judged).entries()) {
      const { source, verdict, hints } = judged[index];
      const pasted = await check([output], checkTaskOf(hints)).catch((error) => error);
      if (pasted instanceof Doubt) continue;
      expect(CARRIES.includes(pasted.verdict), source).toBe(CARRIES.includes(verdict));
      compared++;
    }
    expect(compared).toBeGreaterThan(0);
  },
);

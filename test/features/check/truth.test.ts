// Whatever a text is dressed in, its verdict is true or it is a question.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Doubt } from "../../../dist/src/features/check/doubt.js";
import { textbookMoves } from "../../support/brute-force.js";
import { checked, simulate } from "../../support/checking.js";
import { MOVE_FORMATS, STATE_FORMATS } from "./formats.js";
import { FAULTY_PROGRAMS, FOOTERS, HEADERS, RUN_HEADINGS } from "./trimmings.js";

const RUNS = Number(process.env.CHECK_RUNS ?? 150);
const LEAST_ANSWERED = 0.85;

const one = (choices) => fc.constantFrom(...choices);
/** These print a header or a total of their own. */
const DRESSED = ["countFirst", "promptOnFirstLine", "heading", "chinese", "traced"];
const plainFormats = Object.keys(MOVE_FORMATS).filter((name) => !DRESSED.includes(name));

const slipped = (disks) =>
  fc.tuple(fc.nat(2 ** disks - 2), fc.nat(2), fc.integer({ min: 1, max: 2 })).map(([index, from, hop]) => {
    const moves = textbookMoves(disks);
    return moves.with(index, { disk: moves[index].disk, from, to: (from + hop) % 3 });
  });

const listFor = (disks) =>
  fc.oneof(
    { weight: 3, arbitrary: fc.constant(textbookMoves(disks)) },
    fc.constant(textbookMoves(disks, 0, 1)),
    fc.constant(textbookMoves(disks).slice(0, -1)),
    slipped(disks),
    one(Object.values(FAULTY_PROGRAMS)).map((program) => program(disks)),
  );

/** `cases` give a text and the verdicts of its runs. */
async function expectTruth(cases) {
  const wrong = [];
  let asked = 0;
  for (const { text, verdicts } of fc.sample(cases, {
    numRuns: RUNS,
    seed: Number(process.env.CHECK_SEED ?? 11),
  })) {
    const report = await checked(text).catch((error) => error);
    if (report instanceof Doubt) asked++;
    else if (`${report.runs?.map(({ verdict }) => verdict)}` !== `${verdicts}`)
      wrong.push({ text, verdicts, given: report.runs?.map(({ verdict }) => verdict) ?? report });
  }
  expect(wrong).toEqual([]);
  expect(1 - asked / RUNS).toBeGreaterThan(LEAST_ANSWERED);
}

test("one run, under any heading and footer", () =>
  expectTruth(
    fc.integer({ min: 3, max: 5 }).chain((disks) =>
      fc
        .tuple(listFor(disks), one(plainFormats), one(HEADERS), one(FOOTERS))
        .map(([moves, format, header, footer]) => ({
          text: `${header(disks, moves.length)}${MOVE_FORMATS[format](moves, disks)}\n${footer(disks, moves.length)}`,
          verdicts: [simulate(moves, disks)[0]],
        })),
    ),
  ));

test("states, under any heading and footer", () =>
  expectTruth(
    fc
      .tuple(
        fc.integer({ min: 2, max: 4 }),
        fc.nat(1),
        one(Object.values(STATE_FORMATS)),
        one(HEADERS),
        one(FOOTERS),
      )
      .map(([disks, missing, write, header, footer]) => {
        const moves = textbookMoves(disks).slice(0, 2 ** disks - 1 - missing);
        const text = `${header(disks, moves.length)}${write(moves, disks)}\n${footer(disks, moves.length)}`;
        return { text, verdicts: [simulate(moves, disks)[0]] };
      }),
  ));

test("several runs, each with its own verdict", () => {
  const sizes = one([
    [1, 2, 3],
    [2, 3],
    [3, 3],
    [4, 3],
    [3, 4, 5],
    [1, 2, 3, 4],
  ]);
  const program = one([textbookMoves, textbookMoves, ...Object.values(FAULTY_PROGRAMS)]);
  return expectTruth(
    fc
      .tuple(sizes, program, one(plainFormats), one(RUN_HEADINGS), one(FOOTERS))
      .map(([all, run, format, heading, footer]) => ({
        text: all
          .map((disks, index) => {
            const moves = run(disks);
            return `${heading(disks, index)}${MOVE_FORMATS[format](moves, disks)}\n${footer(disks, moves.length)}`;
          })
          .join(""),
        verdicts: all.map((disks) => simulate(run(disks), disks)[0]),
      })),
  );
});

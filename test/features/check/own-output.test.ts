// Whatever solve, route or stats prints, check passes.
import fc from "fast-check";
import { expect, test } from "vitest";
import { listingOf } from "../../../dist/src/features/solve/list/parts.js";
import { statsEmbed } from "../../../dist/src/features/solve/stats/view.js";
import { formatJudgeTable, route, solve } from "../../../dist/src/hanoi/index.js";
import { towersOf } from "../../../dist/src/hanoi/towers.js";
import { plainText } from "../../../dist/src/platform/message/plain-text.js";
import { checked } from "../../support/checking.js";

const SETTINGS = { numRuns: Number(process.env.CHECK_RUNS ?? 100), seed: 3 };

const language = fc.constantFrom("en", "zh-CN");
const style = fc.constantFrom("moves", "towers");
const puzzle = fc
  .tuple(
    fc.constantFrom([3, "classic"], [3, "cyclic"], [3, "adjacent"], [4, "classic"], [8, "classic"]),
    fc.nat(7),
    fc.nat(7),
  )
  .map(([[pegs, variant], from, hop]) => ({
    pegs,
    variant,
    from: from % pegs,
    to: (from + 1 + (hop % (pegs - 1))) % pegs,
  }));

const printed = (solution, ...how) =>
  Array.from(
    listingOf(solution, ...how).chunks(1n, solution.length),
    (chunk) => `${Buffer.from(chunk)}`,
  ).join("");

async function expectPass(text, task, sizes) {
  const { runs } = await checked(text, task);
  expect(runs.map((run) => [run.verdict, run.puzzle.disks])).toEqual(
    sizes.map((disks) => ["optimal", disks]),
  );
}

test("solve", () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 6 }), puzzle, style, language, (disks, task, ...how) =>
      expectPass(printed(solve(disks, task), ...how), task, [disks]),
    ),
    SETTINGS,
  ));

test("route", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: 1, maxLength: 6 }),
      style,
      language,
      (pegs, ...how) => {
        const [start, goal] = [0, 1].map((end) =>
          towersOf(
            Uint8Array.from(pegs, (it) => it[end]),
            3,
          ),
        );
        const text = printed(route(start, goal), ...how);
        return expectPass(text, { disks: pegs.length, ends: { start, goal } }, [pegs.length]);
      },
    ),
    SETTINGS,
  ));

test("stats", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 3 }),
      puzzle,
      fc.option(language),
      (sizes, task, inWords) => {
        const tables = sizes.map((disks) => {
          const solution = solve(disks, task);
          return inWords
            ? plainText([statsEmbed({ ...task, disks }, solution, inWords, String)])
            : formatJudgeTable(solution);
        });
        return expectPass(tables.join("\n"), task, sizes);
      },
    ),
    SETTINGS,
  ));

// Why the recursion works, and how the function is built.
import { pegsOf } from "../../hanoi/calls.js";
import { at, type Puzzle, sparePeg } from "../../hanoi/puzzle.js";
import { solve } from "../../hanoi/solve.js";
import { formatDigits } from "../../platform/language/format.js";
import type { Language } from "../../platform/language/language.js";
import { codeBlock, type Embed, lines } from "../../platform/message/message.js";
import type { Scene } from "../puzzle/picture/scene.js";
import { programListing } from "./listings.js";
import { CODE_NAMES, type Lesson } from "./options.js";
import { explainText } from "./text.js";

export const PAGES = ["idea", "count", "function", "exit", "whole", "turn"] as const;

const UNROLLED_LEVELS = 4;

export interface LessonPage extends Embed {
  readonly title: string;
  readonly scenes?: readonly Scene[];
}

export function movesPages(lesson: Lesson, language: Language): LessonPage[] {
  const t = explainText[language];
  const { disks, code, base } = lesson;
  const { program, parts } = programListing(code, lesson);
  const building = t.buildTitle(CODE_NAMES[code]);
  const pages: Record<(typeof PAGES)[number], LessonPage> = {
    idea: { title: t.whyTitle, description: t.idea(disks, ...pegsOf(lesson)), scenes: threeSteps(lesson) },
    count: {
      title: t.sameTitle,
      description: t.same,
      fields: [
        { name: t.baseTitle, value: at(t.bases, base) },
        {
          name: t.countTitle,
          value: codeBlock(`S(n) = 2·S(n−1) + 1\nS(${base}) = ${base}\n\n${unrolled(lesson, "S", language)}`),
        },
      ],
    },
    function: {
      title: building,
      fields: [
        { name: t.signatureTitle, value: lines(t.signature, codeBlock(parts.signature, code)) },
        { name: t.bodyTitle, value: lines(t.body, codeBlock(parts.body, code)) },
      ],
    },
    exit: {
      title: building,
      fields: [
        { name: t.exitTitle, value: lines(at(t.exits, base), codeBlock(parts.exit, code), t.eitherBase) },
      ],
    },
    whole: { title: t.programTitle, description: codeBlock(program, code) },
    turn: { title: t.turnTitle, description: t.turn },
  };
  return PAGES.map((name) => pages[name]);
}

/** The towers after each step, with what has just travelled outlined. One disk needs only the middle step. */
export function threeSteps(puzzle: Puzzle): Scene[] {
  const { disks, from, to } = puzzle;
  const solution = solve(disks, puzzle);
  const [spare, middle] = [sparePeg(from, to), (solution.length + 1n) / 2n];
  const across = { towers: solution.towersAt(middle), move: { disk: disks, from, to } };
  if (disks === 1) return [across];
  const scenes: Scene[] = [
    {
      towers: solution.towersAt(middle - 1n),
      move: { disk: disks - 1, from, to: spare },
      outlineFrom: 1,
      omitsNames: true,
    },
    { ...across, omitsNames: true },
    {
      towers: solution.towersAt(solution.length),
      move: { disk: disks - 1, from: spare, to },
      outlineFrom: 1,
    },
  ];
  return scenes.map((scene) => ({ ...scene, tallest: 0.4 }));
}

/** The recurrence, opened up level by level down to the base case, which takes `base` moves. */
export function unrolled({ disks: n, base }: Lesson, name: string, language: Language): string {
  const depth = n - base;
  const levels = Array.from({ length: Math.min(depth, UNROLLED_LEVELS) }, (_, index) => index + 1);
  return lines(
    `${name}(${n})`,
    ...levels.map((level) => `= ${2 ** level}·${name}(${n - level}) + ${2 ** level - 1}`),
    depth > UNROLLED_LEVELS + 1 && "= …",
    depth > UNROLLED_LEVELS && `= 2^${depth}·${name}(${base}) + 2^${depth} − 1`,
    `= 2^${n} − 1`,
    `= ${formatDigits(2n ** BigInt(n) - 1n, language)}`,
  );
}

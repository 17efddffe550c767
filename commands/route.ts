import * as z from "zod";
import { GOAL, POSITION, readRouteEnds } from "../src/features/puzzle/position.js";
import { COUNT, FIRST_STEP, STYLE } from "../src/features/puzzle/window.js";
import { pagedList } from "../src/features/solve/list/paged-list.js";
import { solveText } from "../src/features/solve/list/text.js";
import { formatPosition } from "../src/hanoi/notation.js";
import type { Towers } from "../src/hanoi/puzzle.js";
import { route } from "../src/hanoi/route.js";
import { placementOf, sameTowers, towersOf } from "../src/hanoi/towers.js";
import type { Command } from "../src/platform/command/command.js";
import { defineCommand } from "../src/platform/command/command.js";
import { PRIVATE } from "../src/platform/command/destination.js";
import { refusal } from "../src/platform/errors.js";
import type { Input } from "../src/platform/input/input.js";
import { quote } from "../src/platform/language/format.js";
import { pick } from "../src/platform/language/language.js";

const LONGEST_SHOWN = 200;

/** A digit for each disk's peg, smallest disk first. */
const positionField = z.string().regex(/^[012]+$/);

const pack = (towers: Towers): string => placementOf(towers).join("");
const unpack = (digits: string): Towers => towersOf(Uint8Array.from(digits, Number), 3);
const shown = (digits: string): string => quote(formatPosition(unpack(digits)), LONGEST_SHOWN);

export const routeCommand: Command = defineCommand({
  description: pick(solveText, (t) => t.routeDescription),
  options: [POSITION, GOAL, STYLE, FIRST_STEP, COUNT, PRIVATE],
  example: "position:3 | | 2 1 goal:2 1 | | 3",
  givesAnswers: true,
  ...pagedList({
    name: "route",
    subject: z.object({ start: positionField, goal: positionField }),
    read(input: Input<"position" | "goal">) {
      const { start, goal } = readRouteEnds(input);
      if (sameTowers(start, goal)) throw refusal(solveText, (t) => t.alreadyThere);
      return { start: pack(start), goal: pack(goal) };
    },
    solve: ({ start, goal }) => route(unpack(start), unpack(goal)),
    heading: ({ start, goal }, language) => ({
      title: solveText[language].routeTitle,
      description: solveText[language].routeEnds(shown(start), shown(goal)),
    }),
  }),
});

import * as z from "zod";
import { laneFor } from "../src/features/puzzle/lane.js";
import { DISKS, PUZZLE_OPTIONS, readPuzzle } from "../src/features/puzzle/options.js";
import { puzzleSchema } from "../src/features/puzzle/schema.js";
import { FORMAT } from "../src/features/puzzle/window.js";
import { statsText } from "../src/features/solve/stats/text.js";
import { statsMessage } from "../src/features/solve/stats/view.js";
import type { Command } from "../src/platform/command/command.js";
import { defineCommand } from "../src/platform/command/command.js";
import { askedDestination, PRIVATE } from "../src/platform/command/destination.js";
import { pick } from "../src/platform/language/language.js";

const jobSchema = puzzleSchema.extend({ format: z.enum(["table", "judge"]) });

export const statsCommand: Command = defineCommand({
  name: "stats",
  description: pick(statsText, (t) => t.description),
  options: [DISKS, FORMAT, ...PUZZLE_OPTIONS, PRIVATE],
  example: "disks:60",
  givesAnswers: true,

  start(input) {
    const job = { ...readPuzzle(input), format: input.choice(FORMAT) ?? "table" };
    return { kind: "job", job, into: askedDestination(input), lane: laneFor(job) };
  },

  worker: {
    job: jobSchema,
    run: (job, { language }) => statsMessage(job, job.format, language),
  },
});

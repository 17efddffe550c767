import { z } from "zod";
import { deckSuggestions } from "../../src/features/classroom/deck/store.js";
import { deckText } from "../../src/features/classroom/deck/text.js";
import { deckView, templateMessage } from "../../src/features/classroom/deck/view.js";
import { serverOf } from "../../src/features/classroom/server.js";
import { pressShelf, shelfOptions, startShelf } from "../../src/features/classroom/shelf/command.js";
import { runShelfJob, shelfJobSchema } from "../../src/features/classroom/shelf/jobs.js";
import { laneFor } from "../../src/features/puzzle/lane.js";
import { type BotResponse, type Command, defineCommand } from "../../src/platform/command/command.js";
import { pick } from "../../src/platform/language/language.js";

const OPTIONS = shelfOptions(pick(deckText, (t) => t.options));

const jobSchema = z.union([shelfJobSchema, z.object({ kind: z.literal("template") })]);

export const deckCommand: Command = defineCommand({
  name: "deck",
  description: pick(deckText, (t) => t.description),
  options: OPTIONS,
  example: "",
  isForTutors: true,

  lookUp: (_option, request) => deckSuggestions(request.store, serverOf(request)),

  start: (input, request) => startShelf(deckView, OPTIONS, input, request),

  press(press, request): BotResponse<z.output<typeof jobSchema>> {
    if (press.action !== "template") return pressShelf(deckView, press, request);
    return { kind: "job", job: { kind: "template" }, into: "private", lane: laneFor() };
  },

  worker: {
    job: jobSchema,
    run: (job, work) =>
      job.kind === "template" ? templateMessage(work.language) : runShelfJob(deckView, job, work),
  },
});

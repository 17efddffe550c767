import * as z from "zod";
import { deckSuggestions } from "../../src/features/classroom/deck/store.js";
import { deckText } from "../../src/features/classroom/deck/text.js";
import { deckView, templateMessage } from "../../src/features/classroom/deck/view.js";
import { queued, serverOf } from "../../src/features/classroom/request.js";
import { pressShelf, shelfOptions, startShelf } from "../../src/features/classroom/shelf/command.js";
import { runShelfJob, shelfJobSchema } from "../../src/features/classroom/shelf/jobs.js";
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
    return queued({ kind: "template" }, "private");
  },

  worker: {
    job: jobSchema,
    run: (job, work) =>
      job.kind === "template" ? templateMessage(work.language) : runShelfJob(deckView, job, work),
  },
});

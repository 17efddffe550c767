import * as z from "zod";
import { exerciseForm, readExerciseForm, typedSchema } from "../../src/features/classroom/exercises/form.js";
import { EXERCISES } from "../../src/features/classroom/exercises/shelf.js";
import { exercisesText } from "../../src/features/classroom/exercises/text.js";
import { exerciseView } from "../../src/features/classroom/exercises/view.js";
import { queued, SLOW, serverOf } from "../../src/features/classroom/request.js";
import { pressShelf, shelfOptions, startShelf } from "../../src/features/classroom/shelf/command.js";
import { runShelfJob, shelfJobSchema } from "../../src/features/classroom/shelf/jobs.js";
import { ShelfStore } from "../../src/features/classroom/shelf/store.js";
import { readItemState } from "../../src/features/classroom/shelf/view.js";
import { BUILT_IN_NAMES } from "../../src/features/exercise/built-in-names.js";
import { type BotResponse, type Command, defineCommand } from "../../src/platform/command/command.js";
import { pick } from "../../src/platform/language/language.js";

const OPTIONS = shelfOptions(pick(exercisesText, (t) => t.options));

const jobSchema = z.union([
  shelfJobSchema,
  z.object({ kind: z.literal("save"), serverId: z.string(), typed: typedSchema }),
]);

/** It loads the Markdown reader. */
const loadTyped = () => import("../../src/features/classroom/exercises/typed.js");

export const exerciseCommand: Command = defineCommand({
  name: "exercise",
  description: pick(exercisesText, (t) => t.description),
  options: OPTIONS,
  example: "",
  isForTutors: true,

  async lookUp(_option, request) {
    const own = await new ShelfStore(request.store, EXERCISES, serverOf(request)).suggestions();
    return [...own, ...BUILT_IN_NAMES.map((name) => ({ name, value: name }))];
  },

  start: (input, request) => startShelf(exerciseView, OPTIONS, input, request),

  async press(press, request): Promise<BotResponse<z.output<typeof jobSchema>>> {
    const { action, state, fields } = press;
    const { language } = request;
    const serverId = serverOf(request);
    switch (action) {
      case "write":
        return { kind: "form", form: exerciseForm({}, language) };
      case "mend":
        return { kind: "form", form: exerciseForm(typedSchema.parse(JSON.parse(state)), language) };
      case "edit": {
        const { typedFrom } = await loadTyped();
        return {
          kind: "form",
          form: exerciseForm(await typedFrom(readItemState(state).name, serverId, request), language),
        };
      }
      case "save":
        return queued({ kind: action, serverId, typed: readExerciseForm(fields, state) }, "private", SLOW);
      default:
        return pressShelf(exerciseView, press, request);
    }
  },

  worker: {
    job: jobSchema,
    async run(job, work) {
      if (job.kind !== "save") return runShelfJob(exerciseView, job, work);
      return (await loadTyped()).saveTyped(job.serverId, job.typed, work);
    },
    async giveUp(job, { language }) {
      if (job.kind !== "save") return undefined;
      return (await loadTyped()).notSavedMessage(job.typed, exercisesText[language].tooSlow, language);
    },
  },
});

import * as z from "zod";
import { assignmentSchema } from "../../src/features/classroom/assignment/assignment.js";
import { ASSIGN_OPTIONS, readDraft, tasksOf } from "../../src/features/classroom/assignment/options.js";
import { publish } from "../../src/features/classroom/assignment/post.js";
import { createAssignment, requireRoom } from "../../src/features/classroom/assignment/store.js";
import { assignmentText } from "../../src/features/classroom/assignment/text.js";
import { readDeadline } from "../../src/features/classroom/deadline/options.js";
import { saveTimezone } from "../../src/features/classroom/deadline/store.js";
import { timezoneSuggestions } from "../../src/features/classroom/deadline/timezone.js";
import { deckSuggestions } from "../../src/features/classroom/deck/store.js";
import { queued, serverOf } from "../../src/features/classroom/request.js";
import { builtInNamed } from "../../src/features/exercise/built-in-names.js";
import { type Command, defineCommand } from "../../src/platform/command/command.js";
import { pick } from "../../src/platform/language/language.js";

/** It loads the evaluator. */
const loadCopier = () => import("../../src/features/classroom/program/exercise.js");

export const assignCommand: Command = defineCommand({
  name: "assign",
  description: pick(assignmentText, (t) => t.description),
  options: ASSIGN_OPTIONS,
  example: "task:quiz due:3 days",
  isForTutors: true,

  async lookUp(option, request) {
    if (option === "task") return tasksOf(request);
    return option === "deck" ? deckSuggestions(request.store, serverOf(request)) : timezoneSuggestions();
  },

  // All that can be refused is refused here, while the reply can still be private.
  async start(input, request) {
    const { dueAt, timezone } = await readDeadline(input, request);
    const draft = await readDraft(input, request, dueAt);
    await requireRoom(request.store, draft.serverId);
    return queued({ draft, timezone, channelId: request.channelId }, "public", {
      isAlwaysSlow: draft.task === "exercise",
    });
  },

  worker: {
    job: z.object({ draft: assignmentSchema, timezone: z.string().optional(), channelId: z.string() }),
    async run({ draft, timezone, channelId }, work) {
      const { store, language } = work;
      if (timezone) await saveTimezone(store, draft.serverId, timezone);
      const name = draft.task === "exercise" ? draft.exercise : undefined;
      const copy = name ? await (await loadCopier()).copyExercise(store, draft.serverId, name) : undefined;
      await publish(await createAssignment(store, draft, copy), channelId, work);
      if (draft.task === "moves" || (name && builtInNamed(name)))
        await work.tell(assignmentText[language].helpIsOpen);
      return undefined;
    },
  },
});

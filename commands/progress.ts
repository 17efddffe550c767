import { loadProgress, viewerOf, viewerSchema } from "../src/features/member/progress.js";
import { progressText } from "../src/features/member/text.js";
import { progressMessage } from "../src/features/member/view.js";
import { laneFor } from "../src/features/puzzle/lane.js";
import type { Command } from "../src/platform/command/command.js";
import { defineCommand } from "../src/platform/command/command.js";
import { pick } from "../src/platform/language/language.js";

export const progressCommand: Command = defineCommand({
  name: "progress",
  description: pick(progressText, (t) => t.description),
  options: [],
  example: "",
  start: async (_input, request) => ({
    kind: "job",
    job: await viewerOf(request),
    into: "private",
    lane: laneFor(),
  }),
  worker: {
    job: viewerSchema,
    run: async (viewer, { store, language }) =>
      progressMessage(await loadProgress(store, viewer), Date.now(), language),
  },
});

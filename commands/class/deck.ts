import { z } from "zod";
import { DECK_LIMITS, deckName } from "../../src/features/classroom/deck/deck.js";
import { fileText } from "../../src/features/classroom/deck/file-text.js";
import { DECK_FILE, DECK_NAME, DELETE_DECK } from "../../src/features/classroom/deck/options.js";
import { readDeckFile } from "../../src/features/classroom/deck/read.js";
import { deckSuggestions, loadDeck } from "../../src/features/classroom/deck/store.js";
import { deckText } from "../../src/features/classroom/deck/text.js";
import { deckView, ignoredNote, templateMessage } from "../../src/features/classroom/deck/view.js";
import { serverOf } from "../../src/features/classroom/server.js";
import {
  pressShelf,
  queueShelfJob,
  runShelfJob,
  shelfJobSchema,
  shelve,
} from "../../src/features/classroom/shelf/manage.js";
import { versionOf } from "../../src/features/classroom/shelf/shelf.js";
import { laneFor } from "../../src/features/puzzle/lane.js";
import { type BotResponse, type Command, defineCommand } from "../../src/platform/command/command.js";
import { refusal } from "../../src/platform/errors.js";
import { readEncoding } from "../../src/platform/input/encoding.js";
import { ENCODING } from "../../src/platform/input/encoding-option.js";
import { pick } from "../../src/platform/language/language.js";

const jobSchema = z.discriminatedUnion("kind", [
  shelfJobSchema,
  z.object({ kind: z.literal("template") }),
  z.object({
    kind: z.literal("upload"),
    serverId: z.string(),
    name: z.string(),
    file: z.object({ url: z.string(), size: z.number() }),
    encoding: z.string().optional(),
  }),
]);

type DeckJob = z.output<typeof jobSchema>;

export const deckCommand: Command = defineCommand({
  name: "deck",
  description: pick(deckText, (t) => t.description),
  options: [DECK_FILE, DECK_NAME, DELETE_DECK, ENCODING],
  example: "",
  isForTutors: true,

  lookUp: (_option, request) => deckSuggestions(request.store, serverOf(request)),

  async start(input, request): Promise<BotResponse<DeckJob>> {
    const serverId = serverOf(request);
    const file = input.file(DECK_FILE);
    const isDeleting = input.flag(DELETE_DECK);
    const name = deckName(input.text(DECK_NAME), file?.name);
    if (file && isDeleting) throw refusal(deckText, (t) => t.fileAndDelete);
    if (file && file.size > DECK_LIMITS.fileBytes)
      throw refusal(fileText, (t) => t.tooBig(DECK_LIMITS.fileBytes / 2 ** 20));
    if (!name && (file || isDeleting)) throw refusal(deckText, (t) => t.needsName);
    if (!name) return queueShelfJob(deckView, { kind: "list", serverId, name });
    if (file) {
      const job = { kind: "upload", serverId, name, file, encoding: readEncoding(input) } as const;
      return { kind: "job", job, into: "private", lane: laneFor({ bytesToRead: file.size }) };
    }
    const deck = await loadDeck(request.store, serverId, name);
    return queueShelfJob(deckView, {
      kind: isDeleting ? "delete" : "show",
      serverId,
      name: deck.name,
      version: versionOf(deck),
    });
  },

  press(press, request): BotResponse<DeckJob> {
    if (press.action !== "template") return pressShelf(deckView, press, serverOf(request));
    return { kind: "job", job: { kind: "template" }, into: "private", lane: laneFor() };
  },

  worker: {
    job: jobSchema,
    async run(job, work) {
      if (job.kind === "template") return templateMessage(work.language);
      if (job.kind !== "upload") return runShelfJob(deckView, job, work);
      const { serverId, name, file, encoding } = job;
      const bytes = Buffer.concat(await work.download(file, DECK_LIMITS.fileBytes));
      const { questions, ignoredHeadings } = readDeckFile(bytes, encoding);
      const note = ignoredNote(ignoredHeadings, work.language);
      return shelve(deckView, { serverId, draft: { name, questions }, note }, work);
    },
  },
});

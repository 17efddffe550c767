import * as z from "zod";
import { type Asked, askedOf, askedSchema, taskOf } from "../src/features/check/asked.js";
import { check } from "../src/features/check/check.js";
import { Doubt } from "../src/features/check/doubt.js";
import { MOVES, readTask, TASK_OPTIONS } from "../src/features/check/options.js";
import { keepPaste, pasteGone, readPaste } from "../src/features/check/paste-store.js";
import {
  FILE,
  MAX_FILE_BYTES,
  pasteForm,
  readSent,
  type Sent,
  sentIn,
  sentSchema,
  whichSent,
} from "../src/features/check/sent.js";
import { checkText } from "../src/features/check/text.js";
import { checkMessage, hasButtons, questionMessage } from "../src/features/check/view/message.js";
import { laneFor } from "../src/features/puzzle/lane.js";
import { hasLostLineBreaks } from "../src/features/source/detect.js";
import { EXERCISE, LANGUAGE, requireBuiltIn } from "../src/features/source/options.js";
import { triage } from "../src/features/source/triage.js";
import type { BotRequest, BotResponse, Command, Work } from "../src/platform/command/command.js";
import { defineCommand } from "../src/platform/command/command.js";
import { askedDestination, PRIVATE } from "../src/platform/command/destination.js";
import { decodePieces, readEncoding } from "../src/platform/input/encoding.js";
import { ENCODING } from "../src/platform/input/encoding-option.js";
import { Input } from "../src/platform/input/input.js";
import { pick } from "../src/platform/language/language.js";
import type { Message } from "../src/platform/message/message.js";
import { unknownControl, unpackState } from "../src/platform/message/state.js";

const jobSchema = askedSchema.extend({ output: sentSchema, memberId: z.string().default("unknown") });

type Job = z.output<typeof jobSchema>;

export const checkCommand: Command = defineCommand({
  name: "check",
  description: pick(checkText, (t) => t.description),
  options: [FILE, MOVES, EXERCISE, ...TASK_OPTIONS, LANGUAGE, ENCODING, PRIVATE],
  example: "moves:A->C A->C B->C A->C B->C B->C A->C",
  givesAnswers: true,

  start(input, request) {
    const exercise = input.text(EXERCISE);
    const asked = {
      ...askedOf(readTask(input)),
      language: input.choice(LANGUAGE),
      exercise: exercise === undefined ? undefined : requireBuiltIn(exercise),
      encoding: readEncoding(input),
      into: askedDestination(input, true),
    };
    const isFlattened = hasLostLineBreaks(input.text(MOVES) ?? "");
    if (input.has(FILE) || (input.has(MOVES) && !isFlattened))
      return queued(asked, readSent(input, "option"), request);
    const why = isFlattened ? checkText[request.language].form.lostLineBreaks : undefined;
    return { kind: "form", form: pasteForm(asked, request.language, why) };
  },

  onMessage: {
    name: pick(checkText, (t) => t.onMessage),
    start: (message, request) =>
      queued({ ...askedOf(readTask(new Input({}))), into: "private" }, sentIn(message), request),
  },

  async press({ action, state, fields }, request) {
    const asked = unpackState(askedSchema, state);
    if (action === "output") {
      const choice = await whichSent(fields, asked, request);
      return choice
        ? { kind: "private-reply", message: choice }
        : queued(asked, readSent(fields, "form"), request);
    }
    if (action !== "again") throw unknownControl();
    const kept = await readPaste(request.store, request.member.id, asked.paste ?? "");
    if (kept === undefined) throw pasteGone();
    return queued({ ...asked, into: "same" }, sentSchema.parse(JSON.parse(kept)), request);
  },

  worker: {
    job: jobSchema,
    async run(job, work) {
      try {
        return await verdictOn(job, work);
      } catch (error) {
        if (!(error instanceof Doubt) || error.answers.length === 0) throw error;
        return questionMessage(error, await withPaste(job, work), work.language);
      }
    },
  },
});

async function verdictOn(job: Job, work: Work): Promise<Message> {
  const { output, memberId, ...asked } = job;
  const { download, language, store } = work;
  const file = typeof output === "string" ? undefined : output;
  const bytes = file && (await download(file, MAX_FILE_BYTES));
  const text = bytes ? decodePieces(bytes, asked.encoding) : [`${output}`];
  const hints = { language: asked.language, fileName: file?.name, hasExercise: Boolean(asked.exercise) };
  const sent = await triage(text, taskOf(asked), hints);
  if (sent.kind === "output") {
    const lacksEncoding = file !== undefined && !asked.encoding;
    const report = await check(sent.pieces, { ...taskOf(asked), lacksEncoding });
    return checkMessage(report, hasButtons(report) ? await withPaste(job, work) : asked, language);
  }
  const { answerSource } = await import("../src/features/source/answer.js");
  const program = {
    ...sent.task,
    source: sent.text,
    exercise: asked.exercise === undefined ? undefined : requireBuiltIn(asked.exercise),
    file: bytes && {
      name: file.name,
      encoding: asked.encoding,
      base64: Buffer.concat(bytes).toString("base64"),
    },
  };
  return answerSource(program, { store, memberId, language });
}

/** Keeps what was sent, for a button that will need it again. */
async function withPaste({ output, memberId, ...asked }: Job, { store }: Work): Promise<Asked> {
  return { ...asked, paste: await keepPaste(store, memberId, JSON.stringify(output)) };
}

/** Even a short text can name 10,000 disks or hold a program, so its length says nothing of its cost. */
function queued(asked: Asked, output: Sent, { member }: BotRequest): BotResponse<Job> {
  const job = { ...asked, output, memberId: member.id };
  return { kind: "job", job, into: asked.into, lane: laneFor({ isAlwaysSlow: true }) };
}

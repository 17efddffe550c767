import * as z from "zod";
import { answerQuestion, lookBack, openQuestion } from "../../src/features/classroom/paper/store.js";
import {
  answeredMessage,
  paperStateSchema,
  questionMessage,
  solutionMessage,
} from "../../src/features/classroom/paper/view.js";
import { knownJob, queued } from "../../src/features/classroom/request.js";
import { loadHomework } from "../../src/features/classroom/student/store.js";
import { actOf, actSchema } from "../../src/features/classroom/student/student.js";
import { resultMessage } from "../../src/features/classroom/student/view.js";
import { answerForm, replyOf } from "../../src/features/questions/answering.js";
import type { BotResponse } from "../../src/platform/command/command.js";
import { defineHandler, type Handler } from "../../src/platform/command/command.js";
import { unpackState } from "../../src/platform/message/state.js";

const jobSchema = z.discriminatedUnion("kind", [
  actSchema.extend({ kind: z.literal(["open", "next", "result", "solution"]), index: z.number() }),
  actSchema.extend({
    kind: z.literal("answer"),
    index: z.number(),
    reply: z.union([z.number(), z.string()]),
  }),
]);

type PaperJob = z.output<typeof jobSchema>;

/** A student's buttons in a self-paced quiz. */
export const paperHandler: Handler = defineHandler({
  name: "paper",

  press(press, request): BotResponse<PaperJob> {
    const { id, index } = unpackState(paperStateSchema, press.state);
    if (press.action === "type") return answerForm("paper", press, request.language);
    const place = { ...actOf(request, id), index };
    const reply = replyOf(press);
    if (reply !== undefined)
      return { ...queued({ ...place, kind: "answer", reply }, "same"), outlivesReply: true };
    // Only `open` is on a public message.
    return queued(
      knownJob(jobSchema, { ...place, kind: press.action }),
      press.action === "open" ? "private" : "same",
    );
  },

  worker: {
    job: jobSchema,
    async run(job, { store, language }) {
      if (job.kind === "answer")
        return answeredMessage(await answerQuestion(store, job, job.index, job.reply), job.at, language);
      if (job.kind === "solution") return solutionMessage(await lookBack(store, job, job.index), language);
      const place = job.kind === "result" ? undefined : await openQuestion(store, job);
      return place
        ? questionMessage(place, language)
        : resultMessage(await loadHomework(store, job), job.at, language);
    },
  },
});

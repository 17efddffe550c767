import * as z from "zod";
import { isQuiz } from "../../src/features/classroom/assignment/assignment.js";
import { assignmentText } from "../../src/features/classroom/assignment/text.js";
import {
  hintMessage,
  programResult,
  resultStateSchema,
} from "../../src/features/classroom/program/result.js";
import { knownJob, queued } from "../../src/features/classroom/request.js";
import { loadHomework, loadStudent, saveStudentNumber } from "../../src/features/classroom/student/store.js";
import { actOf, actSchema, readStudentNumber } from "../../src/features/classroom/student/student.js";
import { studentText } from "../../src/features/classroom/student/text.js";
import { resultMessage } from "../../src/features/classroom/student/view.js";
import type { BotResponse } from "../../src/platform/command/command.js";
import { defineHandler, type Handler } from "../../src/platform/command/command.js";
import type { TextOption } from "../../src/platform/input/option.js";
import { quote } from "../../src/platform/language/format.js";
import { pick } from "../../src/platform/language/language.js";
import { unpackState } from "../../src/platform/message/state.js";

const NUMBER: TextOption<"number"> = {
  type: "text",
  name: "number",
  description: pick(studentText, (t) => t.numberField),
  maxLength: 40,
};

const jobSchema = actSchema.extend({
  kind: z.enum(["result", "save", "fix", "model", "hints"]),
  number: z.string().optional(),
  handInId: z.string().optional(),
  hint: z.number().optional(),
});

type StudentJob = z.output<typeof jobSchema>;

/** The buttons that every assignment has: a student's own result, and their student number. */
export const studentHandler: Handler = defineHandler({
  name: "student",

  async press({ action, state, fields }, request): Promise<BotResponse<StudentJob>> {
    const { language } = request;
    const { id, handInId, hint } = unpackState(resultStateSchema, state);
    const act = actOf(request, id);
    if (action === "other") return queued({ ...act, kind: "result", handInId }, "same");
    if (action !== "number") {
      const number = readStudentNumber(fields.text(NUMBER));
      const job = knownJob(jobSchema, { ...act, kind: action, handInId, hint, number });
      return queued(job, "private", { isAlwaysSlow: action === "fix" || action === "model" });
    }
    const field = {
      name: NUMBER.name,
      label: NUMBER.description[language],
      kind: "line",
      value: (await loadStudent(request.store, act.serverId, act.member.id))?.number,
      optional: true,
    } as const;
    const [title, control] = [
      assignmentText[language].studentNumber,
      { command: "student", action: "save", state },
    ];
    return { kind: "form", form: { title, control, fields: [field] } };
  },

  worker: {
    job: jobSchema,
    async run({ kind, number, handInId = "", hint = 0, ...act }, work) {
      const { store, language } = work;
      if (kind === "result") {
        const homework = await loadHomework(store, act);
        return isQuiz(homework.assignment)
          ? resultMessage(homework, act.at, language)
          : programResult(homework, handInId, act.at, work);
      }
      if (kind === "hints") return hintMessage(await loadHomework(store, act), hint, work);
      if (kind !== "save") {
        const { fixMessage, modelMessage } = await import(
          "../../src/features/classroom/program/after-deadline.js"
        );
        return kind === "fix" ? fixMessage(act, handInId, work) : modelMessage(act, work);
      }
      await saveStudentNumber(store, act, number);
      const t = studentText[language];
      return { content: number === undefined ? t.numberRemoved : t.numberSaved(quote(number)) };
    },
  },
});

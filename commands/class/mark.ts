import { z } from "zod";
import { quoteTitle } from "../../src/features/classroom/assignment/assignment.js";
import { manageText } from "../../src/features/classroom/assignment/manage-text.js";
import { nameOf } from "../../src/features/classroom/assignment/manage-view.js";
import { ASSIGNMENT } from "../../src/features/classroom/assignment/options.js";
import { assignmentSuggestions, findAssignment } from "../../src/features/classroom/assignment/store.js";
import { serverOf } from "../../src/features/classroom/server.js";
import { FULL_MARKS } from "../../src/features/classroom/student/entry.js";
import { loadStudent, saveMark } from "../../src/features/classroom/student/store.js";
import { actOf, actSchema } from "../../src/features/classroom/student/student.js";
import { standing } from "../../src/features/classroom/student/view.js";
import { laneFor } from "../../src/features/puzzle/lane.js";
import { type Command, defineCommand } from "../../src/platform/command/command.js";
import { refusal } from "../../src/platform/errors.js";
import { missing } from "../../src/platform/input/input.js";
import type { IntegerOption, UserOption } from "../../src/platform/input/option.js";
import { pick } from "../../src/platform/language/language.js";
import { buttonMaker } from "../../src/platform/message/message.js";
import { packState, unknownControl, unpackState } from "../../src/platform/message/state.js";
import { deliveryText } from "../../src/platform/message/text.js";

const STUDENT: UserOption<"student"> = {
  type: "user",
  name: "student",
  description: pick(manageText, (t) => t.mark.student),
  required: true,
};

const SCORE: IntegerOption<"score"> = {
  type: "integer",
  name: "score",
  description: pick(manageText, (t) => t.mark.score),
  required: true,
  min: 0,
  max: FULL_MARKS,
};

const markedSchema = z.object({ id: z.string(), memberId: z.string() });

export const markCommand: Command = defineCommand({
  name: "mark",
  description: pick(manageText, (t) => t.mark.description),
  options: [{ ...ASSIGNMENT, required: true }, STUDENT, SCORE],
  example: "assignment:Week 1 student:@Ada score:85",
  isForTutors: true,

  lookUp: (_option, request) => assignmentSuggestions(request.store, serverOf(request)),

  async start(input, request) {
    const student = input.user(STUDENT) ?? missing(STUDENT);
    const score = input.integer(SCORE);
    const { id } = await findAssignment(
      request.store,
      serverOf(request),
      input.text(ASSIGNMENT) ?? missing(ASSIGNMENT),
    );
    return { kind: "job", job: { ...actOf(request, id, student), score }, into: "private", lane: laneFor() };
  },

  async press({ action, state }, request) {
    if (action !== "remove") throw unknownControl();
    const { id, memberId } = unpackState(markedSchema, state);
    const student = await loadStudent(request.store, serverOf(request), memberId);
    if (!student) throw refusal(deliveryText, (t) => t.expired);
    return {
      kind: "job",
      job: actOf(request, id, { ...student, id: memberId }),
      into: "same",
      lane: laneFor(),
    };
  },

  worker: {
    job: actSchema.extend({ score: z.number().optional() }),
    async run({ score, ...act }, { store, language }) {
      const t = manageText[language].mark;
      const homework = await saveMark(store, act, score === undefined ? undefined : { score });
      const state = packState(markedSchema, { id: act.id, memberId: act.member.id });
      return {
        content: t.standing(
          nameOf(act.member),
          quoteTitle(homework.assignment.title),
          standing(homework, act.at, language),
        ),
        rows: homework.entry.mark ? [[buttonMaker({ command: "mark", state })("remove", t.remove)]] : [],
      };
    },
  },
});

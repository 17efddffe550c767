import * as z from "zod";
import { loadGradebook } from "../../src/features/classroom/grades/gradebook.js";
import { QUIZZES_A_PAGE, quizzesMessage } from "../../src/features/classroom/grades/quizzes-view.js";
import { gradesText } from "../../src/features/classroom/grades/text.js";
import { gradesMessage } from "../../src/features/classroom/grades/view.js";
import { queued, SLOW, serverOf } from "../../src/features/classroom/request.js";
import { listQuizzes } from "../../src/features/quiz/store/archive.js";
import { type Command, defineCommand } from "../../src/platform/command/command.js";
import { pick } from "../../src/platform/language/language.js";
import { indexField } from "../../src/platform/message/fields.js";
import { unknownControl, unpackState } from "../../src/platform/message/state.js";

const pageSchema = z.object({ page: indexField.default(0) });

export const gradesCommand: Command = defineCommand({
  name: "grades",
  description: pick(gradesText, (t) => t.description),
  options: [],
  example: "",
  isForTutors: true,

  start: (_input, request) => ({
    ...queued({ serverId: serverOf(request) }, "private", SLOW),
    makesRoom: true,
  }),

  press({ action, state }, request) {
    if (action !== "quizzes") throw unknownControl();
    return queued({ serverId: serverOf(request), quizPage: unpackState(pageSchema, state).page }, "private");
  },

  worker: {
    job: z.object({ serverId: z.string(), quizPage: z.number().optional() }),
    async run({ serverId, quizPage }, { store, language }) {
      if (quizPage === undefined)
        return gradesMessage(await loadGradebook(store, serverId, Date.now()), language);
      const quizzes = await listQuizzes(store, serverId, (quizPage + 1) * QUIZZES_A_PAGE + 1);
      return quizzesMessage(quizzes, quizPage, language);
    },
  },
});

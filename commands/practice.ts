// The exercises' files and the evaluator are loaded only when someone practises.
import type * as z from "zod";
import { BUILT_IN_NAMES } from "../src/features/exercise/built-in-names.js";
import {
  type PracticeJob,
  practiceJobSchema,
  rungPlaceSchema,
  SCREENS,
} from "../src/features/practice/place.js";
import { loadAttempt } from "../src/features/practice/store.js";
import { practiceText } from "../src/features/practice/text.js";
import { laneFor } from "../src/features/puzzle/lane.js";
import { rungAfter } from "../src/features/puzzle/lessons.js";
import { requireBuiltIn } from "../src/features/source/options.js";
import {
  type BotResponse,
  type Command,
  type Destination,
  defineCommand,
} from "../src/platform/command/command.js";
import type { TextOption } from "../src/platform/input/option.js";
import { pick } from "../src/platform/language/language.js";
import { unknownControl, unpackState } from "../src/platform/message/state.js";

const RUNG: TextOption<"exercise"> = {
  type: "text",
  name: "exercise",
  description: pick(practiceText, (t) => t.option),
  maxLength: 100,
  suggest: "stored",
};

export const practiceCommand: Command = defineCommand({
  name: "practice",
  description: pick(practiceText, (t) => t.description),
  options: [RUNG],
  example: "",
  givesAnswers: true,

  start(input, { member }) {
    const typed = input.text(RUNG);
    const rung = typed === undefined ? undefined : requireBuiltIn(typed);
    return queued({ screen: "rung", rung, memberId: member.id }, "private");
  },

  async lookUp(_option, { language }) {
    const { titleOf } = await import("../src/features/practice/ladder.js");
    return BUILT_IN_NAMES.map((rung) => ({ name: `${titleOf(rung, language)} (${rung})`, value: rung }));
  },

  async press({ action, state, fields }, { store, member: { id: memberId }, language }) {
    if (action === "open")
      return queued({ screen: "rung", rung: requireBuiltIn(rungAfter(state)), memberId }, "private");
    const place = unpackState(rungPlaceSchema, state);
    const screen = SCREENS.find((it) => it === action);
    if (screen) return queued({ ...place, screen, memberId }, "same");

    if (!place.code || !["write", "restart", "send"].includes(action)) throw unknownControl();
    const slot = { memberId, rung: place.rung, code: place.code };
    const { attemptForm, keepAttempt } = await import("../src/features/practice/form.js");
    if (action === "send") {
      const code = await keepAttempt(store, slot, fields);
      return queued({ ...place, code, screen: "verdict", memberId }, "same");
    }
    const attempt = action === "write" ? await loadAttempt(store, slot) : undefined;
    return { kind: "form", form: attemptForm(slot, place.hints, attempt, language) };
  },

  worker: {
    job: practiceJobSchema,
    async run(job, work) {
      const { answerPractice } = await import("../src/features/practice/answer.js");
      return answerPractice(job, work);
    },
  },
});

/** Even a statement runs a program: its sample comes from the model. */
function queued(job: z.input<typeof practiceJobSchema>, into: Destination): BotResponse<PracticeJob> {
  return { kind: "job", job: practiceJobSchema.parse(job), into, lane: laneFor({ isAlwaysSlow: true }) };
}

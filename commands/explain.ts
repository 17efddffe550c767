import { LESSON_DISKS, LESSON_OPTIONS, readLesson } from "../src/features/explain/options.js";
import {
  afterPress,
  explainJobSchema,
  laneOf,
  packStack,
  stateSchema,
} from "../src/features/explain/state.js";
import { explainText } from "../src/features/explain/text.js";
import { explainMessage } from "../src/features/explain/view.js";
import { asksForStep, stepForm } from "../src/features/puzzle/navigation.js";
import { type Command, defineCommand } from "../src/platform/command/command.js";
import { askedDestination, PRIVATE, pressedDestination } from "../src/platform/command/destination.js";
import { Input } from "../src/platform/input/input.js";
import { pick } from "../src/platform/language/language.js";
import { unpackState } from "../src/platform/message/state.js";

export const explainCommand: Command = defineCommand({
  name: "explain",
  description: pick(explainText, (t) => t.description),
  options: [LESSON_DISKS, ...LESSON_OPTIONS, PRIVATE],
  example: "disks:4",
  givesAnswers: true,

  start(input) {
    const { lesson, stack } = readLesson(input);
    const job = stateSchema.parse({ ...lesson, stack: stack && packStack(stack) });
    return { kind: "job", job, into: askedDestination(input), lane: laneOf(job) };
  },

  press(press, { language }) {
    if (asksForStep(press)) return stepForm("explain", press, language);
    if (press.action === "open") {
      const job = stateSchema.parse(readLesson(new Input({ topic: press.state })).lesson);
      return { kind: "job", job, into: "private", lane: laneOf(job) };
    }
    const job = afterPress(unpackState(stateSchema, press.state), press);
    return { kind: "job", job, into: pressedDestination(press), lane: laneOf(job) };
  },

  worker: { job: explainJobSchema, run: (job, { language }) => explainMessage(job, language) },
});

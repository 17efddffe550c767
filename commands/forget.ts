import * as z from "zod";
import { forgetMember } from "../src/features/member/forget.js";
import { forgetText } from "../src/features/member/text.js";
import { laneFor } from "../src/features/puzzle/lane.js";
import { withHostedQuizzesEnded } from "../src/features/quiz/conduct.js";
import type { Command } from "../src/platform/command/command.js";
import { defineCommand } from "../src/platform/command/command.js";
import { confirmation, requireConfirmed } from "../src/platform/command/confirmation.js";
import { pick } from "../src/platform/language/language.js";

export const forgetCommand: Command = defineCommand({
  name: "forget",
  description: pick(forgetText, (t) => t.description),
  options: [],
  example: "",

  start: (_input, { language }) =>
    confirmation("forget", forgetText[language].confirm, forgetText[language].button),

  press(press, { member, receivedAt }) {
    requireConfirmed(press);
    const job = { memberId: member.id, at: receivedAt };
    return { kind: "job", job, into: "same", lane: laneFor(), makesRoom: true };
  },

  worker: {
    job: z.object({ memberId: z.string(), at: z.number().optional() }),
    async run({ memberId, at }, work) {
      await withHostedQuizzesEnded(memberId, work, () => forgetMember(work.store, memberId, at));
      return { content: forgetText[work.language].done };
    },
  },
});

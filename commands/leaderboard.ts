import * as z from "zod";
import { laneFor } from "../src/features/puzzle/lane.js";
import { loadBoards, resetBoards } from "../src/features/scores/board-store.js";
import { leaderboardText } from "../src/features/scores/text.js";
import { leaderboardMessage } from "../src/features/scores/view.js";
import type { BotRequest, Command } from "../src/platform/command/command.js";
import { defineCommand } from "../src/platform/command/command.js";
import { confirmation, requireConfirmed } from "../src/platform/command/confirmation.js";
import { askedDestination, PRIVATE } from "../src/platform/command/destination.js";
import { tutorsOnly } from "../src/platform/command/tutors-only.js";
import { refusal } from "../src/platform/errors.js";
import type { FlagOption } from "../src/platform/input/option.js";
import { pick } from "../src/platform/language/language.js";

const RESET: FlagOption<"reset"> = {
  type: "flag",
  name: "reset",
  description: pick(leaderboardText, (t) => t.resetOption),
};

const jobSchema = z.object({ serverId: z.string(), memberId: z.string(), reset: z.boolean() });

type LeaderboardJob = z.output<typeof jobSchema>;

export const leaderboardCommand: Command = defineCommand({
  name: "leaderboard",
  description: pick(leaderboardText, (t) => t.description),
  options: [PRIVATE, RESET],
  example: "",

  async start(input, request) {
    const job = await jobFor(request, input.flag(RESET));
    const t = leaderboardText[request.language];
    return job.reset
      ? confirmation("leaderboard", t.confirm, t.reset)
      : { kind: "job", job, into: askedDestination(input), lane: laneFor() };
  },

  async press(press, request) {
    requireConfirmed(press);
    return { kind: "job", job: await jobFor(request, true), into: "same", lane: laneFor() };
  },

  worker: {
    job: jobSchema,
    async run({ serverId, memberId, reset }, { store, language }) {
      if (!reset) return leaderboardMessage(await loadBoards(store, serverId, memberId), language);
      await resetBoards(store, serverId);
      return { content: leaderboardText[language].wasReset };
    },
  },
});

async function jobFor({ serverId, member, access }: BotRequest, reset: boolean): Promise<LeaderboardJob> {
  if (!serverId) throw refusal(leaderboardText, (t) => t.serversOnly);
  if (reset && !(await access.isTutor())) throw tutorsOnly();
  return { serverId, memberId: member.id, reset };
}

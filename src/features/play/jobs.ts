import * as z from "zod";
import type { BotRequest, BotResponse, Destination } from "../../platform/command/command.js";
import { indexField } from "../../platform/message/fields.js";
import { laneFor } from "../puzzle/lane.js";
import { type Board, boardSchema, gameSetupSchema } from "./game.js";
import { pressSchema } from "./turn.js";

/** A button holds the board too, so that the bot can offer a game like it without asking Redis. */
export const viewSchema = boardSchema.extend({
  together: boardSchema.shape.scramble,
  id: z.string(),
  revision: indexField,
});

export const jobSchema = z.union([z.object({ setup: gameSetupSchema, resumes: z.boolean() }), pressSchema]);

export type PlayJob = z.output<typeof jobSchema>;

/** A new game, unless it `resumes` and there is an unfinished one. */
export interface Wish extends Board {
  readonly together: boolean;
  readonly resumes?: boolean;
}

export function opening(wish: Wish, into: Destination, request: BotRequest): BotResponse<PlayJob> {
  const { together, resumes = false } = wish;
  const { id, member, serverId, language } = request;
  const setup = { ...boardSchema.parse(wish), id, ownerId: member.id, serverId, language, together };
  return { kind: "job", job: { setup, resumes }, into, lane: laneFor() };
}

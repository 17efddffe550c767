import * as z from "zod";
import type { BotRequest } from "../../platform/command/command.js";
import type { Store } from "../../platform/store/store.js";
import { loadAssignments } from "../classroom/assignment/store.js";
import { NO_WORK } from "../classroom/student/entry.js";
import type { Homework } from "../classroom/student/store.js";
import { loadAllHomework } from "../classroom/student/store.js";
import type { BuiltInName } from "../exercise/built-in-names.js";
import type { BestGame } from "../play/game.js";
import { loadBestGames } from "../play/store.js";
import { loadClimb } from "../practice/store.js";
import type { Accuracy } from "../scores/attempt-store.js";
import { loadAccuracy, loadCards } from "../scores/attempt-store.js";
import type { Card } from "../scores/cards.js";

export interface Progress {
  readonly homework: readonly Homework[];
  readonly passed: readonly BuiltInName[];
  readonly accuracy: readonly Accuracy[];
  readonly cards: readonly Card[];
  readonly bestGames: readonly BestGame[];
}

export const viewerSchema = z.object({
  memberId: z.string(),
  serverId: z.string().optional(),
  /** The ids of the assignments that are posted where they can see them. */
  inSight: z.array(z.string()).default([]),
});

type Viewer = z.output<typeof viewerSchema>;

/** Only the bot knows the server's channels. */
export async function viewerOf({ store, serverId, member, access }: BotRequest): Promise<Viewer> {
  const assignments = serverId ? await loadAssignments(store, serverId) : [];
  const inSight = assignments.filter(({ post }) => post && access.canSee(post.channelId)).map(({ id }) => id);
  return { memberId: member.id, serverId, inSight };
}

export async function loadProgress(store: Store, { memberId, serverId, inSight }: Viewer): Promise<Progress> {
  const [all, { passed }, accuracy, cards, bestGames] = await Promise.all([
    loadAllHomework(store, memberId, serverId),
    loadClimb(store, memberId),
    loadAccuracy(store, memberId),
    loadCards(store, memberId),
    loadBestGames(store, memberId),
  ]);
  const homework = all.filter(
    ({ assignment, entry }) => entry !== NO_WORK || inSight.includes(assignment.id),
  );
  return { homework, passed, accuracy, cards, bestGames };
}

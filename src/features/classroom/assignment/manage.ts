// The worker's side of a tutor's orders about assignments. Each is safe to repeat.
import * as z from "zod";
import type { Work } from "../../../platform/command/command.js";
import { inRows, lines, type Message } from "../../../platform/message/message.js";
import { saveTimezone } from "../deadline/store.js";
import { deleteAssignment } from "../forget-store.js";
import { type AssignmentTally, tallyOf } from "../grades/tally.js";
import { archiveMessage } from "../program/archive.js";
import { resultOf } from "../student/entry.js";
import { loadEntries, loadStudents } from "../student/store.js";
import { type Assignment, addressSchema, closed, hasRevealedAt, withDeadline } from "./assignment.js";
import { manageText } from "./manage-text.js";
import { deleteQuestion, listMessage, manageMessage, PAGE_LENGTH } from "./manage-view.js";
import { publish, redraw, retire } from "./post.js";
import { changeAssignment, correctAssignment, loadAssignment, loadAssignments } from "./store.js";

/** `at` is when the tutor gave it. */
const timedSchema = addressSchema.extend({ at: z.number() });

export const orderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("list"), serverId: z.string(), page: z.number() }),
  addressSchema.extend({ kind: z.literal(["show", "ask", "delete", "clear", "release", "withhold"]) }),
  addressSchema.extend({ kind: z.literal("programs"), from: z.string() }),
  addressSchema.extend({
    kind: z.literal("repost"),
    channelId: z.string(),
    isInThread: z.boolean().optional(),
  }),
  timedSchema.extend({ kind: z.literal("correct"), title: z.string(), statement: z.string().optional() }),
  timedSchema.extend({ kind: z.literal("close") }),
  timedSchema.extend({ kind: z.literal("extend"), dueAt: z.number(), timezone: z.string().optional() }),
]);

export type TutorOrder = z.output<typeof orderSchema>;

export async function carryOut(order: TutorOrder, work: Work): Promise<Message | undefined> {
  const { store, language } = work;
  const t = manageText[language];
  switch (order.kind) {
    case "list":
      return listPage(order.serverId, order.page, work);
    case "show":
      return overview(await loadAssignment(store, order), work);
    case "close":
      return announce(await changeAssignment(store, order, (it) => closed(it, order.at)), t.closed, work);
    case "extend": {
      const wasRevealed = hasRevealedAt(await loadAssignment(store, order), order.at);
      const extended = await changeAssignment(store, order, (it) => withDeadline(it, order.dueAt, order.at));
      if (order.timezone) await saveTimezone(store, order.serverId, order.timezone);
      return announce(extended, lines(t.extended, wasRevealed && t.answersSeen), work);
    }
    case "correct":
      return announce(await correctAssignment(store, order, order), t.edited, work);
    case "release":
    case "withhold": {
      const isReleased = order.kind === "release";
      const changed = await changeAssignment(store, order, (it) => ({ ...it, isReleased }));
      return { ...(await overview(changed, work)), content: isReleased ? t.released : t.withheld };
    }
    case "repost": {
      const { channelId, isInThread } = order;
      return publish(await changeAssignment(store, order, (it) => ({ ...it, isInThread })), channelId, work);
    }
    case "programs":
      return archiveMessage(store, await loadAssignment(store, order), BigInt(order.from), language);
    case "ask": {
      const tally = await loadTally(await loadAssignment(store, order), work);
      return deleteQuestion(tally, await loadStudents(store, order.serverId), language);
    }
    case "delete":
    case "clear": {
      const deleted = await deleteAssignment(store, order, order.kind === "clear");
      if (deleted) await retire(deleted, "withdrawn", work);
      return { content: t.deleted };
    }
  }
}

async function listPage(serverId: string, asked: number, work: Work): Promise<Message> {
  const all = (await loadAssignments(work.store, serverId)).toReversed();
  const pages = inRows(all, PAGE_LENGTH);
  const page = Math.min(asked, pages.length - 1);
  const tallies = await Promise.all((pages[page] ?? []).map((assignment) => loadTally(assignment, work)));
  return listMessage({ tallies, page, hasOlder: page + 1 < pages.length }, Date.now(), work.language);
}

async function announce(assignment: Assignment, news: string, work: Work): Promise<Message> {
  const isShown = await redraw(assignment, work);
  const content = lines(news, !isShown && manageText[work.language].notShown);
  return { ...(await overview(assignment, work)), content };
}

async function overview(assignment: Assignment, work: Work): Promise<Message> {
  const students = await loadStudents(work.store, assignment.serverId);
  return manageMessage(await loadTally(assignment, work), students, Date.now(), work.language);
}

async function loadTally(assignment: Assignment, { store }: Work): Promise<AssignmentTally> {
  const entries = [...(await loadEntries(store, assignment))];
  return tallyOf(
    assignment,
    new Map(entries.map(([id, entry]) => [id, resultOf(assignment, entry)])),
    Date.now(),
  );
}

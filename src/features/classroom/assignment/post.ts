// Keeps an assignment's public message in line with what is stored.
import type { Work } from "../../../platform/command/command.js";
import { GoneError } from "../../../platform/discord/failure.js";
import { keepCurrent } from "../../../platform/message/keep-current.js";
import type { Message } from "../../../platform/message/message.js";
import { type Assignment, quoteTitle } from "./assignment.js";
import { changeAssignment, loadAssignment, loadCopy } from "./store.js";
import { assignmentText } from "./text.js";
import { postMessage } from "./view.js";

/** The job's own reply becomes the message, which takes no permission. An older copy is retired. */
export async function publish(assignment: Assignment, channelId: string, work: Work): Promise<undefined> {
  const messageId = await work.reply(await currentPost(assignment, work));
  if (messageId === undefined || messageId === assignment.post?.messageId) return;
  await retire(assignment, "reposted", work);
  await changeAssignment(work.store, assignment, (latest) => ({ ...latest, post: { channelId, messageId } }));
}

/** Tells whether the message is now up to date. */
export async function redraw(assignment: Assignment, work: Work): Promise<boolean> {
  let isShown = false;
  await keepCurrent(assignment, {
    load: () => loadAssignment(work.store, assignment),
    version: ({ dueAt, editedAt }) => `${dueAt} ${editedAt}`,
    async draw(latest) {
      isShown = await editPost(latest, await currentPost(latest, work), work);
    },
  });
  return isShown;
}

export async function retire(
  assignment: Assignment,
  why: "reposted" | "withdrawn",
  work: Work,
): Promise<void> {
  const content = assignmentText[assignment.language][why](quoteTitle(assignment.title));
  await editPost(assignment, { content }, work);
}

async function currentPost(assignment: Assignment, { store }: Work): Promise<Message> {
  return postMessage(assignment, await loadCopy(store, assignment), Date.now());
}

async function editPost({ post }: Assignment, message: Message, work: Work): Promise<boolean> {
  if (!post) return false;
  try {
    await work.edit(post.channelId, post.messageId, message);
    return true;
  } catch (error) {
    if (error instanceof GoneError) return false;
    throw error;
  }
}

import { EventEmitter } from "node:events";
import { ApiError } from "./api-error.js";
import { APPLICATION_ID, BOT_USER } from "./bot-user.js";
import type { FileInfo, Files } from "./files.js";
import { apiUser, type Person, type PublicPerson, userOf } from "./person.js";
import { EPHEMERAL } from "./rules/callback.js";
import type { ComponentRow, MessageBody, MessageEmbed } from "./rules/message.js";
import { snowflake } from "./snowflake.js";

const MAX_FILES = 10;
const LOADING = 128;

export interface Uploaded {
  /** The n of `files[n]`. */
  readonly index: string;
  readonly filename: string;
  readonly data: Buffer;
}

/** What a request wants a message to hold. */
export interface MessageDraft {
  readonly body: MessageBody;
  readonly uploads: readonly Uploaded[];
  readonly fileBytes: number;
}

export interface Origin {
  readonly channelId: string;
  /** Who wrote it, if not the bot. */
  readonly author?: PublicPerson;
  /** The interaction that it answers, if any. */
  readonly cause?: {
    readonly id: string;
    readonly type: number;
    readonly person: PublicPerson;
    readonly command?: string;
  };
  /** Seen only by the person who caused it. */
  readonly ephemeral: boolean;
}

export interface ChatMessage extends Origin {
  readonly id: string;
  readonly createdAt: number;
  /** "Thinking…" */
  readonly loading: boolean;
  /** How many requests have written it. */
  readonly revision: number;
  readonly content: string;
  readonly embeds: readonly MessageEmbed[];
  readonly components: readonly ComponentRow[];
  readonly attachments: readonly FileInfo[];
  readonly forwarded?: ChatMessage;
}

/** The messages of every channel. Over the bound, the oldest are forgotten. */
export class Messages extends EventEmitter<{ written: [ChatMessage]; deleted: [ChatMessage] }> {
  private readonly stored = new Map<string, ChatMessage>();

  constructor(
    private readonly files: Files,
    private readonly maxMessages: number,
  ) {
    super();
  }

  get(id: string | undefined): ChatMessage | undefined {
    return this.stored.get(id ?? "");
  }

  visibleTo({ id, channelId }: Pick<Person, "id" | "channelId">): ChatMessage[] {
    return [...this.stored.values()].filter((message) => isVisibleTo(message, { id, channelId }));
  }

  /** Without a draft, the message is a "thinking…" placeholder. */
  create(origin: Origin, draft?: MessageDraft): ChatMessage {
    const empty = placeholder(origin);
    return this.save(draft ? this.applied(empty, draft) : empty);
  }

  /** A person's own message. `fileIds` are those of their uploads. */
  say(person: Person, content: string, fileIds: readonly string[]): ChatMessage {
    const empty = placeholder({ channelId: person.channelId, ephemeral: false, author: userOf(person) });
    const attachments = fileIds.flatMap((id) => this.files.get(id)?.info ?? []);
    return this.save({ ...empty, loading: false, content, attachments });
  }

  edit(id: string | undefined, draft: MessageDraft): ChatMessage {
    const message = this.get(id);
    if (!message) throw new ApiError("unknownMessage");
    return this.save(this.applied(message, draft));
  }

  delete(id: string): void {
    const message = this.get(id);
    if (!message) return;
    this.stored.delete(id);
    for (const file of message.attachments) this.files.delete(file.id);
    this.emit("deleted", message);
  }

  clear(): void {
    for (const id of this.stored.keys()) this.delete(id);
  }

  /** Stores the message as it is, with no check. */
  save(message: ChatMessage): ChatMessage {
    this.stored.set(message.id, message);
    this.emit("written", message);
    for (const oldest of this.stored.keys()) {
      if (this.stored.size <= this.maxMessages) break;
      this.delete(oldest);
    }
    return message;
  }

  private applied(message: ChatMessage, draft: MessageDraft): ChatMessage {
    const { body, uploads } = draft;
    const field = <T>(given: T | null | undefined, old: T, empty: T): T =>
      given === undefined ? old : (given ?? empty);
    const content = field(body.content, message.content, "");
    const embeds = field<readonly MessageEmbed[]>(body.embeds, message.embeds, []);
    const components = field<readonly ComponentRow[]>(body.components, message.components, []);
    // Without a list, old files stay; with one, only those that it names.
    const kept = message.attachments.filter(
      (file) => body.attachments?.some(({ id }) => id === file.id) ?? true,
    );
    requireValidFiles(draft, kept, embeds);
    if (!content.trim() && embeds.length + components.length + kept.length + uploads.length === 0)
      throw new ApiError("emptyMessage");

    for (const file of message.attachments) if (!kept.includes(file)) this.files.delete(file.id);
    const added = uploads.map(({ index, filename, data }) =>
      this.files.add(
        filename,
        data,
        body.attachments?.find(({ id }) => id === index)?.description ?? undefined,
      ),
    );
    return {
      ...message,
      loading: false,
      revision: message.revision + 1,
      content,
      embeds,
      components,
      attachments: [...kept, ...added],
    };
  }
}

function placeholder(origin: Origin): ChatMessage {
  const nothing = { content: "", embeds: [], components: [], attachments: [] };
  return { ...origin, ...nothing, id: snowflake(), createdAt: Date.now(), loading: true, revision: 0 };
}

function requireValidFiles(
  { body, uploads, fileBytes }: MessageDraft,
  kept: readonly FileInfo[],
  embeds: readonly MessageEmbed[],
): void {
  if (kept.length + uploads.length > MAX_FILES) throw new ApiError("tooManyFiles");
  if (uploads.some(({ data }) => data.length > fileBytes)) throw new ApiError("fileTooLarge");
  const known = [...kept.map(({ id }) => id), ...uploads.map(({ index }) => index)];
  const unknown = body.attachments?.find(({ id }) => !known.includes(id));
  if (unknown) throw new ApiError("invalidForm", `Attachment ${unknown.id} is neither kept nor uploaded`);
  const links = [...kept, ...uploads].map(({ filename }) => `attachment://${filename}`);
  for (const { image } of embeds) {
    if (
      image?.url.startsWith("attachment://") &&
      !(links.includes(image.url) && /\.(jpe?g|png|webp|gif)$/.test(image.url))
    ) {
      throw new ApiError("invalidForm", `${image.url} names no picture of this message`);
    }
  }
}

export function isVisibleTo(message: ChatMessage, person: Pick<Person, "id" | "channelId">): boolean {
  return (
    message.channelId === person.channelId && (!message.ephemeral || message.cause?.person.id === person.id)
  );
}

/** The message as Discord's API gives it. */
export function apiMessage(message: ChatMessage): object {
  const { id, channelId, author, cause, content, embeds, components, attachments, forwarded } = message;
  const metadata = cause && {
    id: cause.id,
    type: cause.type,
    user: apiUser(cause.person),
    authorizing_integration_owners: {},
  };
  return {
    id,
    type: cause?.command ? 20 : 0,
    channel_id: channelId,
    author: author ? apiUser(author) : BOT_USER,
    content,
    embeds,
    components,
    attachments,
    flags: (message.ephemeral ? EPHEMERAL : 0) | (message.loading ? LOADING : 0),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: null,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    ...(forwarded && {
      message_reference: { type: 1, channel_id: forwarded.channelId, message_id: forwarded.id },
      message_snapshots: [{ message: apiMessage(forwarded) }],
    }),
    tts: false,
    ...(cause
      ? { application_id: APPLICATION_ID, webhook_id: APPLICATION_ID, interaction_metadata: metadata }
      : {}),
  };
}

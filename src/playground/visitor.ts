import { createHash } from "node:crypto";
import type { WebSocket } from "ws";
import type { Exchange } from "./discord/interactions.js";
import type { LoopbackDiscord } from "./discord/loopback.js";
import { type ChatMessage, isVisibleTo } from "./discord/messages.js";
import type { LineFault } from "./discord/option-values.js";
import { CHANNEL_ID, GUILD_ID, type Person, userOf } from "./discord/person.js";
import {
  type Action,
  type ActionOutcome,
  type PageEvent,
  type Profile,
  pageEvent,
  type ServerEvent,
} from "./protocol.js";
import type { Roster } from "./roster.js";

const POLICY_VIOLATION = 1008;

/** One browser tab: a member of the playground's one channel. */
export class Visitor {
  private person: Person | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly discord: LoopbackDiscord,
    private readonly roster: Roster,
    private readonly examples: readonly string[],
  ) {
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => this.receive(`${data}`).catch(() => socket.close(POLICY_VIOLATION)));
  }

  showCommands(): void {
    if (!this.person) return;
    const commands = this.discord.application.commandsFor(this.person);
    this.send({ kind: "commands", commands, examples: this.examples });
  }

  showMembers(): void {
    this.send({ kind: "members", members: this.roster.people().map(userOf) });
  }

  show(change: "written" | "deleted", message: ChatMessage): void {
    if (!this.person || !isVisibleTo(message, this.person)) return;
    this.send(
      change === "written"
        ? { kind: change, message: this.marked(message) }
        : { kind: change, id: message.id },
    );
  }

  showDropped(fileId: string): void {
    for (const message of this.person ? this.discord.messages.visibleTo(this.person) : [])
      if (message.attachments.some(({ id }) => id === fileId)) this.show("written", message);
  }

  private marked(message: ChatMessage): ChatMessage {
    const { files } = this.discord;
    return {
      ...message,
      attachments: message.attachments.map((it) => ({ ...it, isDropped: !files.get(it.id) })),
    };
  }

  private async receive(json: string): Promise<void> {
    const event: PageEvent = pageEvent.parse(JSON.parse(json));
    if (event.kind === "hello") return this.welcome(personOf(event.profile));
    const { person } = this;
    const { messages, files } = this.discord;
    if (!person) throw new Error("A page says hello first");
    switch (event.kind) {
      case "ask": {
        const outcome = await this.outcomeOf(this.start(event.action, person));
        return this.send({ kind: "outcome", ticket: event.ticket, outcome });
      }
      case "command":
        return void this.start(event, person);
      case "say":
        return void messages.say(person, event.content, event.fileIds);
      case "dismiss":
        if (this.inView(event.messageId, person)?.ephemeral) messages.delete(event.messageId);
        return;
      case "clear":
        if (!person.moderator) return;
        messages.clear();
        files.clear();
    }
  }

  private welcome(person: Person): void {
    this.person = person;
    this.roster.enter(person);
    this.showCommands();
    const messages = this.discord.messages.visibleTo(person).map((message) => this.marked(message));
    this.send({ kind: "channel", memberId: person.id, messages });
  }

  private start(action: Action, person: Person): Exchange | LineFault | undefined {
    const { client } = this.discord;
    switch (action.kind) {
      case "command":
        return client.command(person, action.line, action.files, this.roster.people());
      case "autocomplete":
        return client.autocomplete(person, action.line);
      case "message-command": {
        const message = this.inView(action.messageId, person);
        return message && client.messageCommand(person, action.name, message);
      }
      case "click": {
        const message = this.inView(action.messageId, person);
        return message && client.click(person, message, action.customId);
      }
      case "submit": {
        const { modal, sourceId } = action.form;
        return client.submit({ person, modal, sourceId: this.inView(sourceId, person)?.id }, action.values);
      }
    }
  }

  private async outcomeOf(sent: Exchange | LineFault | undefined): Promise<ActionOutcome> {
    if (!sent || "kind" in sent) return { isAnswered: false };
    const isAnswered = await this.discord.interactions.acknowledged(sent);
    const { modal, sourceId, suggestions } = sent;
    return { isAnswered, form: modal && { modal, sourceId }, suggestions };
  }

  private inView(messageId: string | undefined, person: Person): ChatMessage | undefined {
    const message = this.discord.messages.get(messageId);
    return message && isVisibleTo(message, person) ? message : undefined;
  }

  private send(event: ServerEvent): void {
    this.socket.send(JSON.stringify(event));
  }
}

function personOf({ secret, name, locale, moderator }: Profile): Person {
  const hash = createHash("sha256").update(secret).digest().readBigUInt64BE();
  const id = `${10n ** 18n + (hash % 10n ** 18n)}`;
  return { id, name, locale, moderator, guildId: GUILD_ID, channelId: CHANNEL_ID };
}

import { languageOf } from "../../platform/language/language.js";
import type { ChatMessage } from "../discord/messages.js";
import type { PublicPerson } from "../discord/person.js";
import type { AutocompleteChoice } from "../discord/rules/callback.js";
import type { MessageCommand } from "../discord/rules/command.js";
import { type Runnable, runnablesOf } from "../discord/runnables.js";
import type { Action, PageEvent, PageForm, Profile, ServerEvent } from "../protocol.js";
import { Connection } from "./connection.js";
import type { Identity } from "./identity.js";
import { type PageText, pageText } from "./text.js";

const LARGEST_UPLOAD_BYTES = 25 * 2 ** 20;

interface ChatScreen {
  redraw(): void;
  /** Called before a new message is drawn. A reply is the own of the member who asked for it. */
  expect(id: string, isOwn: boolean): void;
}

/** The page's copy of the channel, and what a member can do in it. */
export class Chat {
  isLost = false;
  messages = new Map<string, ChatMessage>();
  members: readonly PublicPerson[] = [];
  runnables: readonly Runnable[] = [];
  messageCommands: readonly MessageCommand[] = [];
  examples: readonly string[] = [];
  form: PageForm | undefined;
  /** What went wrong with the last thing that the member did. */
  notice = "";
  private memberId = "";
  private readonly connection = new Connection({
    opened: () => this.changeProfile({}),
    received: (event) => {
      this.receive(event);
      this.redraw();
    },
    lost: () => {
      this.isLost = true;
      this.redraw();
    },
  });

  constructor(
    private readonly identity: Identity,
    private readonly screen: ChatScreen,
  ) {}

  get profile(): Profile {
    return this.identity.profile;
  }

  get text(): PageText {
    return pageText[languageOf(this.profile.locale)];
  }

  redraw(): void {
    this.screen.redraw();
  }

  tell(notice: string): void {
    this.notice = notice;
    this.redraw();
  }

  changeProfile(change: Partial<Profile>): void {
    this.identity.update(change);
    this.connection.send({ kind: "hello", profile: this.profile });
    this.redraw();
  }

  /** Gives whether it went out, and says so if not. */
  send(event: PageEvent): boolean {
    const isSent = this.connection.send(event);
    this.tell(isSent ? "" : this.text.notSent);
    return isSent;
  }

  /** Gives whether the bot answered, and says why if not. */
  async ask(action: Action): Promise<boolean> {
    this.tell("");
    const outcome = await this.connection.ask(action);
    if (outcome?.form) this.form = outcome.form;
    if (outcome?.isAnswered) this.redraw();
    else this.tell(outcome ? this.text.noResponse : this.text.notSent);
    return outcome?.isAnswered ?? false;
  }

  async suggestionsFor(line: string): Promise<readonly AutocompleteChoice[]> {
    return (await this.connection.ask({ kind: "autocomplete", line }))?.suggestions ?? [];
  }

  /** Gives the upload's id, or says why there is none. */
  async upload(file: File): Promise<string | undefined> {
    if (file.size > LARGEST_UPLOAD_BYTES) return void this.tell(this.text.tooLarge);
    const request = fetch(`/upload?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
    const response = await request.catch(() => undefined);
    if (response?.ok) return response.text();
    return void this.tell(this.isLost ? this.text.notSent : this.text.uploadFailed);
  }

  private receive(event: Exclude<ServerEvent, { kind: "outcome" }>): void {
    switch (event.kind) {
      case "channel":
        this.isLost = false;
        this.notice = "";
        this.memberId = event.memberId;
        this.messages = new Map(event.messages.map((message) => [message.id, message]));
        break;
      case "commands":
        this.runnables = runnablesOf(event.commands);
        this.messageCommands = event.commands.filter((command) => command.type === 3);
        this.examples = event.examples;
        break;
      case "members":
        this.members = event.members;
        break;
      case "written": {
        const { message } = event;
        const person = message.author ?? message.cause?.person;
        if (!this.messages.has(message.id)) this.screen.expect(message.id, person?.id === this.memberId);
        this.messages.set(message.id, message);
        break;
      }
      case "deleted":
        this.messages.delete(event.id);
    }
  }
}

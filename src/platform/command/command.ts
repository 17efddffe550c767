import type { ZodType } from "zod";
import type { Input } from "../input/input.js";
import type { Option, User } from "../input/option.js";
import type { Upload } from "../input/upload.js";
import type { Language, Translated } from "../language/language.js";
import type { Form, Message } from "../message/message.js";
import type { Lane } from "../queue/lanes.js";
import type { Store } from "../store/store.js";

/** What a member may do. Outside a server, all of it is false. */
export interface Access {
  readonly managesServer: boolean;
  /** Perhaps in this channel alone, so it opens nothing that is private. */
  readonly moderatesChannel: boolean;
  /** Has Manage Messages or Manage Server across the server, or its tutor role. */
  isTutor(): Promise<boolean>;
  /** False where the bot cannot tell. */
  canSee(channelId: string): boolean;
}

/** What the bot knows about an interaction. */
export interface BotRequest {
  readonly id: string;
  /** When Discord received it, by Discord's clock. */
  readonly receivedAt: number;
  readonly language: Language;
  readonly member: User;
  readonly access: Access;
  readonly serverId: string | undefined;
  readonly channelId: string;
  readonly isInThread: boolean;
  /** Why the bot cannot post messages of its own in this channel, with the fix. Replies always work. */
  findPostingObstacle(): Promise<Translated | undefined>;
  readonly fileBytes: bigint;
  readonly store: Store;
}

/** A click on one of the command's buttons, or one of its forms sent in. */
export interface Press {
  readonly action: string;
  readonly state: string;
  /** The form's fields; none for a button. */
  readonly fields: Input<string>;
  /** Whether the message is a reply to this same person. */
  readonly isOwner: boolean;
}

/** A job that no interaction waits for. Scheduling an id that is still waiting does nothing. */
export interface Timer<Job> {
  readonly id: string;
  readonly at: number;
  readonly job: Job;
}

/** Where a job's answer goes: a new reply, or the message that was clicked. */
export type Destination = "public" | "private" | "same";

export type BotResponse<Job> =
  | {
      readonly kind: "job";
      readonly job: Job;
      readonly into: Destination;
      readonly lane: Lane;
      /** It is run, and tried again, even when its reply can no longer be sent. */
      readonly outlivesReply?: boolean;
      /** It deletes data, or is on the way to that. When Redis is too full to queue it, the bot runs it. */
      readonly makesRoom?: boolean;
      /** The same job with its upload inside, since a link may expire before a worker comes. Called after the acknowledgement. */
      withUpload?(download: Work["download"]): Promise<Job>;
    }
  | {
      readonly kind: "private-reply";
      readonly message: Message;
      readonly timer?: Timer<Job>;
      /** Undoes what the reply reports. Called when Discord refuses the reply, so that its user never saw it. */
      retract?(): Promise<void>;
    }
  /** Takes a click and changes nothing. */
  | { readonly kind: "nothing" }
  | { readonly kind: "form"; readonly form: Form };

/** What the worker gives a job. */
export interface Work<Job = unknown> {
  readonly language: Language;
  readonly store: Store;
  /** Replaces the reply and gives its id, for a job that has more to do afterwards. A timer has no reply. */
  reply(message: Message): Promise<string | undefined>;
  /** Says something beside the reply, to its user alone. */
  tell(text: string): Promise<void>;
  /** Posts as the bot and gives the message's id. Repeating a `nonce` within a few minutes gives the same message. */
  post(channelId: string, nonce: string, message: Message): Promise<string>;
  edit(channelId: string, messageId: string, message: Message): Promise<void>;
  /** Whether Discord's limit on channel requests has room for an edit that can be done without. */
  hasRequestToSpare(): Promise<boolean>;
  download(file: Upload, maxBytes: number): Promise<Buffer[]>;
  /** Queues another job for the same reply, past all limits. It outlives the reply. Each of a chain needs its own `step`. */
  continueIn(lane: Lane, job: Job, step?: string): Promise<void>;
  /** Queues a heavy job with no reply, which runs when the worker has no other. */
  whenIdle(job: Job): Promise<void>;
  schedule(timer: Timer<Job>): Promise<void>;
}

type Awaitable<T> = T | Promise<T>;

export interface JobRunner<Job> {
  /** Reads a queued job. Jobs outlive a release, so a new field needs a default. */
  readonly job: ZodType<Job>;
  run(job: NoInfer<Job>, work: Work<NoInfer<Job>>): Awaitable<Message | undefined>;
  /** Tidies up after a job that has failed for good or run out of time. A message takes the apology's place. */
  giveUp?(job: NoInfer<Job>, work: Work<NoInfer<Job>>): Promise<Message | undefined>;
}

/** The message that a message command was used on. */
export interface TargetMessage {
  readonly content: string;
  readonly files: readonly Upload[];
}

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/** What answers buttons, forms and jobs. `run` runs in the worker, and may run twice; the rest runs in the bot, and must be quick. */
interface HandlerParts<Job> {
  /** Buttons and jobs hold it, so it never changes. */
  readonly name: string;
  /** Works only in servers and for tutors, which is checked at every use. */
  readonly isForTutors?: boolean;
  /** Could answer a question for a player, and so is refused while a server has paused them. */
  readonly givesAnswers?: boolean;
  press?(press: Press, request: BotRequest): Awaitable<BotResponse<NoInfer<Job>>>;
  /** An entry in a message's Apps menu. */
  readonly onMessage?: {
    readonly name: Translated;
    start(message: TargetMessage, request: BotRequest): Awaitable<BotResponse<NoInfer<Job>>>;
  };
  readonly worker?: JobRunner<Job>;
}

/** A subcommand of `/hanoi`, or of `/hanoi-class` when it is for tutors. Any part may throw a Refusal. */
interface CommandParts<Declared extends Option, Job> extends HandlerParts<Job> {
  readonly description: Translated;
  readonly options: readonly Declared[];
  /** Options to show in help, as they are typed. */
  readonly example: string;
  start(input: Input<NoInfer<Declared["name"]>>, request: BotRequest): Awaitable<BotResponse<NoInfer<Job>>>;
  /** The offers for an option whose `suggest` is `"stored"`. The bot keeps those that match what is typed. */
  lookUp?(option: NoInfer<Declared["name"]>, request: BotRequest): Promise<Suggestion[]>;
}

declare const checked: unique symbol;

/** The mark can only be had from the two functions below, where the compiler checks the parts against each other. */
export type Handler = HandlerParts<unknown> & { readonly [checked]: true };

export type Command = Handler & CommandParts<Option, unknown>;

/** Its `options` give the type of its input, and its `worker` the type of its jobs. With no worker, it can return none. */
export function defineCommand<Declared extends Option, Job = never>(
  parts: CommandParts<Declared, Job>,
): Command {
  return parts as unknown as Command;
}

/** For buttons and forms that belong to no one subcommand. */
export function defineHandler<Job = never>(parts: HandlerParts<Job>): Handler {
  return parts as Handler;
}

/** The slash command that it is a subcommand of. */
export function parentOf({ isForTutors }: Command): "hanoi" | "hanoi-class" {
  return isForTutors ? "hanoi-class" : "hanoi";
}

// What the page and the playground's server say to each other over their WebSocket.
import * as z from "zod";
import type { ChatMessage } from "./discord/messages.js";
import type { PublicPerson } from "./discord/person.js";
import { type AutocompleteChoice, modal } from "./discord/rules/callback.js";
import type { AppCommand } from "./discord/rules/command.js";

const short = z.string().max(100);

const profile = z.object({
  /** Stays in one browser. The member's id is its hash, so knowing an id shows nobody's private replies. */
  secret: z.string().min(16).max(100),
  name: z.string().trim().min(1).max(32),
  locale: z.enum(["en-US", "zh-CN"]),
  moderator: z.boolean(),
});

/** The page holds all of an open form, so that it can be sent in after a restart. */
const form = z.object({ modal, sourceId: short.optional() });

const command = z.object({ kind: z.literal("command"), line: z.string(), files: z.record(short, short) });

const action = z.discriminatedUnion("kind", [
  command,
  z.object({ kind: z.literal("autocomplete"), line: z.string() }),
  z.object({ kind: z.literal("message-command"), name: short, messageId: short }),
  z.object({
    kind: z.literal("click"),
    messageId: short,
    customId: short,
  }),
  z.object({ kind: z.literal("submit"), form, values: z.record(short, z.string().max(4000)) }),
]);

export const pageEvent = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("hello"), profile }),
  /** Something for the bot to answer. Its outcome comes back with the same ticket. */
  z.object({ kind: z.literal("ask"), ticket: z.int(), action }),
  /** For a script, which needs no outcome. */
  command,
  z.object({ kind: z.literal("say"), content: z.string().max(2000), fileIds: z.array(short).max(10) }),
  z.object({ kind: z.literal("dismiss"), messageId: short }),
  z.object({ kind: z.literal("clear") }),
]);

export type Profile = z.output<typeof profile>;
export type PageForm = z.output<typeof form>;
export type Action = z.output<typeof action>;
export type PageEvent = z.output<typeof pageEvent>;

export interface ActionOutcome {
  readonly isAnswered: boolean;
  readonly form?: PageForm;
  readonly suggestions?: readonly AutocompleteChoice[];
}

export type ServerEvent =
  | { readonly kind: "channel"; readonly memberId: string; readonly messages: readonly ChatMessage[] }
  | {
      readonly kind: "commands";
      readonly commands: readonly AppCommand[];
      readonly examples: readonly string[];
    }
  | { readonly kind: "members"; readonly members: readonly PublicPerson[] }
  | { readonly kind: "written"; readonly message: ChatMessage }
  | { readonly kind: "deleted"; readonly id: string }
  | { readonly kind: "outcome"; readonly ticket: number; readonly outcome: ActionOutcome };

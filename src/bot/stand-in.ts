// A full Redis takes no jobs, so the bot itself runs those that make room in it.

import { findHandler } from "../../commands/index.js";
import { deliveryText } from "../platform/message/text.js";
import type { Envelope } from "../platform/queue/envelope.js";
import { createProcessor, type ProcessorParts } from "../platform/queue/processor.js";

/** Nor can a full Redis count requests, so this is the only limit, with one for each member. */
const MOST_WAITING = 50;

export class StandIn {
  private readonly members = new Set<string | undefined>();
  private line: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: Omit<ProcessorParts, "findHandler">) {}

  hasRoomFor({ memberId }: Envelope): boolean {
    return this.members.size < MOST_WAITING && !this.members.has(memberId);
  }

  /** One job at a time, tried once. */
  async run(envelope: Envelope): Promise<void> {
    const { memberId, reply, language } = envelope;
    this.members.add(memberId);
    const whileWaiting = <T>(_bytes: number, deliver: () => Promise<T>): Promise<T> => {
      // Their next click can arrive before Discord has confirmed this answer.
      this.members.delete(memberId);
      return deliver();
    };
    const process = createProcessor({ ...this.parts, findHandler, whileWaiting });
    this.line = this.line
      .then(() => process({ data: envelope }))
      .catch(() => reply && this.parts.delivery.notify(reply, deliveryText[language].unavailable))
      .catch((err: unknown) => this.parts.log.warn({ err }, "A failure could not be reported"))
      .finally(() => this.members.delete(memberId));
    await this.line;
  }
}

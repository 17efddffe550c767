import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, MessageFlags, RESTJSONErrorCodes } from "discord.js";
import type { BotRequest, BotResponse, Destination, Handler, Work } from "../platform/command/command.js";
import { obstacleBehind } from "../platform/discord/failure.js";
import { buttonRows, formPayload } from "../platform/discord/payload.js";
import { Refusal } from "../platform/errors.js";
import { pick } from "../platform/language/language.js";
import type { Message } from "../platform/message/message.js";
import { deliveryText } from "../platform/message/text.js";
import type { Admission, Denial, Ticket } from "../platform/queue/admission.js";
import type { Envelope } from "../platform/queue/envelope.js";
import { JOB_VERSION } from "../platform/queue/envelope.js";
import type { Queues } from "../platform/queue/queues.js";
import { isRedisFull, isRedisTrouble } from "../platform/redis/connect.js";
import type { Log } from "../platform/service/log.js";
import type { StateKeeper } from "../platform/store/button-state.js";
import { stateKeeper } from "../platform/store/button-state.js";
import type { Intake } from "./intake.js";
import type { BotMetrics, DispatchOutcome } from "./metrics.js";
import { type Answerable, addressOf } from "./request.js";
import { route } from "./route.js";
import type { StandIn } from "./stand-in.js";
import { botText } from "./text.js";

type ResponseOf<Kind> = Extract<BotResponse<unknown>, { kind: Kind }>;

/** A heavy job's turn ends a moment after its answer appears. */
const HEAVY_TURN_GRACE_MS = 750;

class LimitReached extends Refusal {}

export interface DispatchParts {
  readonly queues: Queues;
  readonly admission: Admission;
  readonly standIn: StandIn;
  readonly download: Work["download"];
  readonly metrics: BotMetrics;
  readonly log: Log;
  readonly intake: Pick<Intake, "lull">;
}

/** One interaction's way through the bot: validate, admit, acknowledge, queue. Every path ends in a response. */
export class Dispatch {
  private readonly keep: StateKeeper;

  constructor(
    private readonly interaction: Answerable,
    private readonly request: BotRequest,
    private readonly parts: DispatchParts,
    /** Called when Discord has taken the first response. */
    private readonly acknowledged: () => void,
  ) {
    this.keep = stateKeeper(request.store, request.member.id);
  }

  async run(): Promise<void> {
    const outcome = await this.serve()
      .catch((error: unknown) => this.explain(error))
      .catch((error: unknown): DispatchOutcome => {
        this.warn(error, "Discord did not take the response");
        return "failed";
      });
    this.parts.metrics.interactions.inc({ outcome });
    this.parts.log.debug({ interaction: this.request.id, outcome }, "Interaction handled");
  }

  private async serve(): Promise<DispatchOutcome> {
    const { handler, respond } = await route(this.interaction, this.request);
    const response = await respond();
    if (response.kind === "job") return this.enqueue(handler, response);
    if (response.kind === "form") await this.showForm(handler, response);
    else if (response.kind === "private-reply") await this.report(handler, response);
    else await this.defer("same");
    return "answered";
  }

  private async enqueue(
    { name, givesAnswers }: Handler,
    { job, into, lane, outlivesReply, makesRoom, withUpload }: ResponseOf<"job">,
  ): Promise<DispatchOutcome> {
    const { admission, standIn, download } = this.parts;
    const { id, language, member } = this.request;
    const reply = addressOf(this.interaction, into === "same");
    const envelope: Envelope = {
      version: JOB_VERSION,
      id,
      language,
      command: name,
      job,
      memberId: member.id,
      reply,
      outlivesReply,
      lacksUpload: withUpload && true,
    };
    try {
      await this.admit(givesAnswers, { lane, envelope });
      if (!(await this.defer(into))) envelope.isUnconfirmed = true;
    } catch (error) {
      if (makesRoom && isRedisFull(error) && standIn.hasRoomFor(envelope)) {
        await this.defer(into);
        await standIn.run(envelope);
        return "answered";
      }
      // A frozen Redis still carries out the admission when it wakes, and then this.
      if (!(error instanceof LimitReached)) admission.release(envelope).catch(() => undefined);
      throw error;
    }
    // If this fails, the worker tries the link again, or says what is wrong with the file.
    const whole = await withUpload?.(download).catch(() => undefined);
    if (whole) Object.assign(envelope, { job: whole, lacksUpload: false });
    // In a burst, acknowledgements come before jobs: only they have a deadline.
    await this.parts.intake.lull();
    await admission
      .enqueue({ lane, envelope })
      .catch((error: unknown) => this.warn(error, "A request will be queued when Redis is back"));
    return "queued";
  }

  private async admit(canBePaused: boolean = false, ticket?: Ticket): Promise<void> {
    const { member, serverId } = this.request;
    const apply = (): Promise<Denial | undefined> =>
      this.parts.admission.admit({ memberId: member.id, serverId, canBePaused }, ticket);
    let denial = await apply();
    if (denial?.limit === "heavy") denial = await sleep(HEAVY_TURN_GRACE_MS).then(apply);
    if (!denial) return;
    const { limit, seconds } = denial;
    throw new LimitReached(pick(botText, (t) => t.limits[limit](seconds)));
  }

  /** Gives false where it is unknown whether Discord took the acknowledgement, and throws where it did not. */
  private async defer(into: Destination): Promise<boolean> {
    const { interaction } = this;
    try {
      if (into === "same" && !interaction.isCommand()) await interaction.deferUpdate();
      else await interaction.deferReply(into === "public" ? {} : { flags: MessageFlags.Ephemeral });
      this.acknowledged();
      return true;
    } catch (error) {
      if (isRefusedByDiscord(error)) throw error;
      this.warn(error, "The acknowledgement may not have arrived");
      return false;
    }
  }

  private async showForm({ givesAnswers }: Handler, { form }: ResponseOf<"form">): Promise<void> {
    const { interaction } = this;
    if (interaction.isModalSubmit()) throw new Error("A form cannot open another form");
    await this.admit(givesAnswers);
    await interaction.showModal(await formPayload(form, this.keep));
    this.acknowledged();
  }

  private async report(
    { name }: Handler,
    { message, timer, retract }: ResponseOf<"private-reply">,
  ): Promise<void> {
    // Queued at once: after a slow reply its time may have passed, and its id would no longer stop repeats.
    const scheduling =
      timer &&
      this.parts.queues
        .schedule(name, this.request.language, timer)
        .catch((error: unknown) => this.warn(error, "A timer could not be queued"));
    try {
      await this.replyPrivately(message);
    } catch (error) {
      if (isRefusedByDiscord(error)) await retract?.();
      throw error;
    }
    await scheduling;
  }

  private async replyPrivately(message: Message): Promise<void> {
    const { content, embeds } = message;
    const components = await buttonRows(message, this.keep);
    await this.interaction.reply({ content, embeds, components, flags: MessageFlags.Ephemeral });
    this.acknowledged();
  }

  /** The one place where the bot turns an error into words. */
  private async explain(error: unknown): Promise<DispatchOutcome> {
    if (error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownInteraction) throw error;
    const [outcome, content] = this.wordsFor(error);
    await this.replyPrivately({ content });
    return outcome;
  }

  private wordsFor(error: unknown): [DispatchOutcome, string] {
    const { id, language, store } = this.request;
    if (error instanceof Refusal)
      return [error instanceof LimitReached ? "limited" : "refused", error.text[language]];
    const obstacle = obstacleBehind(error);
    if (obstacle) return ["refused", obstacle[language]];
    if (isRedisTrouble(error, store)) {
      this.parts.log.warn(
        { interaction: id, reason: (error as Error).message },
        "Redis did not take a request",
      );
      return ["unavailable", deliveryText[language].unavailable];
    }
    this.parts.log.error({ interaction: id, err: error }, "An interaction failed");
    return ["failed", deliveryText[language].apology(id)];
  }

  private warn(err: unknown, message: string): void {
    this.parts.log.warn({ interaction: this.request.id, err }, message);
  }
}

/** "Already acknowledged" is what a repeat gets when the answer to the first try was lost. */
function isRefusedByDiscord(error: unknown): boolean {
  return (
    error instanceof DiscordAPIError &&
    error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged
  );
}

import { type Client, Events, GatewayDispatchEvents, type Interaction } from "discord.js";
import type { Store } from "../platform/store/store.js";
import type { RawInteraction } from "./access.js";
import type { DispatchParts } from "./dispatch.js";
import { Dispatch } from "./dispatch.js";
import { Intake } from "./intake.js";
import type { Answerable } from "./request.js";
import { requestOf } from "./request.js";
import { suggestions } from "./suggestions.js";

/** Answers every interaction that comes in time. Gives the function that waits for those under way. */
export function serveInteractions(
  client: Client,
  store: Store,
  shared: Omit<DispatchParts, "intake">,
): () => Promise<void> {
  const { metrics, log } = shared;
  const intake = new Intake(() => metrics.interactions.inc({ outcome: "late" }));
  const parts = { ...shared, intake };

  async function serve(
    interaction: Interaction,
    raw: RawInteraction | undefined,
    acknowledged: () => void,
  ): Promise<void> {
    if (interaction.isAutocomplete()) {
      await interaction.respond(await suggestions(interaction, requestOf(interaction, store, raw)));
    } else if (isAnswerable(interaction)) {
      await new Dispatch(interaction, requestOf(interaction, store, raw), parts, acknowledged).run();
    }
  }

  // discord.js announces a payload just before it builds the interaction.
  let latest: RawInteraction | undefined;
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload) => {
    latest = payload;
  });
  client.on(Events.InteractionCreate, (interaction) => {
    const raw = latest?.id === interaction.id ? latest : undefined;
    const stopTimer = metrics.acknowledgement.startTimer();
    intake.take({
      createdAt: interaction.createdTimestamp,
      serve: (endTurn) =>
        serve(interaction, raw, () => {
          stopTimer();
          endTurn();
        }).catch((err: unknown) =>
          log.warn({ err, interaction: interaction.id }, "An interaction went unanswered"),
        ),
    });
  });
  return () => intake.drained();
}

function isAnswerable(interaction: Interaction): interaction is Answerable {
  return (
    interaction.isChatInputCommand() ||
    interaction.isMessageContextMenuCommand() ||
    interaction.isButton() ||
    interaction.isModalSubmit()
  );
}

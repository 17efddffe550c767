// The one place where messages and forms take the shape that Discord's API wants.

import { extname } from "node:path";
import type { RequestData } from "@discordjs/rest";
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInLabel,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RESTPostAPIChannelMessageJSONBody,
  TextInputStyle,
} from "discord-api-types/v10";
import type { Button, Form, FormField, Message } from "../message/message.js";
import type { StateKeeper } from "../store/button-state.js";
import { toCustomId } from "./custom-id.js";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".txt": "text/plain; charset=utf-8",
  ".csv": "text/csv; charset=utf-8",
  ".png": "image/png",
  ".gif": "image/gif",
  ".zip": "application/zip",
};

const BUTTON_STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** A request's body: JSON, or a form when there are files. `extra` goes into the JSON. */
export async function messageRequest(
  message: Message,
  keep: StateKeeper,
  extra: RESTPostAPIChannelMessageJSONBody = {},
): Promise<Pick<RequestData, "body" | "passThroughBody">> {
  const files = message.files === "keep" ? [] : (message.files ?? []);
  const attachments = files.map(({ name, description }, index) => ({
    id: `${index}`,
    filename: name,
    description,
  }));
  const body: RESTPostAPIChannelMessageJSONBody = {
    content: message.content ?? "",
    embeds: [...(message.embeds ?? [])],
    components: await buttonRows(message, keep),
    // An edit forgets the earlier setting, so it goes with every request.
    allowed_mentions: { parse: [] },
    // Without this list, old files stay and new ones pile up.
    ...(message.files === "keep" ? {} : { attachments }),
    ...extra,
  };
  if (files.length === 0) return { body };

  // The library's own `files` takes no Blob, and so would hold every large file twice.
  const form = new FormData();
  form.append("payload_json", JSON.stringify(body));
  for (const [index, { name, data }] of files.entries())
    form.append(`files[${index}]`, new Blob([data], { type: CONTENT_TYPES[extname(name)] }), name);
  return { body: form, passThroughBody: true };
}

export function buttonRows(
  { rows = [] }: Message,
  keep: StateKeeper,
): Promise<APIActionRowComponent<APIButtonComponentWithCustomId>[]> {
  const toButton = async ({
    label,
    control,
    style = "secondary",
    disabled = false,
  }: Button): Promise<APIButtonComponentWithCustomId> => ({
    type: ComponentType.Button,
    style: BUTTON_STYLES[style],
    label,
    disabled,
    custom_id: await toCustomId(control, keep),
  });
  return Promise.all(
    rows.map(async (row) => ({
      type: ComponentType.ActionRow,
      components: await Promise.all(row.map(toButton)),
    })),
  );
}

export async function formPayload(
  form: Form,
  keep: StateKeeper,
): Promise<APIModalInteractionResponseCallbackData> {
  return {
    title: form.title,
    custom_id: await toCustomId(form.control, keep),
    components: form.fields.map((field) => ({
      type: ComponentType.Label,
      label: field.label,
      component: fieldPayload(field),
    })),
  };
}

function fieldPayload({ name, kind, hint, value, optional, maxLength }: FormField): APIComponentInLabel {
  const common = { custom_id: name, required: !optional };
  if (kind === "file") return { ...common, type: ComponentType.FileUpload, max_values: 1 };
  const style = kind === "line" ? TextInputStyle.Short : TextInputStyle.Paragraph;
  return {
    ...common,
    type: ComponentType.TextInput,
    style,
    placeholder: hint,
    value: value || undefined,
    max_length: maxLength,
  };
}

import * as z from "zod";
import { allDifferent, customId, text } from "./check.js";

const EMBED_TOTAL = 6000;

const trimmed = (min: number, max: number): z.ZodString => z.string().trim().min(min).max(max);

const embed = z.object({
  title: trimmed(0, 256).optional(),
  description: trimmed(0, 4096).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  fields: z
    .array(z.object({ name: trimmed(1, 256), value: trimmed(1, 1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
  footer: z.object({ text: trimmed(1, 2048) }).optional(),
  author: z.object({ name: trimmed(1, 256) }).optional(),
  image: z.object({ url: z.string() }).optional(),
});

const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(5),
    label: text(1, 80).optional(),
    emoji: z.object({ name: z.string() }).optional(),
    custom_id: customId.optional(),
    url: z.url({ protocol: /^https?$/ }).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(
    (it) => (it.style === 5 ? it.url && !it.custom_id : it.custom_id && !it.url),
    "A link needs a url, and any other button a custom_id",
  )
  .refine((it) => it.label || it.emoji, "A button needs a label or an emoji");

const row = z.object({
  type: z.literal(1),
  components: z.array(button).min(1).max(5),
});

export type MessageEmbed = z.output<typeof embed>;
export type ComponentRow = z.output<typeof row>;

function embedLength({ title, description, fields = [], footer, author }: MessageEmbed): number {
  const texts = [
    title,
    description,
    footer?.text,
    author?.name,
    ...fields.flatMap(({ name, value }) => [name, value]),
  ];
  return texts.join("").length;
}

/** Strict, because Discord ignores a misspelt key such as `allowedMentions`, and the mistake goes unseen. */
export const messageBody = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine(
      (embeds) => embeds.reduce((sum, it) => sum + embedLength(it), 0) <= EMBED_TOTAL,
      `Embeds may hold ${EMBED_TOTAL} characters in all`,
    )
    .nullish(),
  components: z
    .array(row)
    .max(5)
    .refine(
      (rows) => allDifferent(rows.flatMap((it) => it.components.flatMap((part) => part.custom_id ?? []))),
      "Every custom_id must differ",
    )
    .nullish(),
  attachments: z
    .array(
      z.object({
        id: z.coerce.string(),
        filename: z.string().optional(),
        description: text(0, 1024).nullish(),
      }),
    )
    .nullish(),
  allowed_mentions: z.object({ parse: z.array(z.string()).optional() }).nullish(),
  flags: z.int().nullish(),
  tts: z.boolean().nullish(),
  nonce: text(1, 25).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type MessageBody = z.output<typeof messageBody>;

import * as z from "zod";
import { allDifferent, customId, text } from "./check.js";
import { messageBody } from "./message.js";

const textInput = z.object({
  type: z.literal(4),
  custom_id: customId,
  style: z.literal([1, 2]),
  required: z.boolean().optional(),
  placeholder: text(0, 100).optional(),
  value: text(0, 4000).optional(),
  max_length: z.int().min(1).max(4000).optional(),
});

const fileUpload = z.object({
  type: z.literal(19),
  custom_id: customId,
  required: z.boolean().optional(),
  max_values: z.int().min(1).max(10).optional(),
});

const label = z.object({
  type: z.literal(18),
  label: text(1, 45),
  description: text(0, 100).optional(),
  component: z.union([textInput, fileUpload]),
});

export const modal = z.object({
  title: text(1, 45),
  custom_id: customId,
  components: z
    .array(label)
    .min(1)
    .max(5)
    .refine(
      (labels) => allDifferent(labels.map((it) => it.component.custom_id)),
      "Every custom_id must differ",
    ),
});

const suggestion = z.object({ name: text(1, 100), value: z.union([text(0, 100), z.number()]) });

export const CALLBACK = {
  message: 4,
  defer: 5,
  deferUpdate: 6,
  update: 7,
  autocomplete: 8,
  modal: 9,
} as const;

export const EPHEMERAL = 64;

export const callbackBody = z.discriminatedUnion("type", [
  z.object({ type: z.literal([CALLBACK.message, CALLBACK.update]), data: messageBody }),
  z.object({
    type: z.literal(CALLBACK.defer),
    data: z.object({ flags: z.literal([0, EPHEMERAL]).optional() }).optional(),
  }),
  z.object({ type: z.literal(CALLBACK.deferUpdate) }),
  z.object({
    type: z.literal(CALLBACK.autocomplete),
    data: z.object({ choices: z.array(suggestion).max(25) }),
  }),
  z.object({ type: z.literal(CALLBACK.modal), data: modal }),
]);

export type Modal = z.output<typeof modal>;
export type AutocompleteChoice = z.output<typeof suggestion>;

import { z } from "zod";
import { MAX_SOURCE_BYTES } from "../../../evaluator/parse/language.js";
import { refusal } from "../../../platform/errors.js";
import { readEncoding } from "../../../platform/input/encoding.js";
import { ENCODING } from "../../../platform/input/encoding-option.js";
import type { Input } from "../../../platform/input/input.js";
import type { FileOption, TextOption } from "../../../platform/input/option.js";
import { type Language, pick } from "../../../platform/language/language.js";
import { FIELD_CHARACTERS, type Form, fillsField } from "../../../platform/message/message.js";
import { programText } from "./text.js";

const SOURCE: TextOption<"source"> = {
  type: "text",
  name: "source",
  description: pick(programText, (t) => t.form.source),
  maxLength: FIELD_CHARACTERS,
};

const FILE: FileOption<"file"> = {
  type: "file",
  name: "file",
  description: pick(programText, (t) => t.form.file),
};

export const sentSchema = z.object({
  source: z.union([z.string(), z.object({ url: z.string(), size: z.number(), name: z.string().optional() })]),
  encoding: z.string().optional(),
});

export type Sent = z.output<typeof sentSchema>;

export function handInForm(assignmentId: string, language: Language): Form {
  const t = programText[language].form;
  return {
    title: t.title,
    control: { command: "hand-in", action: "send", state: assignmentId },
    fields: [
      { name: SOURCE.name, label: t.source, kind: "paragraph", optional: true },
      { name: FILE.name, label: t.file, kind: "file", optional: true },
      { name: ENCODING.name, label: t.encoding, kind: "line", hint: "gbk", optional: true },
    ],
  };
}

export function readSent(fields: Input<"source" | "file" | "encoding">): Sent {
  const file = fields.file(FILE);
  const pasted = fields.text(SOURCE);
  if (pasted !== undefined && fillsField(pasted)) throw refusal(programText, (t) => t.cut(FIELD_CHARACTERS));
  if (pasted !== undefined && !file) return { source: pasted };
  if (!file || pasted !== undefined) throw refusal(programText, (t) => t.needsOne);
  if (file.size > MAX_SOURCE_BYTES) throw refusal(programText, (t) => t.tooBig(MAX_SOURCE_BYTES / 1024));
  return { source: file, encoding: readEncoding(fields) };
}

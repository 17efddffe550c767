import * as z from "zod";
import { refusal } from "../../../platform/errors.js";
import { decodeText } from "../../../platform/input/encoding.js";
import { programText } from "./text.js";

/** The very bytes that were handed in, so that a tutor's download is the student's own file. */
export const programSchema = z.object({
  base64: z.string(),
  encoding: z.string().optional(),
  /** From the file's name; for pasted code, from the language that the judge finds. */
  extension: z.string().optional(),
});

export type StudentProgram = z.output<typeof programSchema>;

export function newProgram(bytes: Buffer, fileName: string = "", encoding?: string): StudentProgram {
  const text = decodeText(bytes, encoding);
  if (text.includes("\0")) throw refusal(programText, (t) => t.notText);
  if (text.trim() === "") throw refusal(programText, (t) => t.empty);
  const extension = /\.(py|c|cc|cpp|cxx|h|java|js|mjs)$/i.exec(fileName)?.[1]?.toLowerCase();
  return { base64: bytes.toString("base64"), encoding, extension };
}

export function bytesOf({ base64 }: StudentProgram): Buffer {
  return Buffer.from(base64, "base64");
}

export function sourceOf(program: StudentProgram): string {
  return decodeText(bytesOf(program), program.encoding);
}

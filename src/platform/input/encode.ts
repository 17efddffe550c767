// Writes an edited text as the file that it came from was written.
import { getBOMEncoding } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";

/** With its bytes, a file's byte-order mark is kept, and so is an encoding that nobody named. */
export interface Original {
  readonly encoding?: string | undefined;
  readonly bytes?: Uint8Array | undefined;
}

const MULTI_BYTE = ["gbk", "gb18030", "big5", "euc-jp", "iso-2022-jp", "shift_jis", "euc-kr"];
const BEYOND_ASCII = /[\u0080-\uffff]+/g;

/** Nothing if characters were lost when the original was read, and cannot be put back. */
export function encodeLike(text: string, { encoding: named = "utf-8", bytes }: Original): Buffer | undefined {
  if (text.includes("\ufffd")) return bytes && withOwnBytes(text, bytes);
  const marked = bytes && getBOMEncoding(bytes);
  const encoding = marked ?? named;
  if (encoding === "utf-8") return Buffer.from(marked ? `\ufeff${text}` : text);
  if (encoding === "utf-16le") return Buffer.from(`\ufeff${text}`, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(`\ufeff${text}`, "utf16le").swap16();
  // GBK is read as GB18030, which writes all that GBK does in the same way, and more.
  const create = MULTI_BYTE.includes(encoding) ? createMultibyteEncoder : createSinglebyteEncoder;
  return Buffer.from(create(encoding === "gbk" ? "gb18030" : encoding)(text));
}

/** Bytes that were wrongly read as UTF-8 left all ASCII as it was, so each run of the others can be put back. */
function withOwnBytes(text: string, bytes: Uint8Array): Buffer | undefined {
  const runs = Buffer.from(bytes).toString("latin1").match(BEYOND_ASCII) ?? [];
  const read = runs.map((run) => Buffer.from(run, "latin1").toString());
  if (text.match(BEYOND_ASCII)?.join() !== read.join()) return undefined;
  return Buffer.from(
    text.replace(BEYOND_ASCII, () => runs.shift() ?? ""),
    "latin1",
  );
}

import { createHash } from "node:crypto";
import { once } from "node:events";
import { lstatSync, mkdirSync } from "node:fs";
import { createConnection } from "node:net";
import { join } from "node:path";
import { serviceError } from "../errors.js";
import { redisText } from "./text.js";

/** macOS's limit; Linux's is 107. */
const LONGEST_SOCKET_PATH = 103;

/** A frozen or still loading server accepts connections too, so this never starts a second one. */
export async function isListening(socket: string): Promise<boolean> {
  const connection = createConnection(socket);
  try {
    await once(connection, "connect");
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EAGAIN";
  } finally {
    connection.destroy();
  }
}

/** In the data folder where the path is short enough, else in a private folder under /tmp. */
export function socketPath(folder: string, name: string): string {
  const beside = join(folder, `${name}.sock`);
  if (Buffer.byteLength(beside) <= LONGEST_SOCKET_PATH) return beside;
  const elsewhere = join("/tmp", `hanoi-${createHash("sha256").update(folder).digest("hex").slice(0, 16)}`);
  mkdirSync(elsewhere, { recursive: true, mode: 0o700 });
  const { uid, mode } = lstatSync(elsewhere);
  if (uid !== process.getuid?.() || (mode & 0o077) !== 0)
    throw serviceError(redisText, (t) => t.badFolder(elsewhere, "EPERM"));
  return join(elsewhere, `${name}.sock`);
}

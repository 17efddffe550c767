import { once } from "node:events";
import { access, constants, mkdir, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { serviceError } from "../errors.js";
import { isListening, socketPath } from "./socket.js";
import { redisText } from "./text.js";

/** Runs `task` while no other process does so for this folder. A crashed holder's lock goes stale. */
export async function withFolderLock<T>(folder: string, task: () => Promise<T>): Promise<T> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // The lock would retry for minutes whatever the error.
  await access(folder, constants.W_OK | constants.X_OK);
  const release = await lock(folder, {
    lockfilePath: join(folder, "lock"),
    stale: 5000,
    retries: { retries: 3000, factor: 1, minTimeout: 100 },
  });
  try {
    return await task();
  } finally {
    await release();
  }
}

/** The same, with the fix for a folder that the system refuses. */
export function withDataFolder<T>(folder: string, task: () => Promise<T>): Promise<T> {
  return withFolderLock(folder, task).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? serviceError(redisText, (t) => t.badFolder(folder, error.code ?? "")) : error;
  });
}

/** Takes a locked folder for as long as this process lives, unless a living one has it. Gives whether it did. */
export async function occupy(folder: string): Promise<boolean> {
  const socket = socketPath(folder, "owner");
  if (await isListening(socket)) return false;
  await rm(socket, { force: true });
  const server = createServer((connection) => connection.destroy());
  await once(server.listen(socket).unref(), "listening");
  return true;
}

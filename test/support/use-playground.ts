import { once } from "node:events";
import { afterAll, afterEach, beforeAll } from "vitest";
import { WebSocket } from "ws";
import { freePort, launch, scratchFolder } from "./program.js";

let settings;
let running;

export const playground = {
  async start() {
    running = launch(["start"], settings);
    [playground.url] = await running.prints(/http:\/\/127.0.0.1:\d+/);
  },
  stop: () => running.stop("SIGINT"),
};

/** One `hanoi start` with no token, for all the tests of a file. Each begins with an empty channel. */
export function usePlayground() {
  beforeAll(async () => {
    settings = { HANOI_DATA_DIR: scratchFolder(), PORT: await freePort() };
    await playground.start();
  });
  afterEach(() => clearChannel(playground.url));
  afterAll(() => playground.stop());
}

async function clearChannel(url) {
  const socket = new WebSocket(url);
  await once(socket, "open");
  const profile = { secret: "the tests' own moderator", name: "Janitor", locale: "en-US", moderator: true };
  for (const event of [{ kind: "hello", profile }, { kind: "clear" }]) socket.send(JSON.stringify(event));
  socket.close();
  await once(socket, "close");
}

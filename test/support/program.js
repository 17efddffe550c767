// Runs the built `hanoi` program, as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { V8_FLAGS } from "./v8-flags.js";

export const ROOT = join(import.meta.dirname, "../..");
export const MAIN = join(ROOT, "dist/src/cli/main.js");

/** The benchmarks use this file too, and measure Node as it comes. */
const NODE_FLAGS = process.env.VITEST ? [...V8_FLAGS, "--initial-old-space-size=100"] : [];

export const scratchFolder = () => mkdtempSync(join(process.env.HANOI_TEST_FOLDER ?? tmpdir(), "hanoi-"));

/** None of the developer's own settings, and never the real Discord. */
export function cleanEnv(settings = {}) {
  const { PATH, HOME, XDG_CACHE_HOME } = process.env;
  return {
    PATH,
    HOME,
    XDG_CACHE_HOME,
    LANG: "C.UTF-8",
    DISCORD_API_URL: "http://127.0.0.1:9/api",
    ...settings,
  };
}

/** `args` is an array, or a line to split at spaces. */
export function hanoi(args, { env, ...options } = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  const defaults = { encoding: "utf8", maxBuffer: 2 ** 26, input: "", cwd: tmpdir() };
  return spawnSync(process.execPath, [MAIN, ...words], { ...defaults, env: cleanEnv(env), ...options });
}

export function launch(
  args,
  settings,
  { cwd = tmpdir(), command = [process.execPath, ...NODE_FLAGS, MAIN], ...options } = {},
) {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: cleanEnv(settings),
    ...options,
  });
  const running = {
    pid: child.pid,
    output: "",
    exited: once(child, "close").then(([code]) => code),
    signal: (name) => child.kill(name),
    stop(name = "SIGTERM") {
      child.kill(name);
      return running.exited;
    },
    /** Resolves with the match once the output has it. */
    prints: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => {
          const match = pattern.exec(running.output);
          if (!match) return;
          child.off("output", look);
          resolve(match);
        };
        child.on("output", look);
        running.exited.then(() =>
          reject(new Error(`It ended without printing ${pattern}:\n${running.output}`)),
        );
        look();
      }),
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      running.output += text;
      child.emit("output");
    });
  }
  return running;
}

export function isAlive(pid) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" }).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}

/** The processes that `parent` started, with their command lines. */
export function childrenOf(parent) {
  const rows = spawnSync("ps", ["-A", "-o", "pid=,ppid=,args="], { encoding: "utf8" })
    .stdout.trim()
    .split("\n");
  return rows
    .map((row) => /^\s*(\d+)\s+(\d+)\s+(.*)$/.exec(row))
    .filter((row) => Number(row[2]) === parent)
    .map((row) => ({ pid: Number(row[1]), args: row[3] }));
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

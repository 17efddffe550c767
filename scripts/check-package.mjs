// Installs the package outside the checkout, from a tarball and from a git URL, and uses it as a user would.
// The git URL gives what is committed. It is run by this Node, and by any others whose paths are given.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { WebSocket } from "ws";

const ROOT = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "hanoi-package-"));
const { DISCORD_TOKEN, HANOI_DATA_DIR, ...inherited } = process.env;
const env = { ...inherited, LC_ALL: "C.UTF-8", PORT: "0", XDG_DATA_HOME: join(scratch, "data") };

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const [{ filename, files }] = JSON.parse(run(ROOT, "npm", "pack", "--json", "--pack-destination", scratch));
assert.deepEqual(
  files.filter(({ path }) => /(^|\/)(test|bench|page)\/|(?<!\.d)\.ts$/.test(path)),
  [],
  "The tarball holds no tests and no sources",
);

for (const [name, source] of [
  ["tarball", join(scratch, filename)],
  ["git", `git+${pathToFileURL(ROOT)}`],
]) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);
  const hanoi = join(folder, "node_modules/.bin/hanoi");
  for (const node of [...process.argv.slice(2), process.execPath]) {
    env.PATH = dirname(node) + delimiter + inherited.PATH;
    checkTerminal(folder, hanoi);
    checkRepair(folder, hanoi);
    checkLibrary(folder);
    await checkPlayground(folder, hanoi);
    const version = run(folder, "node", "--version").trim();
    console.log(`From ${name}, on Node ${version}: the terminal, the library and the playground work.`);
  }
}
rmSync(scratch, { recursive: true });

function checkTerminal(folder, hanoi) {
  assert.equal(run(folder, hanoi, "solve", "2"), "A --> B\nA --> C\nB --> C\n");
  run(folder, hanoi, "show", "3", "--out", "towers.png");
  assert.equal(readFileSync(join(folder, "towers.png"), "latin1").slice(1, 4), "PNG");
}

/** It needs a grammar from another package. */
function checkRepair(folder, hanoi) {
  const input = `def h(n, a, b, c):
    if n > 0:
        h(n - 1, a, b, c)
        print(a, "->", c)
        h(n - 1, b, a, c)`;
  const { status, stdout } = spawnSync(hanoi, ["check", "--json"], {
    cwd: folder,
    env,
    input,
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.equal(JSON.parse(stdout).fixedSource, input.replace("h(n - 1, a, b, c)", "h(n - 1, a, c, b)"));
}

function checkLibrary(folder) {
  const program = `import { hanota } from "hanoi-bot";
    const pegs: [number[], number[], number[]] = [[2, 1, 0], [], []];
    hanota(...pegs);
    console.log(JSON.stringify(pegs));
    // @ts-expect-error: only with real types is this an error.
    export const wrong = () => hanota("a", "b", "c");`;
  writeFileSync(join(folder, "use.ts"), program);
  run(folder, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use.ts");
  assert.equal(run(folder, "node", "use.js"), "[[],[],[2,1,0]]\n");
}

async function checkPlayground(folder, hanoi) {
  const signal = AbortSignal.timeout(300_000);
  const child = spawn(hanoi, ["start"], { cwd: folder, env, signal, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  try {
    const [url] = /http:\S+/.exec(await Promise.race([once(child.stdout, "data"), exited]));
    assert.equal((await fetch(`${url}/main.js`)).status, 200);
    const socket = new WebSocket(url);
    await once(socket, "open");
    const profile = { secret: crypto.randomUUID(), name: "Student", locale: "en-US", moderator: true };
    socket.send(JSON.stringify({ kind: "hello", profile }));
    socket.send(JSON.stringify({ kind: "command", line: "/hanoi show 3", files: {} }));
    while (!`${await once(socket, "message", { signal })}`.includes("towers.png"));
    // This one is answered in a heavy thread.
    socket.send(JSON.stringify({ kind: "command", line: "/hanoi solve 18", files: {} }));
    while (!`${await once(socket, "message", { signal })}`.includes("hanoi-18.txt"));
    socket.send(JSON.stringify({ kind: "clear" }));
    socket.close();
    if (process.platform === "linux") assert.ok(existsSync(join(env.XDG_DATA_HOME, "hanoi-bot/playground")));
  } finally {
    child.kill("SIGINT");
  }
  assert.deepEqual(await exited, [0, null]);
}

// Runs the program in each folder that is named, as toolchains.ts describes.
import { Console } from "node:console";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Readable, Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";

const require = createRequire(import.meta.url);
let fail;
process.on("uncaughtException", () => fail());

for (const place of process.argv.slice(2)) {
  const input = readFileSync(`${place}/input`, "utf8");
  let output = "";
  const stdout = new Writable({
    write(chunk, _, done) {
      output += chunk;
      done();
    },
  });
  const scope = {
    console: new Console(stdout),
    process: { stdin: Readable.from([input], { objectMode: false }), stdout },
    require: (name) => (name === "fs" ? { readFileSync: () => input } : require(name)),
  };
  fail = () => writeFileSync(`${place}/failed`, "");
  try {
    new Function(...Object.keys(scope), readFileSync(`${place}/source`, "utf8"))(...Object.values(scope));
  } catch {
    fail();
  }
  await setImmediate();
  writeFileSync(`${place}/output`, output);
}

// Loaded with --require: prints the process's peak memory in MB on standard error as it ends.
// `maxRSS` would include what the parent held when it forked.
const { readFileSync, writeSync } = require("node:fs");

process.on("exit", () => {
  const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  writeSync(2, `${(kibibytes * 1024) / 1e6}\n`);
});

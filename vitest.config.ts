import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/global-setup.ts"],
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
    // On two cores, two files are usually waiting for timers. More would put Discord's three seconds at risk.
    maxWorkers: 4,
    // Loading BullMQ and the rest again for each file would take longer than most of them do.
    isolate: false,
    // As in the worker, optimising the grammars never pays. Nor does sharing out collections on busy cores.
    execArgv: [
      "--no-wasm-tier-up",
      "--no-wasm-dynamic-tiering",
      "--max-semi-space-size=64",
      "--single-threaded-gc",
    ],
    server: { deps: { external: [/\/dist\//] } },
  },
});

import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { V8_FLAGS } from "./test/support/v8-flags.js";

const ORDER = [
  // These hold three workers, so the files that only compute pass through the other two, whose code is warm.
  /test\/systems\/(crashes|classes|students)/,
  /test\/features\/source\/source/,
  /test\/(evaluator|features\/(exercise|source))\//,
  /test\/features\//,
  // A long file that started last would leave a core idle.
  /test\/(systems\/|cli\/start)/,
  /test\/(bot|cli|faults|playground)\//,
  /./,
];

class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => ORDER.findIndex((it) => it.test(moduleId));
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/global-setup.ts"],
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
    sequence: { sequencer: Sequencer },
    // On two cores, some files are usually waiting for timers. More would put Discord's three seconds at risk.
    maxWorkers: 5,
    // Loading BullMQ and the rest again for each file would take longer than most of them do.
    isolate: false,
    execArgv: [...V8_FLAGS, "--max-semi-space-size=64"],
    server: { deps: { external: [/\/dist\//] } },
  },
});

import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { V8_FLAGS } from "./test/support/v8-flags.js";

const SLOWEST = [
  /test\/systems\//,
  /test\/(cli\/start|features\/source\/source)\./,
  /test\/(faults|bot|cli|evaluator)\//,
];

/** A long file that starts late would leave a core idle at the end. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => [...SLOWEST, /./].findIndex((it) => it.test(moduleId));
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
    sequence: { sequencer: SlowestFirst },
    // On two cores, three files are usually waiting for timers. More would put Discord's three seconds at risk.
    maxWorkers: 5,
    // Loading BullMQ and the rest again for each file would take longer than most of them do.
    isolate: false,
    execArgv: [...V8_FLAGS, "--max-semi-space-size=64"],
    server: { deps: { external: [/\/dist\//] } },
  },
});

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function setup() {
  // Tests import the build, so `vitest` run by itself must not find a stale one.
  execFileSync(process.execPath, ["scripts/ready.mjs"], { stdio: "inherit" });
  const { obtainRedisServer } = await import("../../dist/src/platform/redis/binary.js");
  // Fetching Redis can take longer than a test may, so it happens once, first.
  await obtainRedisServer((text) => console.error(text.en));
  const folder = mkdtempSync(join(tmpdir(), "hanoi-test-"));
  process.env.HANOI_TEST_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { resumeFrom } from "../../dist/src/playground/archive.js";
import { Roster } from "../../dist/src/playground/roster.js";

const person = { id: "1", name: "Ada", locale: "en-US", guildId: null, channelId: "2" };

function defer({ interactions }) {
  const { id, token } = interactions.open({ type: 2, person });
  interactions.acknowledge(id, token, { json: { type: 5 }, uploads: [] });
  return token;
}

const write = ({ interactions }, token, content) =>
  interactions.edit(token, "@original", { json: { content }, uploads: [] });

test("a reply that has its receipt can get its verdict after a restart, until its token expires", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-archive-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const start = () => resumeFrom({ folder, onTrouble: expect.unreachable }, new Roster());

  const before = await start();
  const token = defer(before);
  write(before, token, "Handed in");
  before.close();

  const after = await start();
  onTestFinished(() => after.close());
  expect(write(after, token, "100").content).toBe("100");
  after.clockAheadMs = 16 * 60_000;
  defer(after);
  expect(readdirSync(join(folder, "interactions"))).toHaveLength(1);
});

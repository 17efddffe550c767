import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadEnvironment, readSettings } from "../../dist/src/platform/service/settings.js";
import { scratchFolder } from "../support/program.js";

const PLAIN = "# 令牌\nDISCORD_TOKEN=abc.def.ghi\nDISCORD_GUILD_ID=\nPORT=4000\n";

test.each(
  Object.entries({
    plain: PLAIN,
    CRLF: PLAIN.replaceAll("\n", "\r\n"),
    "a BOM": `\uFEFF${PLAIN.slice(5)}`,
    "UTF-16": Buffer.from(`\uFEFF${PLAIN}`, "utf16le"),
    "UTF-16, big-endian": Buffer.from(`\uFEFF${PLAIN}`, "utf16le").swap16(),
    "a GBK comment": Buffer.concat([Buffer.from("23c1eec5c60a", "hex"), Buffer.from(PLAIN.slice(5))]),
    "quotes and spaces": "DISCORD_TOKEN = ' abc.def.ghi ' \nexport PORT=\"4000\" # page\nREDIS_URL=''",
    "curly quotes": "DISCORD_TOKEN=“abc.def.ghi”\nPORT=4000",
    "Bot before the token": "DISCORD_TOKEN=Bot abc.def.ghi\nPORT=4000",
  }),
)("a .env with %s works", (_, contents) => {
  const file = join(scratchFolder(), ".env");
  writeFileSync(file, contents);
  expect(readSettings(loadEnvironment(file))).toMatchObject({
    discordToken: "abc.def.ghi",
    guildId: undefined,
    redisUrl: undefined,
    port: 4000,
  });
});

test("the environment wins over .env, and a missing file is fine", () => {
  const file = join(scratchFolder(), ".env");
  expect(loadEnvironment(file).DISCORD_API_URL).toBe(process.env.DISCORD_API_URL);
  writeFileSync(file, "DISCORD_API_URL=http://127.0.0.1:1/api");
  expect(loadEnvironment(file).DISCORD_API_URL).toBe(process.env.DISCORD_API_URL);
});

test("an API address loses its version and slash", () => {
  expect(readSettings({ DISCORD_API_URL: "http://127.0.0.1:4000/api/v10/" }).discordApiUrl).toBe(
    "http://127.0.0.1:4000/api",
  );
});

test("every fault is named at once with its fix, and no value is echoed", () => {
  const read = () =>
    readSettings({
      DISCORD_TOKEN: "secret words",
      REDIS_URL: "secret@host",
      PORT: "70000",
      DISCORD_GUILD_ID: "12",
      DISCORD_SHARD_ID: "0",
    });
  for (const words of [
    "DISCORD_TOKEN is not valid. Copy it",
    "REDIS_URL is not valid. Set it",
    "from 0 to 65535",
    "17 to 20 digits",
    "Set both",
  ]) {
    expect(read).toThrow(words);
  }
  expect(read).not.toThrow("secret");
});

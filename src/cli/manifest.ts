import { readFileSync } from "node:fs";

/** The path is from dist/src/cli. */
export const MANIFEST: { version: string; engines: { node: string } } = JSON.parse(
  readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
);

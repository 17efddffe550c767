// Loading the modules one by one takes over a second for each process and heavy thread, so the two entry
// points are replaced by a bundle. It is split, so that a subcommand loads only the chunks that it needs.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import { build } from "esbuild";

/** Native code, and what other packages use only if it is installed. */
const NEVER_BUNDLED = [
  ...["@napi-rs/canvas", "@vscode/tree-sitter-wasm", "msgpackr-extract"],
  ...["zlib-sync", "bufferutil", "utf-8-validate", "pg", "redis", "@valkey/valkey-glide"],
];

/** Our modules find their files, and each other, from where they stand unbundled. */
const keepModuleUrls = {
  name: "keep-module-urls",
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const url = `new URL(${JSON.stringify(relative(".", path).replace(/\.ts$/, ".js"))}, distUrl).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url), loader: "ts" };
    });
  },
};

const OPTIONS = {
  plugins: [keepModuleUrls],
  bundle: true,
  platform: "node",
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  lineLimit: 200,
};

/** Gives esbuild's result. */
export function bundleProgram() {
  return build({
    ...OPTIONS,
    entryPoints: { "chunks/run": "src/cli/run.ts", "src/worker/heavy/thread": "src/worker/heavy/thread.ts" },
    outdir: "dist",
    format: "esm",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    external: NEVER_BUNDLED,
    // discord.js requires it and we import it, which would make two copies.
    alias: { "@discordjs/rest": createRequire(import.meta.url).resolve("@discordjs/rest") },
    banner: {
      js: `import { createRequire as requireFrom } from "node:module";
        const require = requireFrom(import.meta.url);
        const distUrl = import.meta.url.slice(0, import.meta.url.lastIndexOf("/dist/")) + "/dist/";`,
    },
    // For the libraries that tell errors apart by their names.
    keepNames: true,
    metafile: true,
  });
}

/** One CommonJS file: opening thirty chunks as ES modules takes longer than a small answer does. */
export async function bundleMain() {
  rmSync("dist/src/cli", { recursive: true });
  await build({
    ...OPTIONS,
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/src/cli/main.js",
    external: ["./services/*", "./doctor/*", "./answers/animate.js", "./answers/check.js"],
    banner: { js: '"use strict"; const distUrl = require("node:url").pathToFileURL(__dirname + "/../../");' },
  });
  writeFileSync("dist/src/cli/package.json", '{ "type": "commonjs" }\n');
}

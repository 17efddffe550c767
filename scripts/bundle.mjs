// Loading the modules one by one takes over a second for each process and heavy thread, so the two entry
// points are replaced by a bundle. It is split, so that a subcommand loads only the chunks that it needs.
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { build } from "esbuild";

/** Native code, and what other packages use only if it is installed. */
const NEVER_BUNDLED = [
  ...["@napi-rs/canvas", "@vscode/tree-sitter-wasm", "msgpackr-extract"],
  ...["zlib-sync", "bufferutil", "utf-8-validate", "pg", "redis", "@valkey/valkey-glide"],
];

const PRELUDE = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url); // for CommonJS packages
const distUrl = import.meta.url.slice(0, import.meta.url.lastIndexOf("/dist/")) + "/dist/";`;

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
  banner: { js: PRELUDE },
  bundle: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  lineLimit: 200,
};

/** Gives esbuild's result for the whole program. */
export async function bundleProgram() {
  // A small answer would need thirty of the chunks, and opening those takes longer than the answer.
  await build({
    ...OPTIONS,
    entryPoints: ["src/cli/run.ts"],
    outfile: "dist/src/cli/run-small.js",
    external: ["./services/*", "./doctor/*", "./answers/animate.js", "./answers/check.js"],
  });
  return build({
    ...OPTIONS,
    entryPoints: ["src/cli/run.ts", "src/worker/heavy/thread.ts"],
    outbase: ".",
    outdir: "dist",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    external: NEVER_BUNDLED,
    // For the libraries that tell errors apart by their names.
    keepNames: true,
    metafile: true,
  });
}

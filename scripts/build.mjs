// Compiles the program into dist/ with the Markdown files that it reads, and bundles it and the playground's page.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleMain, bundleProgram } from "./bundle.mjs";

const PAGE = "src/playground/page";
const PUBLIC = "dist/src/playground/public";

process.chdir(`${import.meta.dirname}/..`);
rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });

for (const file of readdirSync("src", { recursive: true }))
  if (file.endsWith(".md")) cpSync(`src/${file}`, `dist/src/${file}`);

// The quizzes' listings are run now, so that a quiz never waits for the parser.
const { makeBank } = await import("../dist/src/features/questions/listings/bank.js");
mkdirSync("dist/questions");
for (const level of ["easy", "medium", "hard"])
  writeFileSync(`dist/questions/${level}.json`, JSON.stringify(await makeBank(level)));

writeFileSync("dist/chunks/LICENSES.txt", licensesOf(await bundleProgram()));
await bundleMain();

const page = await build({
  entryPoints: ["main.ts", "style.css", "index.html", "icon.svg"].map((file) => `${PAGE}/${file}`),
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: PUBLIC,
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
});
writeFileSync(`${PUBLIC}/LICENSES.txt`, licensesOf(page));

// Written last: ready.mjs takes it as the time of the last whole build.
writeFileSync("dist/.built", "");

/** The notices of the packages that the bundle holds copies of. */
function licensesOf({ metafile }) {
  const folders = new Set(
    Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
  });
  return notices.join("\n\n");
}

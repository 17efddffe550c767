// Runs many programs on a real toolchain, starting its compiler or its virtual machine only once.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const DRIVERS = join(import.meta.dirname, "drivers");
const ENVIRONMENT = { ...process.env, PYTHONUTF8: "1" };

export const TOOLS = { python: "python3", c: "cc", cpp: "c++", java: "javac", javascript: "node" };

/** The flags are those of a machine that lives for seconds. */
export const JAVA_DRIVER = [
  ...["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmn128m"],
  ...[
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    "-XX:Tier3InvocationThreshold=600",
  ],
  join(DRIVERS, "Driver.java"),
];

/** No program that is followed catches an exception or is linked with another. */
const QUICK_BUILD = [
  "-fno-exceptions",
  "-fno-asynchronous-unwind-tables",
  "-fwhole-program",
  "--param=ggc-min-heapsize=500000",
];

export const hasTool = (language) =>
  (process.env.PATH ?? "").split(":").some((folder) => existsSync(join(folder, TOOLS[language])));

/** For each `{ source, input }`, its `{ output, failed }`. */
export function runReally(language, programs) {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-toolchain-"));
  try {
    return language === "c" || language === "cpp"
      ? runNative(language, programs, folder)
      : runDriven(language, programs, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A driver runs each numbered folder's `source` on its `input`, and writes `output` and, on an error, `failed`. */
function runDriven(language, programs, folder) {
  const places = programs.map(({ source, input }, index) => {
    const place = join(folder, String(index));
    mkdirSync(place);
    writeFileSync(join(place, "source"), source);
    writeFileSync(join(place, "input"), input);
    return place;
  });
  const [command, ...args] = {
    python: ["python3", "-S", join(DRIVERS, "driver.py")],
    java: [...JAVA_DRIVER, "run"],
    javascript: [process.execPath, join(DRIVERS, "driver.mjs")],
  }[language];
  execFileSync(command, [...args, ...places], { cwd: folder, env: ENVIRONMENT, timeout: 300_000 });
  return places.map((place) => ({
    output: readFileSync(join(place, "output"), "utf8"),
    failed: existsSync(join(place, "failed")),
  }));
}

/** All the programs become one, which runs the one that its argument names. */
function runNative(language, programs, folder) {
  const includes = new Set(programs.flatMap(({ source }) => source.match(/^#include.*/gm) ?? []));
  const bodies = programs.map(({ source }, index) => {
    const body = source.replace(/^#include.*/gm, "");
    const undefine = [...body.matchAll(/^#define (\w+)/gm)].map(([, name]) => `#undef ${name}\n`).join("");
    return (language === "c" ? withOwnNames(body, index) : `namespace p${index} {\n${body}\n}\n`) + undefine;
  });
  const starts = programs.map(
    (_, index) => `case ${index}: ${language === "c" ? `main_${index}` : `p${index}::main`}(); break;`,
  );
  const main = `int main(int count, char **args) { switch (atoi(args[1])) { ${starts.join("\n")} } }`;
  const [file, binary] = [join(folder, `all.${language}`), join(folder, "all")];
  writeFileSync(file, ["#include <stdlib.h>", ...includes, ...bodies, main].join("\n"));
  execFileSync(TOOLS[language], [
    "-w",
    "-fwrapv",
    "-fsigned-char",
    ...QUICK_BUILD,
    file,
    "-o",
    binary,
    "-lm",
  ]);
  return programs.map(({ input }, index) => {
    const { stdout, signal } = spawnSync(binary, [String(index)], { input, encoding: "utf8", timeout: 5000 });
    return { output: stdout, failed: signal !== null };
  });
}

/** C has no namespaces, so what a program defines at its top level gets a name of its own. */
function withOwnNames(body, index) {
  const definitions =
    /^(?:typedef .*?(\w+);$|enum \w+ \{.*\}|\w[\w ]* \*?(\w+) ?[(;[=])|\b(?:struct|enum) (\w+) \{/gm;
  const names = [...body.matchAll(definitions)].flatMap(([all, ...named]) =>
    all.startsWith("enum") ? all.match(/[A-Z]\w+/g) : named,
  );
  const own = [...new Set(names.filter(Boolean))];
  return [
    ...own.map((name) => `#define ${name} ${name}_${index}`),
    body,
    ...own.map((name) => `#undef ${name}`),
    "",
  ].join("\n");
}

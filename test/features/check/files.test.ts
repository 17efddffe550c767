// Files as people save them, and `hanoi check` on several.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { decodePieces } from "../../../dist/src/platform/input/encoding.js";
import { textbookMoves } from "../../support/brute-force.js";
import { checked, explained, PROGRAM } from "../../support/checking.js";
import { hanoi, scratchFolder } from "../../support/program.js";
import { MOVE_FORMATS, STATE_FORMATS } from "./formats.js";
import { FAULTY_PROGRAMS } from "./trimmings.js";

const GBK = {
  第: "b5da",
  次: "b4ce",
  移: "d2c6",
  动: "b6af",
  "：": "a3ba",
  把: "b0d1",
  号: "bac5",
  圆: "d4b2",
  盘: "c5cc",
  从: "b4d3",
  到: "b5bd",
};
const inGbk = (text) =>
  Buffer.concat([...text].map((it) => (it in GBK ? Buffer.from(GBK[it], "hex") : Buffer.from(it))));
const chinese = (moves) => MOVE_FORMATS.chinese(moves, 3).split("\n").slice(1, -1).join("\n");
const french = (moves) => MOVE_FORMATS.french(moves, 3);

const SAVED = {
  "CRLF and a BOM": (moves) => Buffer.from(`\ufeff${chinese(moves).replaceAll("\n", "\r\n")}`),
  "old Mac line ends": (moves) => Buffer.from(chinese(moves).replaceAll("\n", "\r")),
  "UTF-16": (moves) => Buffer.from(`\ufeff${chinese(moves)}`, "utf16le"),
  "UTF-16 with no BOM": (moves) => Buffer.from(french(moves).replaceAll("\n", "\r\n"), "utf16le"),
  "UTF-16BE with no BOM": (moves) => Buffer.from(french(moves), "utf16le").swap16(),
  GBK: (moves) => inGbk(chinese(moves)),
  "Latin-1": (moves) => Buffer.from(french(moves), "latin1"),
  "colour codes": (moves) => Buffer.from(chinese(moves).replace(/[ABC]/g, "\x1b[1;32m$&\x1b[0m")),
  "a code fence": (moves) => Buffer.from(`\`\`\`text\n${chinese(moves)}\n\`\`\``),
};

test.each(Object.entries(SAVED))("%s keeps its verdict with no `encoding`", async (_, save) => {
  const read = (moves) => checked(decodePieces([save(moves)]));
  expect(await read(textbookMoves(3))).toMatchObject({ verdict: "optimal", moves: 7n });
  expect(await read(FAULTY_PROGRAMS.firstCall(3))).toMatchObject({ illegal: { step: 2n } });
});

test("a garbled quotation names `encoding`, which mends it", async () => {
  const bytes = SAVED.GBK(textbookMoves(3));
  expect(await explained(decodePieces([bytes]))).toContain("`encoding:gbk`");
  expect(await explained(decodePieces([bytes], "gbk"))).toMatch(
    /`第1次:移动|把1号圆盘从A移到C`(?![\s\S]*encoding)/,
  );
  await expect(checked(decodePieces([inGbk("移动圆盘")]))).rejects.toThrow("`encoding:gbk`");
});

test("Chinese in UTF-16 with no BOM gets no false verdict from its stray bytes", async () => {
  const bytes = Buffer.from(MOVE_FORMATS.chineseNumbers(textbookMoves(3), 3), "utf16le").swap16();
  await expect(checked(decodePieces([bytes]))).rejects.toThrow("`encoding:utf-16le`");
  expect(hanoi("check", { input: bytes }).stderr).toMatch(/big-endian.*`--encoding utf-16be`/);
  expect((await checked(decodePieces([bytes], "utf-16be"))).verdict).toBe("optimal");
});

test("stacks copied from a web page, with no-break spaces, are read", async () => {
  const text = STATE_FORMATS.bars(textbookMoves(3), 3).replaceAll(" ", "\u00a0");
  expect((await checked(text)).verdict).toBe("optimal");
});

test("NULs that a program prints never make a right list illegal", async () => {
  const right = "Move A to B\nMove A to C\nMove B to C\n";
  for (const text of [right.replace("\n", "\0\n"), right.replaceAll("\n", "\0\n")])
    expect((await checked(text)).verdict).toBe("optimal");
  await expect(checked(right.replace(/[ABC]/g, "$&\0"))).rejects.toThrow("`encoding");
});

test("several files, of source or output, get a row each, and the worst exit code", () => {
  const cwd = scratchFolder();
  const files = { "ada.py": PROGRAM, "=bo.txt": "A->C\nA->C\nA->C", "cy.txt": "C->A" };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const { status, stdout } = hanoi(["check", "--csv", ...Object.keys(files)], { cwd });
  expect([status, parse(stdout, { bom: true, columns: true })]).toMatchObject([
    2,
    [
      { file: "ada.py", verdict: "optimal", kind: "source", language: "python" },
      { file: "'=bo.txt", verdict: "illegal", moves: "3" },
      { file: "cy.txt", verdict: "not-judged", message: expect.stringContaining("add `--from C`") },
    ],
  ]);
});

test("the terminal gives each run in JSON, takes a position, and can say why it read as it did", () => {
  const tables = hanoi("stats", { input: "3 5 60" }).stdout;
  expect(JSON.parse(hanoi("check --json", { input: tables }).stdout).runs.map(({ disks }) => disks)).toEqual([
    3, 5, 60,
  ]);
  const { status, stderr } = hanoi("check --position 2||1 --debug", { input: "C->B A->C B->C" });
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/candidate `C->B` from=C to=B: score.*chose candidate 1/s),
  ]);
});

// How a fix is shown, and the file that holds it.
import { expect, test } from "vitest";
import { faultLines, fixLines } from "../../../dist/src/features/exercise/view/fix.js";
import { fixedFile } from "../../../dist/src/features/exercise/view/fix-file.js";
import { faultLabel } from "../../../dist/src/features/exercise/view/fix-text.js";
import { decodeText } from "../../../dist/src/platform/input/encoding.js";

const WRONG =
  "def fact(n):\n    if n == 0:\n        return 0\n\n    return n * fact(n - 1)\nprint(fact(3))\n";

test("the faulty line is quoted with its reason, and without the fix", () => {
  const text = faultLines(WRONG, [{ line: 3, kind: "base-case" }], "python", "en");
  expect(text).toMatch(/^\*\*Line 3\*\*\n```python\nreturn 0\n```\nThe recursion stops/);
  expect(text).not.toContain("return 1");
});

test("a changed line keeps its indentation, and stands between its neighbours", () => {
  expect(fixLines(WRONG, { source: WRONG.replace("return 0", "return 1") }, "en").split("\n")).toEqual([
    "```diff",
    " 2     if n == 0:",
    "-3         return 0",
    "+3         return 1",
    " 5     return n * fact(n - 1)",
    "```",
  ]);
});

test("changes that are far apart are shown apart, and a fence in one stays text", () => {
  const before = "a\nb\nc\nd\ne\nf\ng";
  const text = fixLines(before, { source: "```\na\nb\nc\nd\ne\nf" }, "en");
  expect(text.replaceAll("\u200b", "·")).toBe("```diff\n+1 `·`·`\n 2 a\n …\n 7 f\n-7 g\n```");
});

const latin = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each([
  ["GBK", "gbk", (n) => latin(`print("\xd2\xc6\xb6\xaf", ${n})\r\n# \xc5\xcc\r\n`)],
  ["GBK that nobody named", undefined, (n) => latin(`print("\xd2\xc6\xb6\xaf", ${n})\r\n# \xc5\xcc\r\n`)],
  ["Windows-1252", "windows-1252", (n) => latin(`print("d\xe9placer", ${n})\n`)],
  ["UTF-8", undefined, (n) => Buffer.from(`print("移动", ${n})\n`)],
  ["UTF-8 with a mark", "gbk", (n) => Buffer.from(`\ufeffprint("移动", ${n})\r\n`)],
  ["UTF-16", undefined, (n) => utf16(`print("移动", ${n})\r\n`)],
  ["UTF-16, big end first", undefined, (n) => utf16(`print("移动", ${n})\n`).swap16()],
])("a file in %s changes only where it is mended", (_, encoding, fileWith) => {
  const bytes = fileWith(1);
  const source = decodeText(bytes, encoding).replace("1", "2");
  expect(fixedFile({ source }, "python", { encoding, bytes })).toEqual({
    name: "fixed.py",
    data: fileWith(2),
  });
});

test("no file is given whose characters were lost", () => {
  const bytes = latin('print("\xd2\xc6")\nprint("\xd2\xc6\xc5\xcc")\n');
  const source = decodeText(bytes);
  expect(fixedFile({ source }, "python")).toBeUndefined();
  expect(fixedFile({ source: source.replace(/.*\n/, "") }, "python", { bytes })).toBeUndefined();
});

test.each([
  ["Towers.java", "// public class Old\nclass Peg {}\npublic final class Towers {}", "upload.java"],
  ["Towers.java", "class Peg {}\nclass Towers {}", "Towers.java"],
  ["Solution.java", "class Solution {}", undefined],
])("Java's file is named %s", (name, source, sent) => {
  expect(fixedFile({ source }, "java", { name: sent }).name).toBe(name);
});

test("a kind of fault that an earlier release stored still has its name", () => {
  expect(["broken-promise", "order", "constructor"].map((kind) => faultLabel(kind, "en"))).toEqual([
    "A call breaks its promise",
    "Order of statements",
    "constructor",
  ]);
});

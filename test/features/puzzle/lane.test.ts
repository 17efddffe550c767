import { expect, test } from "vitest";
import { findHandler } from "../../../dist/commands/index.js";
import { Input } from "../../../dist/src/platform/input/input.js";

const tall = Array.from({ length: 200 }, (_, index) => 200 - index).join(" ");

test.each([
  ["stats", { disks: 60 }, "quick"],
  ["stats", { disks: 1000, pegs: 4 }, "heavy"],
  ["show", { disks: 20 }, "quick"],
  ["show", { disks: 20, pegs: 8 }, "heavy"],
  ["show", { disks: 10_000, pegs: 8 }, "heavy"],
  ["explain", { disks: 4 }, "quick"],
  ["explain", { disks: 20 }, "heavy"],
  ["explain", { disks: 20, step: "5" }, "quick"],
  ["solve", { disks: 15 }, "quick"],
  ["solve", { disks: 21 }, "heavy"],
  ["solve", { disks: 64 }, "quick"],
  ["solve", { disks: 10, style: "towers" }, "heavy"],
  ["route", { position: "3 | | 2 1" }, "quick"],
  ["route", { position: `${tall} | |`, count: 1 }, "heavy"],
  ["animate", { disks: 1 }, "heavy"],
])("the lane of %s follows its cost (%#)", (name, options, lane) => {
  const request = { language: "en", fileBytes: 2n ** 23n };
  expect(findHandler(name).start(new Input(options), request).lane).toBe(lane);
});

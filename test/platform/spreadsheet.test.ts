import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { exactly, spreadsheet } from "../../dist/src/platform/message/spreadsheet.js";

const written = (...cells) => parse(spreadsheet("a.csv", [cells]).data, { bom: true })[0];

test("an id, and a name that looks like a number or a date, keep every character", () => {
  expect(written(...["1300000000000000011", "007", "3/4", "1E5", "学生"].map(exactly), 87.5)).toEqual([
    '="1300000000000000011"',
    '="007"',
    '="3/4"',
    '="1E5"',
    "学生",
    "87.5",
  ]);
});

test("a user's formula stays text", () => {
  const formulas = ["=1+1", "+1", "-1", "@SUM(A1)"];
  expect(written(...formulas.map(exactly))).toEqual(formulas.map((formula) => `'${formula}`));
  expect(written(exactly('1"&A1&"'))).toEqual(['1"&A1&"']);
});

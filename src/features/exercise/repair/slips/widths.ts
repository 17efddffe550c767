// An integer type that is too narrow for the result.

import type { CodePart, Program, Type } from "../../../../evaluator/lower/form.js";
import { calleeName, callsIn, codeOf, isWithin, wholeLiteral } from "../../../../evaluator/lower/query.js";
import { walk } from "../../../../evaluator/lower/walk.js";
import { type Edit, replace } from "../../../../evaluator/parse/edit.js";
import type { Range } from "../../../../evaluator/parse/problem.js";
import type { Slip } from "../edits.js";
import { type Outline, settingOf, usesOf } from "../outline.js";

const CONVERSION = /%[-+ 0-9.]*(?:ll|l|h)?[a-z]/gi;

/** Widens what the result passes through: all but parameters, loop counters and what is read. */
export function* narrowTypes({ program }: Outline): Iterable<Slip> {
  const wide = { c: "long long", cpp: "long long", java: "long" }[program.language as string];
  if (!wide) return;
  const parts = walk(program.body);
  const spared = new Set<CodePart>([
    ...program.functions.flatMap(({ parameters }) => parameters.filter(({ isReference }) => !isReference)),
    ...parts.flatMap((part) => (part.kind === "loop" ? part.setup : [])),
  ]);
  const isInput = (name: string): boolean =>
    /^\w+$/.test(name) &&
    new RegExp(String.raw`(?:,\s*&|>>)\s*${name}\b|\b${name}\s*=.*(?:next|parse)Int`).test(program.source);
  const typed = parts.flatMap((part) => {
    if (part.kind === "function")
      return part !== program.main && isNarrow(part.returns)
        ? { name: part.name, range: part.returnsRange }
        : [];
    const isSize =
      part.kind === "declare" &&
      (part.isConstant ||
        (part.value?.kind === "list" && part.value.items.length > 1) ||
        (wholeLiteral(part.value ?? part) ?? 0) > 2 ||
        isInput(part.name));
    return part.kind === "declare" && isNarrow(part.type) && !spared.has(part) && !isSize
      ? { name: part.name, range: part.typeRange }
      : [];
  });
  // One variable may be all that is too narrow, and then no other should be blamed.
  for (const chosen of [...typed.map((one) => [one]), typed])
    yield { kind: "narrow-type", edits: widened(program, chosen, wide) };
  const isResult = (part: CodePart): boolean => !isInput(codeOf(program, part).replace(/^&/, ""));
  yield { kind: "narrow-type", edits: widerFormats(program, isResult) };
}

/** The declarations, and with them the casts, shifts and formats that would cut their values short. */
function widened(
  program: Program,
  typed: readonly { name: string; range: Range | undefined }[],
  wide: string,
): Edit[] {
  const parts = walk(program.body);
  // `int n, total;` widens both.
  const starts = new Set(typed.map(({ range }) => range?.start));
  const sharing = parts.flatMap((part) =>
    part.kind === "declare" && starts.has(part.typeRange?.start) ? part.name : [],
  );
  const names = [...typed.map(({ name }) => name), ...sharing];
  const casts = parts.flatMap((part) => (part.kind === "cast" && isNarrow(part.type) ? part.typeRange : []));
  const arrays = parts.flatMap((part) => {
    const { name = "", value } = settingOf(part) ?? {};
    return names.includes(name) && value?.kind === "new" ? value.typeRange : [];
  });
  const ranges = new Map(
    [...typed.flatMap(({ range }) => range ?? []), ...casts, ...arrays].map((range) => [range.start, range]),
  );
  const types = [...ranges.values()].map((range) =>
    replace(range, codeOf(program, range).replace(/\b(?:long int|int|long|short)\b/, wide)),
  );
  const ones = parts.flatMap((part) =>
    part.kind === "binary" && part.operator === "<<" && codeOf(program, part.left) === "1" ? part.left : [],
  );
  const shifts = ones.map((one) => replace(one, wide === "long" ? "1L" : "1LL"));
  const isWide = (part: CodePart): boolean =>
    usesOf(names, part).length > 0 || [...casts, ...ones].some((range) => isWithin(range, part));
  return [...types, ...shifts, ...(wide === "long" ? [] : widerFormats(program, isWide))];
}

function isNarrow(type: Type): boolean {
  if (type.kind === "array" || type.kind === "list" || type.kind === "map") return isNarrow(type.of);
  return type.kind === "int" && type.bits < 64 && !type.character;
}

function widerFormats(program: Program, isWide: (argument: CodePart) => boolean): Edit[] {
  return callsIn(program.body).flatMap((call) => {
    const [format, ...values] = call.args;
    if (!format || !/^(?:print|scan)f/.test(calleeName(call) ?? "")) return [];
    return [...codeOf(program, format).matchAll(CONVERSION)].flatMap(({ 0: conversion, index }, place) => {
      const value = values[place];
      const start = format.start + index;
      const wider = conversion.replace(/(?<![lh])([diu])$/, "ll$1");
      return value && isWide(value) && wider !== conversion
        ? { start, end: start + conversion.length, text: wider }
        : [];
    });
  });
}

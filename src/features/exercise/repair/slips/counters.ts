// A counter that the calls do not share: it is made anew in each, hidden by another, or passed by value.

import type { CodePart, Declaration, FunctionDefinition, Program } from "../../../../evaluator/lower/form.js";
import { callsTo, codeOf, isWithin, wholeLiteral } from "../../../../evaluator/lower/query.js";
import { walk } from "../../../../evaluator/lower/walk.js";
import { type Edit, insert, replace, type Stretch } from "../../../../evaluator/parse/edit.js";
import { insertBefore, remove, removeItem, type Slip } from "../edits.js";
import { type Outline, settingOf, usesOf } from "../outline.js";

export function* localCounters({ program }: Outline): Iterable<Slip> {
  const kind = "local-counter";
  for (const definition of program.functions) {
    const parts = walk(definition.body);
    const changed = parts.flatMap((it) =>
      it.kind === "assign" && it.target.kind === "name" ? it.target : [],
    );
    for (const part of parts) {
      const setting = settingOf(part);
      if (!setting || wholeLiteral(setting.value) === undefined) continue;
      for (const edits of shared(program, definition, part, setting.name))
        yield { kind, edits, place: part.start };
    }
    for (const parameter of definition.parameters)
      if (changed.some(({ name }) => name === parameter.name))
        yield { kind, edits: byReference(program, definition, parameter), place: parameter.start };
    for (const { name, start: place } of changed)
      for (const keyword of ["global", "nonlocal"])
        yield { kind, edits: declared(program, definition, `${keyword} ${name}`), place };
  }
}

/** A variable of `main` that another function uses. */
export function* hiddenVariables({ program }: Outline, name: string): Iterable<Slip> {
  const [first] = program.functions;
  for (const part of walk(program.main ?? []))
    if (first && part.kind === "declare" && part.name === name && part.typeRange) {
      const declaration = `${codeOf(program, part.typeRange)} ${name};`;
      const isSet = part.value !== undefined && !codeOf(program, lineOf(program, part)).includes(",");
      const inside = isSet
        ? replace({ ...part.typeRange, end: part.typeRange.end + 1 }, "")
        : undeclared(program, part);
      const edits = [inside, outside(program, first, declaration)];
      yield { kind: "local-counter", edits, place: part.start };
    }
}

function declared(program: Program, { body }: FunctionDefinition, code: string): Edit[] {
  return program.language === "python"
    ? body.body.slice(0, 1).map((it) => insertBefore(program, it, code))
    : [];
}

/** The ways to give all calls one variable: use the one outside, or move this one there. */
function shared(program: Program, definition: FunctionDefinition, setting: CodePart, name: string): Edit[][] {
  const line = lineOf(program, setting);
  const code = codeOf(program, line);
  if (program.language === "python") {
    const inside = code === codeOf(program, setting) ? [replace(line, `global ${name}`)] : [];
    return [inside, inside.flatMap((edit) => [edit, outside(program, definition, code)])];
  }
  if (setting.kind !== "declare") return [];
  const gone = undeclared(program, setting);
  if (code.includes(",")) return [[gone]];
  const kept = ["c", "cpp"].includes(program.language) ? [insert(line.start, "static ")] : [];
  return [[gone], kept, [gone, outside(program, definition, code)]];
}

/** A reference in C++ and a pointer in C. The other languages have neither, so the counter moves outside. */
function byReference(program: Program, definition: FunctionDefinition, parameter: Declaration): Edit[] {
  const { language } = program;
  const place = definition.parameters.indexOf(parameter);
  const given = callsTo(definition, program.body).flatMap(({ args }) => args[place] ?? []);
  const [first, ...others] = given.filter((arg) => !isWithin(arg, definition));
  const uses = usesOf([parameter.name], definition.body).filter((use) => !given.includes(use));
  const marked = (mark: string): Edit => insert(parameter.end - parameter.name.length, mark);
  if (language === "cpp" && first?.kind === "name") return [marked("&")];
  if (language === "c" && first?.kind === "name") {
    const isStepped = ({ end }: Stretch): boolean => /^\s*(?:\+\+|--)/.test(program.source.slice(end));
    const read = uses.map((use) => replace(use, isStepped(use) ? `(*${use.name})` : `*${use.name}`));
    return [marked("*"), ...read, ...[first, ...others].map(({ start }) => insert(start, "&"))];
  }
  if (!first) return [];
  const name = first.kind === "name" ? first.name : parameter.name;
  const edits = [
    ...[parameter, ...given].map((item) => removeItem(program, item)),
    ...uses.map((use) => replace(use, name)),
    ...declared(program, definition, `global ${name}`),
  ];
  const local = walk(program.main ?? []).find((it) => it.kind === "declare" && it.name === name);
  const start = local ? settingOf(local)?.value : first;
  if (start?.kind !== "literal") return edits;
  const setting = `${name} = ${codeOf(program, start)}`;
  const code = { python: setting, javascript: `let ${setting};` }[language as string] ?? `int ${setting};`;
  return [...edits, outside(program, definition, code), ...(local ? [undeclared(program, local)] : [])];
}

function outside(program: Program, definition: FunctionDefinition, code: string): Edit {
  const modifier = program.language === "java" ? "static " : "";
  return insertBefore(program, lineOf(program, definition), modifier + code);
}

function undeclared(program: Program, declaration: CodePart): Edit {
  const line = lineOf(program, declaration);
  return codeOf(program, line).includes(",") ? removeItem(program, declaration) : remove(program, line);
}

/** The first line of a part, without its margins or its comment. */
function lineOf({ source }: Program, { start }: Stretch): Stretch {
  const lineStart = source.lastIndexOf("\n", start) + 1;
  const [line = ""] = source.slice(lineStart).split(/\n|#|\/\//, 1);
  return { start: lineStart + line.search(/\S/), end: lineStart + line.trimEnd().length };
}

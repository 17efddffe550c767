// A counter that is made anew in each call.

import type { CodePart, FunctionDefinition, Program } from "../../../evaluator/lower/form.js";
import { codeOf, wholeLiteral } from "../../../evaluator/lower/query.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { type Edit, insert, replace, type Stretch } from "../../../evaluator/parse/edit.js";
import type { Range } from "../../../evaluator/parse/problem.js";
import type { Examinee } from "../judge/record.js";
import { insertBefore, remove, type Slip } from "./edits.js";

export function* localCounters({ program }: Examinee): Iterable<Slip> {
  for (const definition of program.functions.filter((it) => it !== program.main)) {
    const changed = walk(definition.body).flatMap((part) =>
      part.kind === "assign" && part.target.kind === "name" ? part.target : [],
    );
    for (const statement of definition.body.body) {
      const name = startedAtNumber(statement);
      if (name && changed.some((target) => target.name === name))
        for (const edits of shared(program, definition, statement, name))
          yield { kind: "local-counter", edits };
    }
    const [first] = definition.body.body;
    if (program.language !== "python" || !first) continue;
    for (const { name, start: place } of changed)
      for (const keyword of ["global", "nonlocal"])
        yield { kind: "local-counter", edits: [insertBefore(program, first, `${keyword} ${name}`)], place };
  }
}

function startedAtNumber(statement: CodePart): string | undefined {
  const part = statement.kind === "expression" ? statement.value : statement;
  if (part.kind === "declare" && part.value && wholeLiteral(part.value) !== undefined) return part.name;
  const isStart = part.kind === "assign" && !part.operator && wholeLiteral(part.value) !== undefined;
  return isStart && part.target.kind === "name" ? part.target.name : undefined;
}

/** The ways to give all calls one variable: use the one outside, or move this one there. */
function shared(
  program: Program,
  definition: FunctionDefinition,
  statement: CodePart,
  name: string,
): Edit[][] {
  const { language, source } = program;
  const whole = wholeLineOf(source, statement);
  const code = codeOf(program, whole);
  const header = wholeLineOf(source, definition);
  const outside = (line: string): Edit => insertBefore(program, header, line);
  if (language === "python") {
    const inside = replace(whole, `global ${name}`);
    return [[inside], [inside, outside(code)]];
  }
  const moved = [remove(program, whole), outside(language === "java" ? `static ${code}` : code)];
  const isStatic = language === "c" || language === "cpp";
  return [[remove(program, whole)], ...(isStatic ? [[insert(whole.start, "static ")]] : []), moved];
}

/** The first line of a part, without its margins. */
function wholeLineOf(source: string, { start }: Range): Stretch {
  const lineStart = source.lastIndexOf("\n", start) + 1;
  const [line = ""] = source.slice(lineStart).split("\n", 1);
  return { start: lineStart + line.search(/\S/), end: lineStart + line.trimEnd().length };
}

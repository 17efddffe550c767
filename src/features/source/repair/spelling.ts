// A name that is misspelt.

import { distance } from "fastest-levenshtein";
import { replace } from "../../../evaluator/parse/edit.js";
import type { Problem } from "../../../evaluator/parse/problem.js";
import type { Examinee } from "../judge/record.js";
import type { Failure } from "../report.js";
import type { Slip } from "./edits.js";
import { usesOf } from "./pegs.js";

const MOST_SPELLINGS = 3;

/** The names that an unknown one is near enough to, the nearest first. */
export function spellingsOf({ name, inScope }: Extract<Problem, { kind: "unknown-name" }>): string[] {
  const apart = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  const near = inScope.filter(
    (other) => other !== name && apart(other) <= Math.max(1, Math.ceil(name.length / 3)),
  );
  return near.sort((one, other) => apart(one) - apart(other)).slice(0, MOST_SPELLINGS);
}

export function* misspeltNames({ program }: Examinee, { symptom }: Failure): Iterable<Slip> {
  if (symptom.kind !== "stopped" || symptom.problem.kind !== "unknown-name") return;
  const { problem } = symptom;
  const uses = usesOf([problem.name], program.body);
  const receiver = { python: "self.", javascript: "this." }[program.language as string];
  const isMethod = receiver && program.functions.some(({ name, owner }) => owner && name === problem.name);
  const own = program.functions.flatMap(({ name, parameters }) => [name, ...parameters.map((it) => it.name)]);
  const further = problem.inScope.filter((name) => own.includes(name));
  for (const name of [...(isMethod ? [receiver + problem.name] : []), ...spellingsOf(problem), ...further]) {
    yield { kind: "misspelt-name", edits: [replace(problem.range, name)] };
    yield { kind: "misspelt-name", edits: uses.map((use) => replace(use, name)) };
  }
}

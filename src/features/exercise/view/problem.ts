import { MAX_SOURCE_BYTES } from "../../../evaluator/parse/language.js";
import type { Problem } from "../../../evaluator/parse/problem.js";
import { quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { problemText } from "./problem-text.js";

const LONGEST_CODE = 80;

const quoted = (code = ""): string => quote(code, LONGEST_CODE);

/** Why a program did not finish, and on which line. What to do next is the caller's to say. */
export function problemWords(problem: Problem, source: string, language: Language): string {
  const t = problemText[language];
  const { line } = problem;
  const code = quoted(source.split("\n")[line - 1]?.trim());
  switch (problem.kind) {
    case "syntax":
      if (problem.fault === "lost-indentation" || problem.fault === "lost-line-breaks") return t.lostLayout;
      if (problem.fault === "unreadable") return t.unreadable(line, code);
      return t.at(line, t.syntax[problem.fault](quoted(problem.token)));
    case "unknown-name": {
      const name = quoted(problem.name);
      return t.at(line, problem.definedAt ? t.outOfReach(name, problem.definedAt) : t.unknown(name));
    }
    case "compile": {
      const { fault, name, needs, found } = problem;
      const what = t.compile[fault](quoted(name), quoted(needs), quoted(found));
      return t.at(line, problem.compilersDiffer ? t.compilersDiffer(what) : what);
    }
    case "crash":
    case "undefined": {
      const what = t.crashes[problem.crash](problem.name && quoted(problem.name));
      return t.at(line, problem.kind === "crash" ? what : t.undefinedBehaviour(what));
    }
    case "endless":
      return t.endless[problem.proof](line);
    case "input":
      return t.input[problem.input](line, code);
    case "budget":
      return problem.budget === "size"
        ? t.tooLong(MAX_SOURCE_BYTES / 1024)
        : t.budgets[problem.budget](line, code);
    case "not-followed":
      return problem.construct
        ? t.constructNotFollowed(line, code, quoted(problem.construct))
        : t.notFollowed(line, code);
  }
}

// An import that fails stops Python or JavaScript, even if nothing uses it.
import { isBuiltin } from "node:module";
import { replace } from "../parse/edit.js";
import { type UnknownName, unknownName } from "../parse/problem.js";
import { isSlip } from "../parse/slip.js";
import type { Syntax } from "../parse/tree.js";
import { wordsOf } from "./library.js";
import { refuse } from "./refuse.js";

/** The modules that beginners take names from, with those names. */
const PYTHON_NAMES: Record<string, string> = {
  collections: "Counter OrderedDict defaultdict deque namedtuple",
  functools: "cache lru_cache partial reduce wraps",
  math: "ceil e exp factorial floor gcd inf log log2 log10 pi pow sqrt",
  os: "name path system",
  sys: "argv exit maxsize setrecursionlimit stderr stdin stdout",
  time: "monotonic perf_counter process_time sleep time",
  timeit: "default_timer timeit",
  typing: `Any Callable Deque Dict Generator Generic Iterable Iterator List Literal Optional Sequence Set Tuple
    TypeVar Union`,
};
const PYTHON_MODULES = Object.keys(PYTHON_NAMES).concat(
  wordsOf(`abc argparse array bisect cmath copy dataclasses datetime decimal doctest enum fractions heapq io
    itertools json logging operator pprint queue random re string tkinter turtle unittest`),
);

export function pythonImport(root: Syntax): UnknownName | undefined {
  for (const node of root.descendants().filter(({ type }) => /^import(?:_from)?_statement$/.test(type))) {
    const from = node.find("module_name");
    const names = node.all("name").map((it) => (it.find("alias") ? it.first : it));
    const module = (from ? [from] : names).find(({ text }) => !PYTHON_MODULES.includes(text));
    if (module) return unknownModule(module, Object.keys(PYTHON_NAMES), root.children.includes(node));
    const known = wordsOf(PYTHON_NAMES[from?.text ?? ""] ?? "");
    const name = from && names.find(({ text }) => !known.includes(text));
    if (name) return unknownName(name, known);
  }
  return undefined;
}

export function nodeImport(root: Syntax): UnknownName | undefined {
  const module = root
    .descendants()
    .filter((node) => node.type === "call_expression" && node.first.text === "require")
    .flatMap((node) => node.last.find("string")?.children ?? [])
    .find(({ text }) => !isBuiltin(text));
  if (!module) return undefined;
  const statement = root.children.find(({ end }) => end > module.start);
  return unknownModule(module, ["fs", "readline"], /^\w+ \w+ *= *require\b/.test(statement?.text ?? ""));
}

/** It may be installed, unless it is a slip for a standard one. */
function unknownModule(module: Syntax, standard: string[], isAlwaysRun: boolean): UnknownName {
  const meant = standard.find((it) => isSlip(module.text, it));
  if (meant && isAlwaysRun) refuse("no-such-import", module, { mend: [replace(module, meant)] });
  return unknownName(module, standard);
}

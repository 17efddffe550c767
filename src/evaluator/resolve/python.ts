// What Python's own parser refuses, though the grammar lets it through.
import { replace } from "../parse/edit.js";
import { Stop, type UnknownName } from "../parse/problem.js";
import type { Syntax } from "../parse/tree.js";
import { boundIn, firstFreeName } from "./free-names.js";
import { pythonImport } from "./imports.js";
import { wordsOf } from "./library.js";
import { checkForms } from "./python-forms.js";
import { BUILT_INS, binds, isComprehension, namesIn, RULES, reads } from "./python-names.js";
import { checkDistinct, refuse } from "./refuse.js";

const KEYWORDS = new Set(
  wordsOf(`and as assert async await break class continue def del elif else except finally for from global if
    import in is lambda nonlocal not or pass raise return try while with yield True False None`),
);

/** As in a Windows path, "C:\Users". */
const BAD_ESCAPE = /\\(?:U(?![\da-fA-F]{8})|u(?![\da-fA-F]{4})|x(?![\da-fA-F]{2})|N(?!\{))/;

const isTarget = (node: Syntax): boolean =>
  /^(?:tuple|list|expression_list|parenthesized_expression)$/.test(node.type)
    ? node.children.every(isTarget)
    : /^(?:identifier|attribute|subscript|list_splat)$/.test(node.type);
const functionAround = (node: Syntax): Syntax | undefined =>
  node.around(({ type }) => type === "function_definition");
const isOutsideAsync = (node: Syntax): boolean => !functionAround(node)?.has("async");

const isScope = (node: Syntax): boolean => RULES.scope.test(node.type) || isComprehension(node);
const scopeAround = (node: Syntax): Syntax | undefined => node.around(isScope);
const isFunction = (scope?: Syntax): boolean =>
  scope !== undefined && isScope(scope) && scope.type !== "class_definition";

function isOutsideLoop(node: Syntax): boolean {
  const isLoopBody = (it: Syntax): boolean =>
    it.field === "body" && /^(?:for|while)_/.test(it.parent?.type ?? "");
  return !isLoopBody(node.around((it) => isLoopBody(it) || isScope(it)) ?? node);
}

/** The grammar binds the star of `*a.b()` to `a`. */
function standsAlone(star: Syntax): boolean {
  const isSeries = (node: Syntax): boolean =>
    node.has(",") || /^(?:argument_list|list|list_pattern|set|subscript|\w*parameters?)$/.test(node.type);
  return !isSeries(star.around((it) => isSeries(it) || it.start < star.start) ?? star);
}

/** For each type of node, whether it is wrong where it stands. */
const MISPLACED: Record<string, (node: Syntax, parent: Syntax) => unknown> = {
  integer: ({ text }) => /^0+[1-9]|[l_]$/i.test(text),
  type_conversion: ({ text }) => !/![rsa]/.test(text),
  wildcard_import: (node) => node.around(({ type }) => type.endsWith("definition")),
  list_splat: standsAlone,
  list_splat_pattern: (node, parent) => standsAlone(node) || parent.find(node.type) !== node,
  dictionary_splat_pattern: (node) =>
    node.around(({ type }) => type.endsWith("parameters"))?.last.start !== node.start,
  assignment: (node, parent) =>
    parent.type === "augmented_assignment" || (node.find("type") && (parent.has("=") || node.first.has(","))),
  augmented_assignment: (_, parent) => parent.type.endsWith("assignment"),
  named_expression: (_, parent) => /^(?:expression|return)_statement$|assignment$/.test(parent.type),
  yield: (_, parent) =>
    !/^(?:expression_statement|parenthesized_expression|interpolation)$|assignment$/.test(parent.type),
  as_pattern: (node) =>
    !/^(?:with|except|case)/.test(node.around(({ type }) => /_(?:statement|clause)$/.test(type))?.type ?? ""),
  break_statement: isOutsideLoop,
  continue_statement: isOutsideLoop,
  await: isOutsideAsync,
  for_statement: (node) => node.has("async") && isOutsideAsync(node),
  for_in_clause: (node) => node.has(","),
  argument_list: (node) => node.has(",") && node.children.length === 0,
  assert_statement: ({ children }) => children.length > 2,
  except_clause: (node, parent) => node.children.length === 1 && parent.all(node.type).at(-1) !== node,
  try_statement: (node) => !/^(?:except|finally)/.test(node.children[1]?.type ?? ""),
};

export function resolvePython(root: Syntax): UnknownName | undefined {
  const old = firstOfPython2(root.descendants());
  if (old) throw new Stop({ kind: "syntax", fault: "python-2", line: old.line });
  for (const node of root.descendants()) check(node, node.parent ?? node);
  checkForms(root);
  const missing = pythonImport(root);
  if (missing || root.descendants().some(({ type }) => type === "wildcard_import")) return missing;
  // A judge that calls a function has already imported what its annotations name.
  const isFragment = root.children.every(({ type }) => /definition$|^import/.test(type));
  return firstFreeName(root, {
    ...RULES,
    reads: (it) => (isFragment && it.type === "type" ? [] : reads(it)),
  });
}

function firstOfPython2(nodes: Syntax[]): Syntax | undefined {
  const own = textsOf(nodes.flatMap((node) => binds(node, false)));
  const isOld = (name: string): boolean => /^(?:raw_input|xrange)$/.test(name) && !own.has(name);
  return nodes.find((node) =>
    node.type === "call"
      ? isOld(node.first.text)
      : /^(?:print|exec)_statement$/.test(node.type) ||
        node.has("<>") ||
        (node.type === "string_start" && node.text === "`") ||
        (node.type === "raise_statement" && node.find("expression_list")),
  );
}

const textsOf = (names: Syntax[]): Set<string> => new Set(names.map(({ text }) => text));

function check(node: Syntax, parent: Syntax): void {
  const { type } = node;
  if (type === "identifier" && KEYWORDS.has(node.text)) refuse("reserved", node);
  if (MISPLACED[type]?.(node, parent)) refuse("misplaced", node);
  if (/^(?:return_statement|yield)$/.test(type) && !isFunction(scopeAround(node))) refuse("outside", node);
  const hasEscapes = type === "string" && !/[rb]/i.test(node.first.text);
  if (hasEscapes && BAD_ESCAPE.test(node.text.replaceAll("\\\\", "")))
    throw new Stop({ kind: "syntax", fault: "invalid", line: node.line });
  if (/^(?:delete_statement|as_pattern_target)$/.test(type) && !node.children.every(isTarget))
    refuse("not-variable", node.first);
  if (type === "type") checkAnnotation(node);
  if (type === "attribute" && /^__\w*[^_]$/.test(node.last.text)) checkPrivateName(node.last);
  if (type === "augmented_assignment" && /pattern/.test(node.first.type)) refuse("not-variable", node.first);
  if (type === "argument_list") checkOrder(node, "keyword_argument", (it) => !it.type.endsWith("splat"));
  if (/^(?:lambda_)?parameters$/.test(type)) checkParameters(node);
  if (/^(?:global|nonlocal)_statement$/.test(type)) checkSharing(node);
}

/** Until 3.14, Python works out an annotation at its `def`, when a class around it is not yet defined. */
function checkAnnotation(node: Syntax): void {
  const root = node.around(({ parent }) => !parent) ?? node;
  const definition = functionAround(node);
  const isInBody = node.start > (definition?.need("body").start ?? 0);
  if (!definition || isInBody || functionAround(definition) || root.find("future_import_statement")) return;
  for (const name of node.descendants().filter(({ type }) => type === "identifier")) {
    const home = root.children.find((it) => binds(it, false).some(({ text }) => text === name.text));
    const mend = [replace(name, `"${name.text}"`)];
    if (home && home.end > name.start && !BUILT_INS.has(name.text))
      refuse("too-early", name, { mend, compilersDiffer: true });
  }
}

/** `self.__disks` is another name in each class, so only a class that defines it can use it. */
function checkPrivateName(name: Syntax): void {
  const home = name.around(({ type }) => type === "class_definition");
  const defines = (it: Syntax): boolean =>
    it.text === name.text && [it, it.parent].some((each) => each?.field === "left" || each?.field === "name");
  if (!home?.descendants().some(defines)) name.declineAs(name.text);
}

/** What is given by name comes last, and once. */
function checkOrder(list: Syntax, named: string, isPlain: (item: Syntax) => boolean): void {
  const seen = new Set<string>();
  for (const item of list.children) {
    if (!item.type.endsWith(named)) {
      if (seen.size > 0 && isPlain(item)) refuse("order", item);
    } else if (seen.has(item.first.text)) refuse("twice", item.first);
    else seen.add(item.first.text);
  }
}

function checkParameters(list: Syntax): void {
  const star = list.children.find(({ text }) => text.startsWith("*"));
  checkOrder(list, "default_parameter", (it) => it.text !== "/" && it.start < (star?.start ?? Infinity));
  checkDistinct(namesIn(list));
}

/** `global` and `nonlocal` come before any use of their names. */
function checkSharing(node: Syntax): void {
  const home = scopeAround(node);
  const body = home?.last ?? node.around(({ parent }) => !parent) ?? node;
  const isUse = (it: Syntax): boolean =>
    it.parent?.type !== "dotted_name" && reads(it.parent ?? it).includes(it);
  for (const { text } of node.children) {
    const isIt = (name: Syntax): boolean => name.type === "identifier" && name.text === text;
    const bindsIt = (scope: Syntax): boolean =>
      isFunction(scope) && [...binds(scope, true), ...boundIn(scope, RULES)].some(isIt);
    const uses = body.descendants().filter((it) => isIt(it) && scopeAround(it) === home);
    const isUsed =
      (home && binds(home, true).some(isIt)) || uses.some((it) => it.start < node.start && isUse(it));
    if (isUsed || (node.has("nonlocal") && !home?.around(bindsIt))) refuse("misplaced", node);
    // It cannot be given a type as well, or be shared in both ways.
    const clashes = ({ parent = node, field }: Syntax): unknown =>
      (field === "left" && parent.find("type")) ||
      (/^(?:global|nonlocal)_/.test(parent.type) && parent.type !== node.type);
    uses.find(clashes)?.decline();
  }
}

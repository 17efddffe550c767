// Whether values fit where they are put, and which overload a call means.
import { type Edit, replace } from "../parse/edit.js";
import type { Syntax } from "../parse/tree.js";
import { substituted } from "./library.js";
import { Fit, type Meaning, type Signature, type Typed } from "./meaning.js";
import { refuse } from "./refuse.js";
import type { Resolver } from "./resolver.js";

interface Candidate {
  signature: Signature;
  /** The parameter that each argument meets, and how well it fits. */
  types: string[];
  fits: number[];
}

/** Every call is tried against each of them. */
const MAX_OVERLOADS = 20;

const worst = ({ fits }: Candidate): number => Math.max(0, ...fits);

export function requireType(r: Resolver, given: Typed, type: string): void {
  const fit = r.fit(given, type);
  if (fit === Fit.none) mismatch([[given, type]], given.node);
  if (fit >= Fit.unsure) given.node.decline();
}

export function refuseType({ node, type }: Typed, needs: string, mend?: Edit[]): never {
  refuse("type", node, { found: type, needs, mend });
}

/** The value of an expression whose type must pass, as `needs` would. */
export function valueIn(r: Resolver, node: Syntax, passes: (type: string) => boolean, needs = "int"): Typed {
  const given = r.value(node);
  return passes(given.type) ? given : refuseType(given, needs);
}

export function requireVariable(target: Typed): void {
  if (target.isConstant) refuse("constant", target.node);
  if (!target.isVariable) refuse("not-variable", target.node);
}

export function refuseOperands(node: Syntax, operator: string, ...operands: Typed[]): never {
  // An operator may stand on a later line than the start of its expression.
  const place = node.tokens.find(({ type }) => type === operator) ?? node;
  refuse("operands", place, { name: operator, found: operands.map(({ type }) => type).join(", ") });
}

export function chooseOverload(r: Resolver, name: Syntax, callee: Meaning, args: Typed[]): Signature {
  const overloads = callee.overloads ?? refuse("not-function", name);
  if (overloads.length > MAX_OVERLOADS) name.declineAs(name.text);
  const candidates = overloads
    .filter((it) => args.length >= it.least && (it.isVariadic || args.length <= it.parameters.length))
    .map((signature) => candidate(r, signature, args));
  const viable = candidates.filter((it) => worst(it) < Fit.unsure);
  const best = viable.find(({ fits }) =>
    viable.every((other) => fits.every((fit, index) => fit <= (other.fits[index] ?? 0))),
  );
  const isTied = best?.signature.node && viable.some((it) => it !== best && `${it.fits}` === `${best.fits}`);
  if (best && !isTied) return best.signature;
  if (callee.isOpen || candidates.some((it) => worst(it) < Fit.none)) name.declineAs(name.text);
  const [only, other] = candidates;
  if (!only) refuse("arguments", name);
  if (other || only.types.some((type) => type.includes("$"))) refuseOperands(name, name.text, ...args);
  const misfits = args.flatMap((given, index): [Typed, string][] =>
    only.fits[index] === Fit.none ? [[given, only.types[index] ?? ""]] : [],
  );
  return mismatch(misfits, name);
}

function candidate(r: Resolver, signature: Signature, args: Typed[]): Candidate {
  const bound = new Map<string, string>();
  const types = args.map((given, index) => {
    const parameter = signature.parameters[index] ?? signature.parameters.at(-1) ?? "";
    const [, before = "", variable, after = ""] = /^(.*)(\$\w)(.*?)&?$/.exec(parameter) ?? [];
    if (!variable) return parameter;
    const view = r.views(given.type).find((type) => type.startsWith(before) && type.endsWith(after));
    const type = view?.slice(before.length, view.length - after.length);
    if (!type || (bound.get(variable) ?? type) !== type) return parameter;
    return substituted(parameter, bound.set(variable, type));
  });
  const fits = args.map((given, index) => {
    const type = types[index] ?? "";
    return type.includes("$") ? Fit.none : r.fit(given, type);
  });
  const returns = substituted(signature.returns, bound);
  return { signature: { ...signature, returns, item: bound.get("$T") }, types, fits };
}

function mismatch(misfits: [Typed, string][], place: Syntax): never {
  const [first, needs] = misfits[0] ?? place.decline();
  if (needs === `${first.type}&`) requireVariable(first);
  const mend = misfits.flatMap(([given, wanted]) => requoted(given.node, wanted));
  refuseType(first, needs, mend.length > 0 ? mend : undefined);
}

/** `'A'` for `"A"`, or the other way round. */
function requoted(node: Syntax, wanted: string): Edit[] {
  const inside = node.text.slice(1, -1);
  if (/^char(?:acter)?$/i.test(wanted) && /^"[^'\\]"$/.test(node.text)) return [replace(node, `'${inside}'`)];
  return /string&?$|char\*$/i.test(wanted) && /^'[^"]+'$/.test(node.text)
    ? [replace(node, `"${inside}"`)]
    : [];
}

// What a name means: the program's own, or the library's if its header and `std::` are there.
import { Stop, unknownName } from "../../parse/problem.js";
import { isSlip } from "../../parse/slip.js";
import type { Syntax } from "../../parse/tree.js";
import { baseOf, type Meaning } from "../meaning.js";
import { refuse } from "../refuse.js";
import { HEADER_OF, isInStd, isLibraryName } from "./headers.js";
import { C_ALIASES, C_LIBRARY } from "./library.js";
import type { CResolver } from "./resolver.js";

/** How a name is used. A call with an argument of the library's finds its function without `std::`. */
export type Role = "type" | "value" | "target" | "call" | "call-on-library";

export function meaningOf(r: CResolver, name: Syntax, role: Role): Meaning {
  const own = r.find(name.text);
  const isBuiltIn = !r.isC && HEADER_OF.get(name.text) === "stdbool.h";
  return own ?? (isBuiltIn ? resolved(name.text) : undefined) ?? libraryMeaning(r, name, role);
}

function resolved(name: string): Meaning | undefined {
  const type =
    C_ALIASES.get(name) ?? (name === "tuple" || C_LIBRARY.arity(name) !== undefined ? name : undefined);
  return type && HEADER_OF.has(name) ? { type, isType: true } : C_LIBRARY.member("functions", name);
}

export function libraryMeaning(r: CResolver, name: Syntax, role: Role, isQualified = false): Meaning {
  const { text } = name;
  const header = HEADER_OF.get(text) ?? "";
  const meaning = r.isC && isInStd(header) ? undefined : resolved(text);
  const isCall = role.startsWith("call");
  const isMistaken = role === "target" || (meaning?.overloads && !isCall && r.declarationOf(text));
  if (!meaning || isMistaken) return unknown(r, name, role);
  // A macro such as `assert` leaves the linker nothing to find.
  const isLinked = r.isLenient && isCall && !isInStd(header) && header !== "assert.h";
  if (isLinked || r.isVisible(name, isQualified || role === "call-on-library")) return meaning;
  if (!isQualified && r.declarationOf(text)) r.unknown(name, []);
  if (r.headers.has(header, name.start)) {
    const needs = "using namespace std;";
    refuse("not-imported", name, { needs, mend: [r.headers.append(needs)] });
  }
  const isConsole = /^(?:conio|windows|unistd)/.test(header);
  const spelt = r.isC || isInStd(header) || isConsole ? header : `c${header.slice(0, -2)}`;
  const needs = `#include <${spelt === "ostream" ? "iostream" : spelt}>`;
  const compilersDiffer = header === "stdbool.h" || !r.headers.isSurelyMissing(header);
  return refuse("not-imported", name, { needs, mend: [r.headers.append(needs)], compilersDiffer });
}

/** Blames a name only if no library can have it. */
function unknown(r: CResolver, name: Syntax, role: Role): never {
  const { text } = name;
  const offered = [...HEADER_OF.keys()].filter(
    (other) => resolved(other) && !(r.isC && isInStd(HEADER_OF.get(other) ?? "")),
  );
  const known = [...offered, ...r.keywords];
  const isOfCpp = isInStd(HEADER_OF.get(text) ?? ".h");
  const mayBeLibrary =
    isLibraryName(text) && !(isOfCpp && (r.isC || (r.declarationOf(text) && !r.isVisible(name))));
  const isNear = (others: string[]): boolean => others.some((other) => isSlip(text, other));
  // A fragment may rely on what its course or its judge provides, and Windows has thousands of names.
  const isOpen = !r.isWhole || ["windows.h", "conio.h", "stdafx.h", "pch.h"].some((it) => r.headers.has(it));
  const isPlain = isOpen ? role === "value" && /^[a-z][a-zA-Z\d]*$|^[A-Z]$/.test(text) : !text.includes("_");
  const isOwn = r.declarationOf(text) !== undefined || isNear(r.names());
  if (role === "target" || (!mayBeLibrary && (isPlain || isOwn || (isNear(known) && !text.includes("_")))))
    r.unknown(name, known);
  return name.declineAs(text);
}

export function memberOf(r: CResolver, type: string, name: Syntax): Meaning {
  const own = r.records.get(type)?.members;
  const member = own ? own.get(name.text) : C_LIBRARY.member(type, name.text);
  if (member?.isPrivate && r.routine?.owner !== type) refuse("private", name);
  if (member) return member;
  if (!own && C_LIBRARY.arity(baseOf(type)) === undefined) name.decline();
  throw new Stop(unknownName(name, own?.keys() ?? C_LIBRARY.names(type)));
}

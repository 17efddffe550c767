// What is known at one point of a program in C or C++.
import type { Syntax } from "../../parse/tree.js";
import type { Meaning, Names } from "../meaning.js";
import { refuse } from "../refuse.js";
import { Resolver } from "../resolver.js";
import { HEADER_OF, Includes, isInStd } from "./headers.js";
import { C_KEYWORDS, CPP_KEYWORDS } from "./library.js";

/** Where in a class a declaration stands. */
export interface Section {
  owner: string;
  isPrivate: boolean;
}

export const nameOf = (definition: Syntax): Syntax | undefined =>
  definition
    .need("declarator")
    .descendants()
    .find(({ type }) => type.endsWith("identifier"));

export abstract class CResolver extends Resolver {
  readonly headers: Includes;
  readonly records = new Map<string, { members: Names; isComplete: boolean }>();
  /** Every function outside a class, wherever it was declared. */
  readonly linked: Names = new Map();
  readonly calls: { name: Syntax; declared: Syntax }[] = [];
  /** The classes whose destructor frees memory. */
  readonly freeing = new Set<string>();
  readonly undefinedStatics = new Set<Meaning>();
  readonly functionNames: Set<string>;
  readonly postponed: (() => void)[] = [];
  /** A program with a `main`, rather than a fragment of one. */
  readonly isWhole: boolean;

  constructor(
    root: Syntax,
    readonly isC: boolean,
    /** Whether a function of C's library may be called without its header. */
    readonly isLenient: boolean,
  ) {
    super(root, isC ? C_KEYWORDS : CPP_KEYWORDS);
    this.isForOneScope = !isC;
    this.headers = new Includes(root.source);
    this.functionNames = new Set(root.all("function_definition").flatMap((it) => nameOf(it)?.text ?? []));
    this.isWhole = this.functionNames.has("main") || this.functionNames.has("_tmain");
  }

  /** The type that a `struct`, a `class` or an `enum` names, and may define. */
  abstract tagged(node: Syntax): string;

  /** Whether the library's own `name` can be used here as it stands. */
  isVisible({ text, start }: Syntax, isQualified = false): boolean {
    const header = HEADER_OF.get(text);
    if (!header || (this.isC && isInStd(header))) return false;
    const isInReach = isQualified || !isInStd(header) || this.usesStd(text);
    return !this.isWhole || (this.headers.has(header, start) && isInReach);
  }

  usesStd(name: string): boolean {
    return !this.isWhole || (this.find("using std") ?? this.find(`using ${name}`)) !== undefined;
  }

  /** A fragment's functions may be the methods of a class, which see one another in any order. */
  later(check: () => void): void {
    if (this.isWhole) check();
    else this.postponed.push(check);
  }

  /** Declares anything but a function. */
  declareVariable(name: Syntax, meaning: Meaning, hasValue = true): Meaning {
    const isGlobal = this.scopes.length === 1;
    const earlier = this.find(name.text);
    if (earlier?.isMacro) refuse("twice", name);
    // A name in `std` clashes only where it is used.
    const isUse = (it: Syntax): boolean =>
      it !== name &&
      it.text === name.text &&
      /^(?:type_)?identifier$/.test(it.type) &&
      !it.parent?.has("struct");
    const isAmbiguous = (): boolean => this.isVisible(name) && this.root.descendants().some(isUse);
    if (isGlobal && this.isWhole && (this.headers.hasTaken(name) || isAmbiguous()))
      refuse("library-name", name, { compilersDiffer: true });
    if (this.isWhole && /^[A-Z]/.test(name.text) && HEADER_OF.has(name.text) && this.isVisible(name))
      name.decline();
    // C lets a global be declared again, and C++ lets a variable hide a struct.
    const isRepeat =
      this.isC && earlier?.type === meaning.type && !earlier.isConstant && !(earlier.hasValue && hasValue);
    const hidesStruct = earlier?.isType && earlier.type === `struct ${name.text}` && !meaning.isType;
    if (isGlobal && (isRepeat || hidesStruct)) name.decline();
    return this.declare(name, Object.assign(meaning, { hasValue }));
  }
}

import { notFollowed, type Range } from "./problem.js";

/** The constructs that a student knows by their first word or sign. */
const CONSTRUCTS =
  /^(?:(?:interface|record|template|friend)_declaration|superclass|super_interfaces|namespace_definition|union_specifier|class_heritage|(?:goto|try|with|match|import|synchronized)_statement|preproc_if\w*|await\w*|operator_name|decorator|method_reference|instanceof_expression)$/;

const SYMBOLS: Record<string, string> = { and: "&&", or: "||", not: "!" };

/** A node of tree-sitter's tree, copied out of WebAssembly's memory. Comments are left out. */
export class Syntax implements Range {
  /** The named nodes inside this one. */
  readonly children: Syntax[] = [];
  /** Its own keywords and punctuation. */
  readonly tokens: Syntax[] = [];
  /** The type of a `?:` whose branches are numbers of two types, as the resolver spells it. */
  commonType?: string;
  /** Set by the resolver on a cast of Java that is checked only when it runs. */
  isDowncast?: boolean;
  private inside?: Syntax[];

  constructor(
    readonly source: string,
    readonly type: string,
    readonly field: string | undefined,
    readonly start: number,
    readonly end: number,
    readonly line: number,
    readonly parent?: Syntax,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get range(): Range {
    return { start: this.start, end: this.end, line: this.line };
  }

  get first(): Syntax {
    return this.children[0] ?? this.decline();
  }

  get last(): Syntax {
    return this.children.at(-1) ?? this.decline();
  }

  get operator(): string {
    return (this.tokens.find((token) => token.field === "operator") ?? this.decline()).type;
  }

  /** The operator as C spells it: `&&` for `and`. */
  get symbol(): string {
    return SYMBOLS[this.operator] ?? this.operator;
  }

  /** The first child with this field name or type. */
  find(name: string): Syntax | undefined {
    return (
      this.children.find((child) => child.field === name) ??
      this.children.find((child) => child.type === name)
    );
  }

  need(name: string): Syntax {
    return this.find(name) ?? this.decline();
  }

  all(name: string): Syntax[] {
    return this.children.filter((child) => child.field === name || child.type === name);
  }

  has(token: string): boolean {
    return this.tokens.some(({ type }) => type === token);
  }

  /** Lowers the named child, if there is one. */
  maybe<T>(name: string, lower: (child: Syntax) => T): T | undefined {
    const child = this.find(name);
    return child && lower(child);
  }

  /** The nearest node around this one that passes. */
  around(passes: (node: Syntax) => unknown): Syntax | undefined {
    return this.parent && (passes(this.parent) ? this.parent : this.parent.around(passes));
  }

  /** The named nodes at any depth, this one first, in the order of the source. */
  descendants(): Syntax[] {
    const add = (found: Syntax[], node: Syntax): Syntax[] => {
      found.push(node);
      return node.children.reduce(add, found);
    };
    this.inside ??= add([], this);
    return this.inside;
  }

  decline(): never {
    if (this.type === "lambda_expression") this.declineAs("lambda");
    return this.declineAs(CONSTRUCTS.test(this.type) ? this.tokens[0]?.text : undefined);
  }

  declineAs(construct: string | undefined): never {
    throw notFollowed(this.line, this.text, construct);
  }
}

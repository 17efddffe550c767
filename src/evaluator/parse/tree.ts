import { notFollowed, type Range } from "./problem.js";

/** A node of tree-sitter's tree, copied out of WebAssembly's memory. Comments are left out. */
export class Syntax implements Range {
  /** The named nodes inside this one. */
  readonly children: Syntax[] = [];
  /** Its own keywords and punctuation. */
  readonly tokens: Syntax[] = [];

  constructor(
    readonly source: string,
    readonly type: string,
    readonly field: string | undefined,
    readonly start: number,
    readonly end: number,
    readonly line: number,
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

  decline(): never {
    throw notFollowed(this.line, this.text);
  }
}

import { Stop } from "../parse/problem.js";
import type { Wanted } from "./events.js";
import type { Meter } from "./meter.js";

export const WHOLE_NUMBER = /^[-+]?\d+/;
export const DECIMAL = /^[-+]?\d+(?:\.\d*)?/;
export const WORD = /^\S+/;

/** Standard input. */
export class StandardInput {
  /** Set once a C++ read has failed, or JavaScript's reader is closed. */
  isClosed = false;
  /** Node gives text, and not bytes. */
  isDecoded = false;
  /** Java has closed `System.in`. Whether a read then fails depends on what was buffered. */
  isShut = false;
  private given: string | undefined;

  constructor(
    private readonly m: Meter,
    private unread: string,
  ) {}

  get hasMore(): boolean {
    return this.unread !== "";
  }

  get position(): string {
    return `${this.unread.length} ${this.isClosed}`;
  }

  /** Skips white space, and gives what follows it without reading that. */
  peek(): string | undefined {
    this.unread = this.unread.trimStart();
    return this.unread || undefined;
  }

  /** The next match after white space: undefined at the end of the input, and "" if something else comes. */
  token(wanted: Wanted, pattern: RegExp): string | undefined {
    const rest = this.peek();
    return this.take(wanted, rest && (pattern.exec(rest)?.[0] ?? ""));
  }

  character(): string | undefined {
    return this.take("character", this.hasMore ? this.unread.charAt(0) : undefined);
  }

  line(): string | undefined {
    const line = this.take("line", this.hasMore ? this.unread.split("\n", 1)[0] : undefined);
    this.unread = this.unread.slice(1);
    return line;
  }

  /** All that is left, read a line at a time. */
  all(): string {
    const rest = this.unread;
    do this.line();
    while (this.hasMore);
    return rest;
  }

  /** Drops what is left of a line that has been begun. */
  skip(pattern: RegExp): void {
    this.unread = this.unread.replace(pattern, "");
  }

  /** The one argument on the command line of a program that looks there, taken from its input. */
  argument(): string {
    this.given ??= this.token("number", WORD) ?? this.fail("ended");
    this.skip(/^\n/);
    return this.given;
  }

  fail(input: "ended" | "unreadable"): never {
    throw new Stop({ kind: "input", input, line: this.m.site.line });
  }

  private take(wanted: Wanted, text: string | undefined): string | undefined {
    if (this.isShut) this.m.decline();
    this.unread = this.unread.slice(text?.length ?? 0);
    this.m.watch?.({ kind: "read", wanted, text, site: this.m.site });
    return text;
  }
}

// The form of a printed move that an exercise states, such as `Move disk {disk} from {from} to {to}`.

import type { Trip } from "../../../hanoi/puzzle.js";
import { escaped } from "../../check/infer/lexicon.js";
import { plain } from "./difference.js";

const FIELD = /\{(from|to|disk|step)\}/g;
const NUMBER = String.raw`-?\d{1,18}`;

export interface PrintedMove extends Trip {
  readonly disk?: string | undefined;
  readonly step?: string | undefined;
}

export function isMoveForm(form: string): boolean {
  const fields = [...form.matchAll(FIELD)].map(([, name]) => name);
  const isClean = !/\{\w+\}|\n/.test(form.replace(FIELD, ""));
  return (
    isClean && new Set(fields).size === fields.length && fields.includes("from") && fields.includes("to")
  );
}

export class MoveForm {
  private readonly pattern: RegExp;
  private readonly plainNames: readonly string[];

  constructor(
    private readonly form: string,
    readonly names: readonly string[],
  ) {
    this.plainNames = names.map(plain);
    const peg = this.plainNames.map(escaped).join("|");
    const parts = plain(form.trim()).split(FIELD);
    const pieces = parts.map((part, index) => {
      if (index % 2 === 1) return `(?<${part}>${part === "from" || part === "to" ? peg : NUMBER})`;
      // Spaces are free, but for one that alone parts two fields: `31` is a count, and not a move.
      return part.trim() || !part ? [...part.replace(/\s/g, "")].map(escaped).join(" ?") : "(?<= )";
    });
    this.pattern = new RegExp(`^${pieces.filter(Boolean).join(" ?")}$`);
  }

  /** A line that has this form but for spacing, letter case and full-width marks. */
  read(line: string): PrintedMove | undefined {
    const { from, to, disk, step } = this.pattern.exec(plain(line).replace(/\s+/g, " ").trim())?.groups ?? {};
    if (from === undefined || to === undefined) return undefined;
    return { from: this.plainNames.indexOf(from), to: this.plainNames.indexOf(to), disk, step };
  }

  write({ from, to, disk, step }: PrintedMove): string {
    const values = { from: this.names[from], to: this.names[to], disk, step };
    return this.form.replace(FIELD, (_, name: keyof typeof values) => values[name] ?? "");
  }
}

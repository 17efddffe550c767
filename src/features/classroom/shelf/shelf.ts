// What a server's tutors keep by name: its decks are one shelf, and its exercises another.
import { createHash } from "node:crypto";
import type { ZodType } from "zod";
import { halfWidth } from "../../../platform/input/whole-number.js";
import { quote, tidied } from "../../../platform/language/format.js";
import type { Translated } from "../../../platform/language/language.js";
import { LONGEST_DECK_NAME } from "../../questions/tutor-question.js";

export const SHELF_LIMITS = { items: 50, name: LONGEST_DECK_NAME, fileBytes: 2 ** 20 } as const;

export interface ShelfItem {
  readonly name: string;
}

export interface Shelf<Item extends ShelfItem> {
  /** The subcommand that manages it. */
  readonly command: "deck" | "exercise";
  readonly schema: ZodType<Item>;
  /** What one item is called. */
  readonly noun: Translated;
}

/** Equal for two ways to type one name. */
export function nameKey(name: string): string {
  return tidied(halfWidth(name)).toLowerCase();
}

export function itemName(typed: string): string {
  return tidied(typed.slice(0, SHELF_LIMITS.name));
}

export function quoteName(name: string): string {
  return quote(name, SHELF_LIMITS.name);
}

/** Tells an item from another that has since taken its name. */
export function versionOf(item: ShelfItem): string {
  return createHash("sha256").update(JSON.stringify(item)).digest("hex").slice(0, 10);
}

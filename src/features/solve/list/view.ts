import type { Listing } from "../../../hanoi/listing.js";
import { at } from "../../../hanoi/puzzle.js";
import type { Solution } from "../../../hanoi/solution.js";
import { formatNumber, isLongNumber } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { type Attachment, COLOURS, codeBlock, type Embed, lines } from "../../../platform/message/message.js";
import { fullTextFiles, stepRange, totalLine } from "../../puzzle/view.js";
import { type ListStyle, type StepWindow, smaller } from "../../puzzle/window.js";
import { movesPerPage, pageText, stepLabel } from "./page.js";
import {
  budgetBytes,
  bytesAttached,
  type ListParts,
  listingOf,
  movesIn,
  planParts,
  type UploadBudget,
} from "./parts.js";
import { solveText } from "./text.js";

const MAX_FILES = 10;

export interface ListOptions {
  readonly style: ListStyle;
  /** The moves that were asked for, which the files hold. */
  readonly window: StepWindow;
  /** The size limit of one file; 0 for a reply without files. */
  readonly fileBytes: bigint;
  readonly fillsReply: boolean;
  readonly language: Language;
}

/** A move list as a reply: any page of it, and its files. */
export class MoveList {
  readonly pageSize: bigint;
  private readonly budget: UploadBudget;
  private readonly hasFiles: boolean;
  private planned: ListParts | undefined;

  constructor(
    private readonly solution: Solution,
    private readonly options: ListOptions,
  ) {
    const { style, window, fileBytes, fillsReply } = options;
    const fullPage = movesPerPage(solution, style);
    const reachesEnd = window.first + window.count > solution.length;
    this.pageSize = reachesEnd ? fullPage : smaller(fullPage, window.count);
    this.budget = { fileBytes, fillsReply, files: isLongNumber(solution.length) ? MAX_FILES - 1 : MAX_FILES };
    const pageSaysItAll = window.count <= fullPage && !(style === "towers" && solution.disks > 64);
    this.hasFiles = !pageSaysItAll && fileBytes > 0n;
  }

  /** Cheap enough for the bot, unlike `parts`. */
  get bytesToWrite(): bigint {
    return this.hasFiles ? bytesAttached(this.listing, this.options.window, this.budget) : 0n;
  }

  get parts(): ListParts {
    if (!this.hasFiles) return { windows: [], whole: true };
    this.planned ??= planParts(this.listing, this.options.window, this.budget);
    return this.planned;
  }

  private get listing(): Listing {
    return listingOf(this.solution, this.options.style, this.options.language);
  }

  private get isFragment(): boolean {
    return movesIn(this.parts.windows) < this.solution.length;
  }

  /** The page that begins with step `first`. */
  embed(heading: Embed, first: bigint): Embed {
    const { style, language } = this.options;
    const page = { first, count: smaller(this.pageSize, this.solution.length - first + 1n) };
    return {
      ...heading,
      color: COLOURS.info,
      description: lines(
        heading.description,
        `${stepRange(page, language)} · ${totalLine(this.solution, language)}`,
        codeBlock(pageText(this.solution, style, page, language)),
      ),
      fields: this.fileFields(),
    };
  }

  files(): Attachment[] {
    const { window, language } = this.options;
    const { listing } = this;
    return [
      ...this.parts.windows.map(({ first, count }, index) => ({
        name: this.fileName(index),
        data: blobOf(listing.chunks(first, count)),
      })),
      ...fullTextFiles({ total: this.solution.length, step: window.first }, language),
    ];
  }

  private fileFields(): NonNullable<Embed["fields"]> {
    const { window, language } = this.options;
    const t = solveText[language];
    const number = (value: bigint): string => formatNumber(value, language);
    const fields = [];
    if (!this.parts.whole) {
      const bytes = this.listing.byteLength(window.first, window.count);
      const value = t.overBudgetDetail(number(window.count), number(bytes), number(budgetBytes(this.budget)));
      fields.push({ name: t.overBudget, value });
    }
    const files = this.parts.windows.map((part, index) => {
      const name = `\`${this.fileName(index)}\``;
      return this.isFragment ? name : `${name} ${stepRange(part, language)}`;
    });
    // One file with the whole list speaks for itself.
    if (files.length > (this.isFragment ? 0 : 1)) fields.push({ name: t.files, value: files.join("\n") });
    return fields;
  }

  /** A fragment is named by its steps, so that it is not taken for the whole list. */
  private fileName(index: number): string {
    const { windows } = this.parts;
    const stem = `hanoi-${this.solution.disks}`;
    if (this.isFragment) {
      const { first, count } = at(windows, index);
      const ends = [first, first + count - 1n].map((step) => stepLabel(step).replace("…", "_"));
      return `${stem}-steps-${ends.join("-")}.txt`;
    }
    const number = `${index + 1}`.padStart(`${windows.length}`.length, "0");
    return windows.length === 1 ? `${stem}.txt` : `${stem}-part${number}of${windows.length}.txt`;
  }
}

function blobOf(chunks: Iterable<Uint8Array>): Blob {
  const copies = new WeakMap<Uint8Array, Blob>();
  const pieces = Array.from(chunks, (chunk) => {
    const copy = copies.get(chunk) ?? new Blob([chunk]);
    copies.set(chunk, copy);
    return copy;
  });
  return new Blob(pieces);
}

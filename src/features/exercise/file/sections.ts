// Cuts an exercise's Markdown into its settings, title, statement and sections.
import { Lexer, type MarkedToken } from "marked";
import { quote } from "../../../platform/language/format.js";
import { BadExercise } from "./text.js";

const HEADINGS = {
  inputs: /^(?:inputs?|输入)$/i,
  calls: /^(?:calls?|调用)$/i,
  solution: /^(?:solutions?|参考答案)$/i,
  starter: /^(?:starters?|初始代码)$/i,
  hints: /^(?:hints?|提示)$/i,
};

type SectionName = keyof typeof HEADINGS;

export type MarkdownBlock = MarkedToken & { readonly line: number };

export interface Section {
  readonly line: number;
  readonly depth: number;
  readonly blocks: MarkdownBlock[];
}

export interface Sections extends Partial<Record<SectionName, Section>> {
  /** It begins on the file's line `settingsLine`. */
  readonly settings: string;
  readonly settingsLine: number;
  readonly title: MarkdownBlock & { readonly type: "heading" };
  readonly statement: string;
  readonly lastLine: number;
}

export function readSections(file: string): Sections {
  const text = file
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ");
  const [top = "", opening = "", settings = ""] =
    /^(\s*---[ \t]*\n)(?:([\s\S]*?)(?<=\n)---[ \t]*(?:\n|$))?/.exec(text) ?? [];
  if (opening && top === opening) throw new BadExercise(lineCount(opening), (t) => t.openSettings);
  const [title, ...blocks] = blocksOf(text.slice(top.length), lineCount(top) + 1);
  if (title?.type !== "heading" || sectionNamed(title))
    throw new BadExercise(title?.line ?? 1, (t) => t.noTitle);

  // A statement often has a heading "Input" of its own, which only describes it.
  const isOfCases = (block: MarkdownBlock): boolean =>
    ["inputs", "calls"].includes(sectionNamed(block) ?? "");
  const describes = (block: MarkdownBlock, index: number): boolean =>
    sectionNamed(block) === "inputs" && !/inputs/i.test(block.raw) && blocks.slice(index + 1).some(isOfCases);
  const first = blocks.findIndex((block, index) => sectionNamed(block) && !describes(block, index));
  const shown = first < 0 ? blocks : blocks.slice(0, first);
  return {
    ...sectionsOf(blocks.slice(shown.length)),
    settings,
    settingsLine: lineCount(opening) + 1,
    title,
    statement: shown.map(({ raw }) => raw.replace(/^\n+/, "").trimEnd()).join("\n\n"),
    lastLine: lineCount(text.trimEnd()) + 1,
  };
}

function lineCount(text: string): number {
  return text.split("\n").length - 1;
}

/** The blocks alone: what is inside a paragraph stays as it was written. */
function blocksOf(text: string, firstLine: number): MarkdownBlock[] {
  let line = firstLine;
  const blocks = (new Lexer().blockTokens(text) as MarkedToken[]).map((token) => {
    const block = { ...token, line };
    line += lineCount(token.raw);
    return block;
  });
  return blocks.filter(({ type, raw }) => type !== "space" && !raw.startsWith("<!--"));
}

function sectionNamed(block: MarkdownBlock): SectionName | undefined {
  if (block.type !== "heading") return undefined;
  const words = block.text.replace(/[*_:：]/g, "").trim();
  return (Object.keys(HEADINGS) as SectionName[]).find((name) => HEADINGS[name].test(words));
}

/** Nothing below the first section returns to the statement, where students would see it. */
function sectionsOf(blocks: readonly MarkdownBlock[]): Partial<Record<SectionName, Section>> {
  const sections: Partial<Record<SectionName, Section>> = {};
  let open: Section | undefined;
  for (const block of blocks) {
    const name = sectionNamed(block);
    if (block.type !== "heading") open?.blocks.push(block);
    else if (name) {
      if (sections[name]) throw new BadExercise(block.line, (t) => t.twice(quote(block.text)));
      open = { line: block.line, depth: block.depth, blocks: [] };
      sections[name] = open;
    } else if (block.depth <= (open?.depth ?? 0))
      throw new BadExercise(block.line, (t) => t.unknownHeading(quote(block.text)));
  }
  return sections;
}

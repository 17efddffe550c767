// A student's lines in a code block, where they must stay text.

const LONGEST_LINE = 120;
const ZERO_WIDTH_SPACE = "\u200b";

export function codeLines(source: string): string[] {
  return source.split("\n").map((line) => line.trimEnd());
}

/** With no control characters, and no backticks in a row to end the block. */
export function safeLine(line: string): string {
  const plain = line.replaceAll("\t", "    ").replace(/[\p{C}\s]/gu, " ");
  const clipped = plain.length > LONGEST_LINE ? `${plain.slice(0, LONGEST_LINE).toWellFormed()}…` : plain;
  return clipped.replace(/`(?=`)/g, `\`${ZERO_WIDTH_SPACE}`);
}

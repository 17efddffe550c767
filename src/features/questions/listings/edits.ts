// The ways in which a line of a recursion is commonly miswritten, or misread.

const CALL = /\b(?!print|len)\w+\((n ?[-/]+ ?\d+|s\[\d:\])/;

/** Each changes the lines that it applies to, and leaves any other as it is. */
export const EDITS = {
  exitsEarly: (line: string) => line.replace("n == 0", "n == 1").replace('s == ""', "len(s) < 2"),
  exitsLate: (line: string) => line.replace("n == 0", "n < 0").replace("n < 1", "n < 0"),
  exitsAtOnce: (line: string) => line.replace("==", "!=").replace("<", ">"),
  neverExits: (line: string) => line.replace(/: return.*/, ": pass"),
  wrongBaseValue: (line: string) => line.replace(/(?<=: return )[01n]$/, (it) => (it === "1" ? "0" : "1")),
  noBaseValue: (line: string) => line.replace(/: return .+/, ": return"),
  sameSize: (line: string) => line.replace(CALL, (call, size) => call.replace(size, size[0])),
  grows: (line: string) => line.replace(/(?<=\(n ?)-/, "+"),
  skips: (line: string) => line.replace(/(?<=\(n ?- ?|\(s\[)1(?=[:,)])/, "2"),
  stepsByOne: (line: string) =>
    line.replace(/(?<=\(n ?- ?|\(s\[)2(?=[:,)])/, "1").replace(/n \/\/ \d+/, "n - 1"),
  subtracts: (line: string) => line.replace("(n //", "(n -"),
  keepsOrder: (line: string) => line.replace("b, a)", "a, b)"),
  noCall: (line: string) => line.replace(/(?<=return .*)\b\w+(?=\([ns])/g, ""),
  printsInstead: (line: string) => line.replace(/^( +)(?!print)\w+(?=\([^,]*$)/, "$1print"),
  noReturn: (line: string) => line.replace(/(?<=^ +)return /, ""),
  noOwnPart: (line: string) => line.replace(/(?<=^ +return ).*?(\w+\(.*?\)).*/, "$1"),
};

export type EditName = keyof typeof EDITS;

/** A base case, or a line with a recursive call. */
export function roleOf(line: string): "base" | "step" | undefined {
  if (line.includes(": return")) return "base";
  return CALL.test(line) ? "step" : undefined;
}

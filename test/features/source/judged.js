// A program to vary, and its verdict as a student gets it.
import { sourceJson } from "../../../dist/src/features/source/json.js";
import { judgeSource } from "../../../dist/src/features/source/judge-source.js";
import { verdictEmbed } from "../../../dist/src/features/source/view/verdict.js";
import { plainText } from "../../../dist/src/platform/message/plain-text.js";

/** The plain recursion in Python, with its own move and its own ending. */
export const python = (move, ending = 'h(3, "A", "B", "C")') => `k = 0
def h(n, a, b, c):
    global k
    if n == 0:
        return
    h(n - 1, a, c, b)
    k += 1
    ${move}
    h(n - 1, b, a, c)
${ending}
`;
export const PRINT = 'print(a, "->", c)';

/** What `--json` gives, without the search for a fix, and the words of the reply. */
export async function judged(source, task = {}) {
  const report = await judgeSource(source, task);
  const words = plainText([verdictEmbed(report, "en")]);
  return { ...sourceJson(report, { faults: [] }, undefined), words, next: report.declined?.next };
}

import { check } from "../../dist/src/features/check/check.js";
import { inDiscord } from "../../dist/src/features/check/spelling.js";
import { checkEmbed } from "../../dist/src/features/check/view/report.js";
import { plainText } from "../../dist/src/platform/message/plain-text.js";
import { fullTower, tryMove } from "./brute-force.js";

/** `text` is a string, or its pieces. */
export const checked = (text, task = {}) =>
  check(typeof text === "string" ? [text] : text, {
    pegs: 3,
    variant: "classic",
    from: 0,
    to: (task.pegs ?? 3) - 1,
    ...task,
  });

export const explained = async (text, task, language = "en") =>
  plainText([
    checkEmbed(await checked(text, task), { language, option: inDiscord, orders: ["target-last"] }),
  ]);

/** The verdict and the first illegal step, by a simulator of the test's own. */
export function simulate(moves, disks, fewest = 2 ** disks - 1) {
  let towers = fullTower(disks);
  for (const [index, move] of moves.entries()) {
    towers = tryMove(towers, move);
    if (!towers) return ["illegal", BigInt(index + 1)];
  }
  if (towers[2].length === disks)
    return [moves.length === fewest ? "optimal" : "solved-not-optimal", undefined];
  return [towers[1].length === disks ? "wrong-peg" : "incomplete", undefined];
}

/** The moves that a student's function prints. It is given a way to call itself and a way to print. */
export function runStudent(body, disks) {
  const moves = [];
  const hanoi = (n, ...pegs) => body(hanoi, (from, to) => moves.push({ disk: n, from, to }), n, ...pegs);
  hanoi(disks, 0, 2, 1);
  return moves;
}

export const PROGRAM = `def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)
hanoi(3, "A", "B", "C")
`;

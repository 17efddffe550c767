// Answers a quiz question from its English text, sharing nothing with src/.
import { readFileSync } from "node:fs";
import { distancesFrom, fullTower, letter, replay, textbookMoves, tryMove } from "./brute-force.js";

const peg = (name) => "ABC".indexOf(name);
const arrow = ({ from, to }) => `${letter(from)} --> ${letter(to)}`;
const countMoves = (n) => (n === 0 ? 0 : 2 * countMoves(n - 1) + 1);
const positions = (n, from, to) => replay(fullTower(+n, peg(from)), textbookMoves(+n, peg(from), peg(to)));
const distances = new Map();

function traceCalls(n, base) {
  const calls = [];
  const hanoi = (size, depth) => {
    calls.push({ size, depth });
    if (size > base) for (const _ of [1, 2]) hanoi(size - 1, depth + 1);
  };
  hanoi(n, 1);
  return calls;
}

function bestMove(goal, towers) {
  const key = `${towers.flat().length}${goal}`;
  if (!distances.has(key)) distances.set(key, distancesFrom(fullTower(towers.flat().length, peg(goal))));
  const left = (position) => distances.get(key).get(JSON.stringify(position));
  const trips = [0, 1, 2].flatMap((from) => [0, 1, 2].map((to) => ({ from, to })));
  return trips.filter((trip) => left(tryMove(towers, trip)) === left(towers) - 1).map(arrow);
}

function firstIllegal(n, text) {
  let towers = fullTower(+n);
  const moves = [...text.matchAll(/\d+\. (\w) --> (\w)/g)];
  return (
    1 +
    moves.findIndex(([, from, to]) => {
      towers = tryMove(towers, { from: peg(from), to: peg(to) });
      return !towers;
    })
  );
}

/** The order of the arguments is taken from the signature in the question. */
function descend(signature, start, text) {
  const names = signature.split(", ");
  const values = start.split(", ");
  let { n, source, target, spare } = Object.fromEntries(names.map((name, place) => [name, values[place]]));
  for (const [turn] of text.matchAll(/first|second/g))
    [n, source, target, spare] =
      turn === "first" ? [n - 1, source, spare, target] : [n - 1, spare, target, source];
  return `hanoi(${names.map((name) => ({ n, source, target, spare })[name]).join(", ")})`;
}

/** Whether the Python function, turned into JavaScript, prints the solution for 1 to 3 disks. */
function printsSolution([header, exit, ...rest]) {
  const body = [exit.replace(/if (.*):/, "if ($1)"), ...rest].join(";");
  const source = `let fuel = 99; ${header.replace("def", "function").slice(0, -1)} { if (--fuel < 0) throw 0; ${body} } hanoi(disks, 0, 1, 2)`;
  const run = new Function("disks", "print", source);
  try {
    return [1, 2, 3].every((disks) => {
      const moves = [];
      run(disks, (from, to) => moves.push(arrow({ from, to })));
      return `${moves}` === `${textbookMoves(disks).map(arrow)}`;
    });
  } catch {
    return false;
  }
}

/** Every statement of the same kind that could stand in a line's place. */
function replacementsFor(line, header) {
  const names = /\(n, (.*)\)/.exec(header)[1].split(", ");
  const pairs = names.flatMap((one) => names.map((other) => `${one}, ${other}`));
  if (line.startsWith("print")) return pairs.map((pair) => `print(${pair})`);
  if (line.startsWith("if"))
    return ["== 0", "== 1", "< 0", "< 1", "< 2", "> 0"].map((test) => `if n ${test}: return`);
  const triples = pairs.flatMap((pair) => names.map((name) => `${pair}, ${name}`));
  return ["n-1", "n-2"].flatMap((size) => triples.map((triple) => `hanoi(${size}, ${triple})`));
}

/** Only within the code block: a message goes on with "3 answered". */
export const listingIn = (text) => [...text.split("```")[1].matchAll(/^\d +(.*)$/gm)].map(([, line]) => line);

/** The lines that, changed alone, can make the function right. */
function mendableLines(text) {
  const lines = listingIn(text);
  const mends = (place) =>
    replacementsFor(lines[place], lines[0]).some((line) => printsSolution(lines.with(place, line)));
  return [1, 2, 3, 4].filter(mends).map((place) => place + 1);
}

/** `hanoi`'s calls up to the first move of a disk. */
function callsBefore(base, n, disk) {
  const events = [];
  const hanoi = (size) => {
    events.push("call");
    if (size === base) return;
    hanoi(size - 1);
    events.push(size);
    hanoi(size - 1);
  };
  hanoi(n);
  return events.slice(0, events.indexOf(disk)).filter((event) => event === "call").length;
}

const stepsOfDisk = (n, disk) =>
  textbookMoves(+n).flatMap((move, index) => (move.disk === +disk ? index + 1 : []));
const countPair = (n, from, to, a, b) =>
  textbookMoves(+n, peg(from), peg(to)).filter((move) => arrow(move) === `${a} --> ${b}`).length;

/** Those that the build made by running a listing. questions/listings.test.ts holds them against real Python. */
export const bankedQuestions = (level) =>
  Object.values(JSON.parse(readFileSync(`${import.meta.dirname}/../../dist/questions/${level}.json`))).flat();

let banked;

function bankedAnswer(text) {
  banked ??= ["easy", "medium", "hard"].flatMap(bankedQuestions);
  return banked.find(({ prompt }) => text.includes(prompt.en)).answer;
}

const KINDS = [
  [/```python/, (_, { text }) => bankedAnswer(text)],
  [/for (\d+) disks, how many times does disk (\d+)/, ([n, disk]) => stepsOfDisk(n, disk).length],
  [
    /does disk (\d+) move for the (\w+) time/,
    ([disk, time]) => stepsOfDisk(9, disk)[({ second: 2, third: 3 }[time] ?? Number.parseInt(time, 10)) - 1],
  ],
  [/moves are (\w)->(\w) when (\d+) disks go/, ([a, b, n]) => countPair(n, "A", "C", a, b)],
  [/when n = (\d). From n = (\d+), .* when disk (\d+) first/, (found) => callsBefore(...found.map(Number))],
  [/Which line of its body is wrong/, (_, { text }) => mendableLines(text)],
  [
    /for a tower of (\d+)|does a tower of (\d+) take|of (\d+) disks takes 2\^/,
    (found) => countMoves(+found.find(Boolean)),
  ],
  [/solution takes (\d+) moves/, ([total]) => [...Array(30).keys()].find((n) => countMoves(n) === +total)],
  [/has to reach (\w)/, ([goal], { towers }) => bestMove(goal, towers)],
  [/for (\d+) disks, which disk moves at step (\d+)/, ([n, step]) => textbookMoves(+n)[step - 1].disk],
  [
    /for (\d+) disks from (\w) to (\w), what are the towers after step (\d+)/,
    ([n, from, to, step]) =>
      positions(n, from, to)
        [step].map((stack) => `[${stack.join(" ")}]`)
        .join(" "),
  ],
  [
    /for (\d+) disks from (\w) to (\w). How many moves have/,
    (found, { towers }) =>
      positions(...found).findIndex((it) => JSON.stringify(it) === JSON.stringify(towers)),
  ],
  [/for (\d+) disks from (\w) to (\w), how many moves are (\w)->(\w)/, (found) => countPair(...found)],
  [/(\d+) disks start on A/, ([n], { text }) => firstIllegal(n, text)],
  [/`hanoi\((n, .*?)\)`.*Start at `hanoi\((.*?)\)`(.*)/, (found) => descend(...found)],
  [/when n = (\d). How many calls does n = (\d+)/, ([base, n]) => traceCalls(+n, +base).length],
  [
    /when n = (\d). For n = (\d+)/,
    ([base, n]) => traceCalls(+n, +base).reduce((most, { depth }) => Math.max(most, depth), 0),
  ],
  [
    /from n = (\d+), how many calls have n = (\d+)/,
    ([n, m]) => traceCalls(+n, 0).filter(({ size }) => size === +m).length,
  ],
];

export function answerByBruteForce(text, towers) {
  const [pattern, solve] = KINDS.find(([it]) => it.test(text));
  return `${solve(pattern.exec(text).slice(1), { text, towers })}`;
}

/** The same, from a message's text, where a picture's towers stand as `A: 3 2 1` lines. */
export function answerToMessage(text) {
  const stacks = [...text.matchAll(/^[ABC]:(.*)$/gm)].map(([, disks]) =>
    disks.split(" ").filter(Boolean).map(Number),
  );
  return answerByBruteForce(text, stacks);
}

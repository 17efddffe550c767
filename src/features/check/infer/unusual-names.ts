// Finds pegs whose names are ordinary words, such as red, green and blue, by how the words are used.
import { at } from "../../../hanoi/puzzle.js";
import { groupBy, isLetter, isLink, type OutputToken } from "./tokens.js";

const NEIGHBOURHOOD = [-4, -3, -2, -1, 1, 2, 3, 4];
const LEAST_ANCHORS = 5;
/** Every move names two pegs, so together the names occur about twice as often as a fixed word. */
const NAMES_PER_ANCHOR = { least: 1.7, most: 2.5 };
const LEAST_SHARE_FILLED = 0.8;

export function wordsUsedAsNames(tokens: readonly OutputToken[]): Set<string> {
  const groups = groupBy(tokens.keys(), (index) => at(tokens, index).text);
  const counts = new Map(groups.map((places) => [at(tokens, at(places, 0)).text, places.length]));
  const countOf = (text: string): number => counts.get(text) ?? 0;
  const recurring = tokens.map(({ kind, text }) => (kind === "word" && countOf(text) > 1 ? text : undefined));

  /** The recurring words that stand at this distance from an anchor's places. */
  function wordsBeside(places: readonly number[], distance: number): string[] {
    return places.map((place) => recurring[place + distance]).filter((word) => word !== undefined);
  }

  /** A few moves are enough where the anchor is an arrow, or "to". */
  function aroundLink(places: readonly number[]): string[] {
    const sides = [wordsBeside(places, -1), wordsBeside(places, 1)];
    return sides.every((words) => new Set(words).size > 1) ? sides.flat() : [];
  }

  function takeTurns(words: readonly string[], anchors: number): boolean {
    const uses = [...new Set(words)].map(countOf);
    const perAnchor = uses.reduce((sum, count) => sum + count, 0) / anchors;
    const fillPlace = uses.length >= 3 && words.length >= LEAST_SHARE_FILLED * anchors;
    const areUsedTwice = perAnchor > NAMES_PER_ANCHOR.least && perAnchor < NAMES_PER_ANCHOR.most;
    return fillPlace && areUsedTwice && uses.every((count) => count <= anchors);
  }

  function namesNear(places: readonly number[]): string[] {
    const anchor = at(tokens, at(places, 0));
    const linked = isLink(anchor) ? aroundLink(places) : [];
    const isFixedWord = anchor.kind !== "number" && !isLetter(anchor.text) && places.length >= LEAST_ANCHORS;
    const columns = isFixedWord ? NEIGHBOURHOOD.map((distance) => wordsBeside(places, distance)) : [];
    return [...linked, ...columns.filter((words) => takeTurns(words, places.length)).flat()];
  }

  return new Set(groups.flatMap(namesNear));
}

// Right programs with one word changed or one line dropped.
import fc from "fast-check";
import { mask } from "../../dist/src/evaluator/parse/mask.js";

const TYPES = ["int", "char", "void", "double", "long"];

/** What a word becomes: a slip of the finger, another word of the program, or nothing. */
function changesOf(word, other, index) {
  const capital = word[0] === word[0].toUpperCase() ? word[0].toLowerCase() : word[0].toUpperCase();
  const slips = [
    capital + word.slice(1),
    word.slice(0, -1),
    `${word}s`,
    word.replace(/^(.)(.)(.)/, "$1$3$2"),
  ];
  const type = TYPES.includes(word) ? TYPES[index % TYPES.length] : other;
  return [slips[index % slips.length], index % 3 === 0 ? "" : index % 3 === 1 ? other : type];
}

/** `count` of them, each with the line that changed. */
export function mutantsOf(language, source, count, seed) {
  const words = [...mask(source, language).matchAll(/\b[A-Za-z_]\w*/g)];
  const others = fc.sample(fc.noBias(fc.constantFrom(...words)), { seed, numRuns: words.length });
  const changed = words.flatMap(({ 0: word, index }, nth) =>
    changesOf(word, others[nth][0], nth + seed).map((text) => ({
      source: source.slice(0, index) + text + source.slice(index + word.length),
      line: source.slice(0, index).split("\n").length,
      change: `${word} as "${text}"`,
    })),
  );
  const lines = source.split("\n");
  const dropped = lines.flatMap((text, index) =>
    text.trim()
      ? [{ source: lines.with(index, "").join("\n"), line: index + 1, change: `no ${text.trim()}` }]
      : [],
  );
  const some = (all, wanted) => {
    const length = Math.min(wanted, all.length);
    return fc.sample(fc.noBias(fc.shuffledSubarray(all, { minLength: length, maxLength: length })), {
      seed,
      numRuns: 1,
    })[0];
  };
  const third = Math.floor(count / 3);
  return [...some(changed, count - third), ...some(dropped, third)].filter((it) => it.source !== source);
}

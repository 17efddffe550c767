import { readFileSync } from "node:fs";

/** The right programs of students.txt, by file name. */
export const students = Object.fromEntries(
  readFileSync(new URL("students.txt", import.meta.url), "utf8")
    .split(/^== /m)
    .slice(1)
    .map((entry) => {
      const [heading, ...code] = entry.trimEnd().split("\n");
      const [file, exercise, sizing, goal] = heading.split(" ");
      return [file, { file, exercise, sizing, goal, source: `${code.join("\n")}\n` }];
    }),
);

/** A right program with mistakes put in. */
export const slipped = (file, ...changes) => changed(students[file].source, ...changes);

/** `changes` are pairs of what the text says and what it is to say. */
export function changed(text, ...changes) {
  if (changes.length === 0) return text;
  const [right, wrong, ...rest] = changes;
  if (!text.includes(right)) throw new Error(`The program has no ${right}`);
  return changed(
    text.replace(right, () => wrong),
    ...rest,
  );
}

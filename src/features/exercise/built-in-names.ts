/** The built-in exercises, in the order of `/hanoi practice`. Each is a file in `built-in/`. */
export const BUILT_IN_NAMES = [
  "countdown",
  "factorial",
  "reverse",
  "print-moves",
  "count",
  "towers",
  "in-place",
  "fibonacci",
  "pairs",
  "kth-move",
  "adjacent",
  "iterative",
] as const;

export type BuiltInName = (typeof BUILT_IN_NAMES)[number];

export function builtInNamed(typed: string): BuiltInName | undefined {
  return BUILT_IN_NAMES.find((name) => name === typed.trim().toLowerCase());
}

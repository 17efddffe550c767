/** The built-in exercises, in the order of `/hanoi practice`. Each is a file in `built-in/`. */
export const BUILT_IN_NAMES = ["count", "in-place", "pairs"] as const;

export type BuiltInName = (typeof BUILT_IN_NAMES)[number];

export function builtInNamed(typed: string): BuiltInName | undefined {
  return BUILT_IN_NAMES.find((name) => name === typed.trim().toLowerCase());
}

/** Writes an option as it is typed: `to:B` in Discord, and `--to B` in a terminal. */
export type Spelling = (option: string, value?: string | number) => string;

export const inDiscord: Spelling = (option, value) =>
  `\`${option}${value === undefined ? "" : `:${value}`}\``;

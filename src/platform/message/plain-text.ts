import { type Embed, lines } from "./message.js";

/** Embeds as a terminal shows them: the same words, without Discord's markup. */
export function plainText(embeds: readonly Embed[]): string {
  const sections = embeds.flatMap(({ title, description, fields = [], footer }) => [
    lines(title, description || undefined),
    ...fields.map(({ name, value }) => lines(name, value)),
    footer?.text ?? "",
  ]);
  return sections.filter(Boolean).map(withoutMarkup).join("\n\n");
}

function withoutMarkup(text: string): string {
  // Code is matched first, so that stars inside it are left alone.
  return text.replace(/```\w*\n([\s\S]*?)\n```|`[^`]*`|\*\*/g, (match, block?: string) =>
    block === undefined ? match.replace(/^\*\*$/, "") : block.replace(/^(?=.)/gm, "  "),
  );
}

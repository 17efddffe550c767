// The mended program as a file that can take the place of the one that was sent.
import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import { mask } from "../../../evaluator/parse/mask.js";
import { encodeLike, type Original } from "../../../platform/input/encode.js";
import type { Attachment } from "../../../platform/message/message.js";
import { EXTENSIONS } from "../language.js";
import type { Fix } from "../repair/fix.js";

/** Nothing if the file's own characters cannot be written back: the changed lines are then all there is. */
export function fixedFile(
  { source }: Pick<Fix, "source">,
  language: SourceLanguage,
  sent: Original & { readonly name?: string | undefined } = {},
): Attachment | undefined {
  const text = source.endsWith("\n") ? source : source + (source.includes("\r\n") ? "\r\n" : "\n");
  const data = encodeLike(text, sent);
  const stem = language === "java" ? classOf(source, sent.name) : "fixed";
  return data && { name: `${stem}.${EXTENSIONS[language]}`, data };
}

/** Java compiles a public class only in a file of its name. */
function classOf(source: string, sent: string = ""): string {
  const classes = [
    ...mask(source, "java").matchAll(/(\bpublic\s+(?:(?:final|abstract)\s+)?)?\bclass\s+([\p{L}\w$]+)/gu),
  ];
  const own = classes.find((it) => it[1]) ?? classes.find((it) => `${it[2]}.java` === sent) ?? classes[0];
  return own?.[2] ?? "Main";
}

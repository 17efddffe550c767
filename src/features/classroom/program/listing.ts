// A stored program in a message, for its student or a tutor.

import type { Language } from "../../../platform/language/language.js";
import {
  type Attachment,
  COLOURS,
  codeBlock,
  type Embed,
  fitting,
  lines,
  MESSAGE_CHARACTERS,
} from "../../../platform/message/message.js";
import { codeLines, safeLine } from "../../exercise/view/code.js";
import { colourOf } from "../../exercise/view/finding.js";
import { findingText } from "../../exercise/view/finding-text.js";
import { clockTime } from "../deadline/clock-time.js";
import { type HandIn, markOf, type StudentWork, worthOf } from "../student/entry.js";
import { bytesOf, type StudentProgram, sourceOf } from "./program.js";
import { programText } from "./text.js";

const EMBED_CHARACTERS = 4000;

interface Listing {
  readonly embed: Embed;
  readonly files: Attachment[];
}

/** `beside` are the message's other embeds, which leave it less room. */
export function programView(
  entry: StudentWork,
  handIn: HandIn,
  program: StudentProgram,
  beside: readonly Embed[],
  language: Language,
): Listing {
  const [t, found] = [programText[language], findingText[language]];
  const { score, verdict, reason, cases, at } = handIn;
  const mark = markOf(handIn, entry);
  const description = lines(
    t.handedIn(clockTime(at)),
    reason?.[language],
    typeof score === "number" ? t.myScore(score) : t.noScore,
    mark
      ? t.marked(mark.score)
      : typeof score === "number" && worthOf(handIn, entry) === undefined && t.overruled,
  );
  const heading = {
    title: verdict ? found.titles[verdict] : t.program,
    color: verdict && colourOf(verdict),
    description,
    footer:
      verdict && cases?.length
        ? { text: found.passed(cases.filter((it) => it === "optimal").length, cases.length) }
        : undefined,
  };
  const file = { name: `program.${program.extension ?? "txt"}`, data: bytesOf(program) };
  return codeView(heading, sourceOf(program), handIn.language, file, beside);
}

/** The code under the heading, as far as it fits. The file comes too if any of it is left out. */
export function codeView(
  heading: Embed,
  source: string,
  tag: string | undefined,
  file: Attachment,
  beside: readonly Embed[] = [],
): Listing {
  const room =
    Math.min(EMBED_CHARACTERS, MESSAGE_CHARACTERS - JSON.stringify(beside).length) -
    JSON.stringify(heading).length;
  const all = codeLines(source.trimEnd()).map(safeLine);
  const shown = fitting(all, room);
  const isCut = shown.length < all.length;
  const isWhole = !isCut && !shown.some((line) => line.endsWith("…"));
  const code = codeBlock(lines(...shown, isCut && "…"), tag);
  return {
    embed: {
      ...heading,
      color: heading.color ?? COLOURS.info,
      description: lines(heading.description, code),
    },
    files: isWhole ? [] : [file],
  };
}

import { debuggerEmbed } from "../../features/explain/debugger-view.js";
import { lessonPages } from "../../features/explain/lesson-view.js";
import { programListing } from "../../features/explain/listings.js";
import { readLesson } from "../../features/explain/options.js";
import { pegsOf } from "../../hanoi/calls.js";
import { framesOf, stepOf } from "../../hanoi/debugger.js";
import { plainText } from "../../platform/message/plain-text.js";
import type { Invocation } from "../invocation.js";
import { print, toJson } from "../output.js";

export async function run({ input, language, json }: Invocation): Promise<void> {
  const { lesson, stack } = readLesson(input);
  if (!json) {
    const embeds = stack ? [debuggerEmbed(lesson, stack, language)] : lessonPages(lesson, language);
    return print(plainText(embeds));
  }
  const { disks, code, base, topic } = lesson;
  const pages = lessonPages(lesson, language).map((page) => plainText([page]));
  if (topic !== "moves") return print(toJson({ topic, pages }));
  const { program, lineOf } = programListing(code, lesson);
  const frames = framesOf(lesson, stack ?? []).map((frame) => {
    const [source, spare, target] = pegsOf(frame);
    return { n: frame.disks, source, target, spare, line: lineOf(frame) };
  });
  const step = stack ? stepOf(disks, stack) : null;
  print(toJson({ disks, total: stepOf(disks, []), code, program, step, stack: frames, base, topic, pages }));
}

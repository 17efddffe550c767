// A tutor goes through an assignment's programs, one at a time, in the order of their students' ids.
import * as z from "zod";
import type { Work } from "../../../platform/command/command.js";
import type { Language } from "../../../platform/language/language.js";
import {
  type Button,
  buttonMaker,
  type Form,
  inRows,
  lines,
  type Message,
} from "../../../platform/message/message.js";
import { packState } from "../../../platform/message/state.js";
import { quoteTitle } from "../assignment/assignment.js";
import { nameOf } from "../assignment/manage-view.js";
import { loadAssignment } from "../assignment/store.js";
import { programView } from "../program/listing.js";
import { loadProgram } from "../program/store.js";
import { bestOf, LONGEST_COMMENT, markOf, toMark } from "../student/entry.js";
import { type Homework, loadEntries, loadStudent } from "../student/store.js";
import type { Student } from "../student/student.js";
import { commentEmbeds, standing } from "../student/view.js";
import { markingText } from "./text.js";

/** The program that a button is about. `scope` is whether the round takes in those that have a score. */
export const placeSchema = z.object({
  id: z.string(),
  memberId: z.string().default(""),
  handInId: z.string().default(""),
  scope: z.enum(["unmarked", "all"]).default("unmarked"),
});

export type Place = z.output<typeof placeSchema>;

export function markButton(place: Place, action: string, label: string, style?: Button["style"]): Button {
  return buttonMaker({ command: "mark", state: packState(placeSchema, place) })(action, label, { style });
}

export function standingLine(
  student: Pick<Student, "name" | "username">,
  homework: Homework,
  language: Language,
): string {
  const title = quoteTitle(homework.assignment.title);
  return markingText[language].standing(nameOf(student), title, standing(homework, Date.now(), language));
}

/** The program after `last`. `saved` tells what has just become of that one. */
export async function nextProgram(
  serverId: string,
  last: Place,
  { store, language }: Work,
  saved?: string,
): Promise<Message> {
  const t = markingText[language];
  const assignment = await loadAssignment(store, { serverId, id: last.id });
  const isAll = last.scope === "all";
  const queue = [...(await loadEntries(store, assignment))]
    .flatMap(([memberId, entry]) => {
      const handIn = toMark(entry) ?? (isAll ? bestOf(entry) : undefined);
      return handIn ? { memberId, entry, handIn } : [];
    })
    .sort((one, other) => (one.memberId < other.memberId ? -1 : 1));
  // Those that were skipped come round again.
  const next = queue.find(({ memberId }) => memberId > last.memberId) ?? (isAll ? undefined : queue[0]);
  const change = saved ? [markButton(last, "open", t.change)] : [];
  const student = next && (await loadStudent(store, serverId, next.memberId));
  const program = next && (await loadProgram(store, last.id, next.handIn.id));
  if (!next || !student || !program)
    return { content: lines(saved, isAll ? t.end : t.done), rows: inRows(change, 1) };

  const { memberId, entry, handIn } = next;
  const place = { ...last, memberId, handInId: handIn.id };
  const comments = commentEmbeds(markOf(handIn, entry), language);
  const { embed, files } = programView(entry, handIn, program, comments, language);
  return {
    content: lines(
      saved && `${saved}\n`,
      `**${isAll ? t.place(queue.indexOf(next) + 1, queue.length) : t.left(queue.length)}**`,
      standingLine(student, { assignment, entry }, language),
    ),
    embeds: [embed, ...comments],
    files,
    rows: inRows(
      [
        markButton(place, "open", t.mark, "primary"),
        { ...markButton(place, "next", t.skip), disabled: queue.length === 1 },
        ...change,
      ],
      2,
    ),
  };
}

export function markForm(
  place: Place,
  typed: { score?: string | undefined; comment?: string | undefined },
  language: Language,
): Form {
  const t = markingText[language].form;
  return {
    title: t.title,
    control: markButton(place, "save", "").control,
    fields: [
      { name: "score", label: t.score, kind: "line", value: typed.score, maxLength: 10 },
      {
        name: "comment",
        label: t.comment,
        kind: "paragraph",
        value: typed.comment,
        maxLength: LONGEST_COMMENT,
        optional: true,
      },
    ],
  };
}

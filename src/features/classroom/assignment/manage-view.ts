// Assignments as a tutor sees them.

import { z } from "zod";
import { quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { indexField } from "../../../platform/message/fields.js";
import {
  type ButtonMaker,
  buttonMaker,
  COLOURS,
  type Form,
  inRows,
  lines,
  type Message,
} from "../../../platform/message/message.js";
import { packState } from "../../../platform/message/state.js";
import { DUE, TIMEZONE } from "../deadline/options.js";
import type { AssignmentTally } from "../grades/tally.js";
import type { Student } from "../student/student.js";
import { isOpenAt, isQuiz, quoteTitle } from "./assignment.js";
import { manageText } from "./manage-text.js";
import { cardOf, deadlineLine } from "./view.js";

export const PAGE_LENGTH = 8;

const LABEL_CHARACTERS = 16;
const NAMED_STUDENTS = 8;

/** What a button holds: a page of the list, or an assignment and the hand-in at which a download goes on. */
export const manageStateSchema = z.object({
  id: z.string().default(""),
  page: indexField.optional(),
  from: z.string().regex(/^\d+$/).optional(),
});

export function listMessage(
  { tallies, page, hasOlder }: { tallies: readonly AssignmentTally[]; page: number; hasOlder: boolean },
  now: number,
  language: Language,
): Message {
  const t = manageText[language];
  if (tallies.length === 0) return { content: t.none };
  const items = tallies.map((tally) =>
    lines(
      quoteTitle(tally.assignment.title),
      deadlineLine(tally.assignment, now, language),
      tallyLine(tally, language),
    ),
  );
  const openers = tallies.map(({ assignment }) =>
    buttonsFor({ id: assignment.id })("show", shortened(assignment.title)),
  );
  const turns = [
    page > 0 && buttonsFor({ id: "", page: page - 1 })("list", t.newer),
    hasOlder && buttonsFor({ id: "", page: page + 1 })("list", t.older),
  ].filter((button) => button !== false);
  return {
    embeds: [{ title: t.title, color: COLOURS.info, description: items.join("\n\n") }],
    rows: [...inRows(openers, 2), ...inRows(turns, 2)],
  };
}

export function manageMessage(
  tally: AssignmentTally,
  students: ReadonlyMap<string, Student>,
  now: number,
  language: Language,
): Message {
  const t = manageText[language];
  const { assignment, idsToMark } = tally;
  const button = buttonsFor({ id: assignment.id });
  const named = idsToMark.slice(0, NAMED_STUDENTS).flatMap((id) => students.get(id) ?? []);
  const toMark = lines(
    ...named.map(nameOf),
    idsToMark.length > named.length && t.more(idsToMark.length - named.length),
  );
  const embed = {
    ...cardOf(assignment, deadlineLine(assignment, now, language), tallyLine(tally, language)),
    fields: toMark ? [{ name: t.needsMarking, value: toMark }] : [],
  };
  return {
    embeds: [embed],
    rows: [
      [
        button("extend", t.extend),
        button("close", t.close, { disabled: !isOpenAt(assignment, now) }),
        button("repost", t.repost),
      ],
      [
        ...(isQuiz(assignment) ? [] : [button("programs", t.programs, { style: "primary" })]),
        button("ask", t.delete, { style: "danger" }),
        button("list", t.back),
      ],
    ],
  };
}

export function deleteQuestion(
  { assignment, handedIn, begun }: AssignmentTally,
  students: ReadonlyMap<string, Student>,
  language: Language,
): Message {
  const t = manageText[language];
  const button = buttonsFor({ id: assignment.id });
  const staying = [...students.values()].filter(
    ({ number, assignmentIds }) => number && assignmentIds.every((id) => id === assignment.id),
  ).length;
  const danger = { style: "danger" } as const;
  return {
    content: lines(
      t.confirmDelete(quoteTitle(assignment.title), handedIn + begun),
      staying > 0 && t.numbersStay(staying),
    ),
    rows: [
      [button("delete", t.deleteNow, danger), ...(staying > 0 ? [button("clear", t.clearNow, danger)] : [])],
    ],
  };
}

export function extendForm(state: string, language: Language): Form {
  const t = manageText[language];
  return {
    title: t.extendTitle,
    control: { command: "assignments", action: "due", state },
    fields: [
      { name: DUE.name, label: t.newDue, kind: "line", hint: t.dueHint },
      { name: TIMEZONE.name, label: t.timezone, kind: "line", hint: "Asia/Shanghai", optional: true },
    ],
  };
}

export function tallyLine(
  { handedIn, begun, idsToMark, average }: AssignmentTally,
  language: Language,
): string {
  const t = manageText[language];
  const figures = [
    t.handedIn(handedIn),
    begun > 0 && t.begun(begun),
    idsToMark.length > 0 && t.toMark(idsToMark.length),
    average !== undefined && t.average(average),
  ];
  return figures.filter(Boolean).join(" · ");
}

/** With the username, which tells two students of one name apart. */
export function nameOf({ name, username }: Pick<Student, "name" | "username">): string {
  return `${quote(name, 20)} ${quote(`@${username}`)}`;
}

function buttonsFor(state: z.output<typeof manageStateSchema>): ButtonMaker {
  return buttonMaker({ command: "assignments", state: packState(manageStateSchema, state) });
}

/** Keeps the end, which is often all that differs. */
function shortened(title: string): string {
  const characters = [...title];
  if (characters.length <= 2 * LABEL_CHARACTERS) return title;
  return `${characters.slice(0, LABEL_CHARACTERS).join("")}…${characters.slice(1 - LABEL_CHARACTERS).join("")}`;
}

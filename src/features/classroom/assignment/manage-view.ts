// Assignments as a tutor sees them.

import * as z from "zod";
import { quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { indexField } from "../../../platform/message/fields.js";
import {
  type Button,
  type ButtonMaker,
  buttonMaker,
  COLOURS,
  type Form,
  inRows,
  lines,
  type Message,
} from "../../../platform/message/message.js";
import { packState } from "../../../platform/message/state.js";
import { EXERCISE_LIMITS } from "../../exercise/exercise.js";
import { clockTime } from "../deadline/clock-time.js";
import { DUE, TIMEZONE } from "../deadline/options.js";
import type { AssignmentTally } from "../grades/tally.js";
import type { Student } from "../student/student.js";
import {
  type Assignment,
  forStudent,
  isOpenAt,
  isQuiz,
  LONGEST_STORED_TITLE,
  quoteTitle,
} from "./assignment.js";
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
  const listed = (ids: readonly string[], note: (id: string) => string = () => ""): string =>
    lines(
      ...ids.slice(0, NAMED_STUDENTS).flatMap((id) => {
        const student = students.get(id);
        return student ? nameOf(student) + note(id) : [];
      }),
      ids.length > NAMED_STUDENTS && t.more(ids.length - NAMED_STUDENTS),
    );
  const dueFor = (id: string): number => forStudent(assignment, id).dueAt;
  const extended = Object.keys(assignment.extensions ?? {}).filter((id) => dueFor(id) > assignment.dueAt);
  const fields = [
    { name: t.needsMarking, value: listed(idsToMark) },
    { name: t.extension.heading, value: listed(extended, (id) => ` ${clockTime(dueFor(id))}`) },
  ].filter(({ value }) => value);
  const embed = {
    ...cardOf(assignment, deadlineLine(assignment, now, language), tallyLine(tally, language)),
    fields,
  };
  return {
    embeds: [embed],
    rows: [
      ...inRows(isQuiz(assignment) ? [] : programButtons(tally, language), 2),
      [
        button("extend", t.extend),
        button("close", t.close, { disabled: !isOpenAt(assignment, now) }),
        button("repost", t.repost),
      ],
      [button("edit", t.edit), button("ask", t.delete, { style: "danger" }), button("list", t.back)],
    ],
  };
}

function programButtons({ assignment, idsToMark, handedIn }: AssignmentTally, language: Language): Button[] {
  const t = manageText[language];
  const button = buttonsFor({ id: assignment.id });
  const look = { disabled: handedIn === 0 };
  const marking = buttonMaker({ command: "mark", state: assignment.id });
  return [
    idsToMark.length > 0 && marking("begin", t.markThem, { style: "primary" }),
    marking("read", t.readThem, look),
    button("programs", t.programs),
    buttonMaker({ command: "judge-again", state: assignment.id })("begin", t.judgeAgain),
    assignment.task === "exercise" &&
      (assignment.isReleased ? button("withhold", t.withhold) : button("release", t.release)),
  ].filter((it) => it !== false);
}

export function editForm({ id, title }: Assignment, statement: string | undefined, language: Language): Form {
  const t = manageText[language].editForm;
  const words = {
    name: "statement",
    label: t.statement,
    kind: "paragraph",
    value: statement,
    maxLength: EXERCISE_LIMITS.statement,
  } as const;
  return {
    title: t.title,
    control: { command: "assignments", action: "correct", state: id },
    fields: [
      { name: "title", label: t.name, kind: "line", value: title, maxLength: LONGEST_STORED_TITLE },
      ...(statement === undefined ? [] : [{ ...words, optional: true }]),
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

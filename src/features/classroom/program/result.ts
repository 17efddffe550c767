// "My result" for a program: the score, the tutor's comment, the code with its verdict, and the task.
import * as z from "zod";
import type { Work } from "../../../platform/command/command.js";
import { indexField } from "../../../platform/message/fields.js";
import {
  type Button,
  buttonMaker,
  COLOURS,
  inRows,
  type Message,
} from "../../../platform/message/message.js";
import { packState } from "../../../platform/message/state.js";
import { isOpenAt, isOverAt } from "../assignment/assignment.js";
import { loadCopy } from "../assignment/store.js";
import { brief, scoringField } from "../assignment/view.js";
import { bestOf, FULL_MARKS, type HandIn, latestMark, markOf, type StudentWork } from "../student/entry.js";
import type { Homework } from "../student/store.js";
import { resultMessage } from "../student/view.js";
import { withoutHiddenCases } from "./hidden-cases.js";
import { programView } from "./listing.js";
import { starterButtons } from "./options.js";
import { loadProgram } from "./store.js";
import { programText } from "./text.js";

export const resultStateSchema = z.object({
  id: z.string(),
  handInId: z.string().optional(),
  hint: indexField.optional(),
});

export async function programResult(
  homework: Homework,
  handInId: string | undefined,
  now: number,
  { store, language }: Work,
): Promise<Message> {
  const t = programText[language];
  const { assignment, entry } = homework;
  const { handIns } = entry;
  const handIn = handIns.find(({ id }) => id === handInId) ?? newsIn(entry);
  const mark = (handIn && markOf(handIn, entry)) ?? latestMark(entry);
  const { embeds = [], rows = [] } = resultMessage(homework, now, language, mark);
  const [isOpen, isOver] = [isOpenAt(assignment, now), isOverAt(assignment, now)];
  const copy = await loadCopy(store, assignment);
  const fields = handIn ? [] : [scoringField(assignment, language)];
  const task = isOpen
    ? [{ color: COLOURS.info, description: brief(assignment, copy, language), fields }]
    : [];
  const program = handIn && (await loadProgram(store, assignment.id, handIn.id));
  const told = handIn && (isOver ? handIn : withoutHiddenCases(handIn));
  const listing = told && program && programView(entry, told, program, [...embeds, ...task], language);

  const button = (action: string, label: string, about?: HandIn): Button =>
    buttonMaker({
      command: "student",
      state: packState(resultStateSchema, { id: assignment.id, handInId: about?.id }),
    })(action, label);
  const place = handIn ? handIns.indexOf(handIn) : 0;
  const buttons = [
    ...rows.flat(),
    isOver &&
      typeof handIn?.score === "number" &&
      handIn.score < FULL_MARKS &&
      !handIn.reason &&
      button("fix", t.showFix, handIn),
    isOver && assignment.task === "exercise" && assignment.isReleased === true && button("model", t.model),
    handIns.length > 1 && button("other", t.other(place + 1, handIns.length), handIns.at(place - 1)),
    Boolean(copy?.hints?.[language].length) && button("hints", t.hint),
    ...(isOpen ? starterButtons(assignment, copy, language) : []),
  ].filter((it) => it !== false);
  return {
    embeds: [...embeds, ...(listing ? [listing.embed] : []), ...task],
    rows: inRows(buttons, 2),
    files: listing?.files,
  };
}

/** One hint, with a button to the next. */
export async function hintMessage(
  { assignment }: Homework,
  index: number,
  { store, language }: Work,
): Promise<Message> {
  const t = programText[language];
  const hints = (await loadCopy(store, assignment))?.hints?.[language] ?? [];
  const state = packState(resultStateSchema, { id: assignment.id, hint: index + 1 });
  const next = buttonMaker({ command: "student", state })("hints", t.nextHint);
  return {
    embeds: [
      { title: `${t.hint} ${index + 1}/${hints.length}`, color: COLOURS.info, description: hints[index] },
    ],
    rows: index + 1 < hints.length ? [[next]] : [],
  };
}

/** The program that counts, unless a tutor has since marked another. */
function newsIn(entry: StudentWork): HandIn | undefined {
  const [best, mark] = [bestOf(entry), latestMark(entry)];
  const marked = mark && mark.at > (best?.at ?? 0) ? entry.handIns.find((it) => it.mark === mark) : undefined;
  return marked ?? best ?? entry.handIns.at(-1);
}

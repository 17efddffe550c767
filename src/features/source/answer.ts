// The reply to a program in Discord, and to the buttons under it.
import type * as z from "zod";
import type { Language } from "../../platform/language/language.js";
import { type Button, type ButtonMaker, buttonMaker, type Message } from "../../platform/message/message.js";
import { packState } from "../../platform/message/state.js";
import type { Store } from "../../platform/store/store.js";
import { fromJson } from "../../platform/store/transaction.js";
import { Doubt } from "../check/doubt.js";
import { keepPaste, pasteGone, readPaste } from "../check/paste-store.js";
import { builtInExercise } from "../exercise/built-in.js";
import { lessonBefore, lessonButton, practiceButton } from "../puzzle/lessons.js";
import { placeSchema, type pressSchema, SOURCE_HANDLER, type WalkPlace } from "./buttons.js";
import { debuggerMessage } from "./debugger/debugger.js";
import { isMendable } from "./diagnose.js";
import { judgeSource } from "./judge-source.js";
import { type Kept, keptSchema } from "./kept.js";
import type { SourceReport } from "./report.js";
import { keptDiagnosis, wherePasted } from "./store.js";
import { tracedOf } from "./traced.js";
import { type Step, stepMessage } from "./view/steps.js";
import { verdictText } from "./view/text.js";
import { verdictMessage } from "./view/verdict.js";

interface Context {
  readonly store: Store;
  readonly memberId: string;
  readonly language: Language;
}

/** Throws the Doubt of a program that one more option would settle. */
export async function answerSource(sent: Kept, context: Context): Promise<Message> {
  const report = await judged(sent, context.language);
  const next = report.declined?.next;
  if (next instanceof Doubt && next.answers.length > 0) throw next;
  const hasButtons = next !== "variant" && (isMendable(report) || tracedOf(report));
  const id = hasButtons ? await keepPaste(context.store, context.memberId, JSON.stringify(sent)) : "";
  return withButtons(report, sent, "symptom", { id, stop: 0, panel: "stack" }, context);
}

export async function answerPress(
  { action, memberId, ...place }: z.output<typeof pressSchema>,
  { store, language }: Omit<Context, "memberId">,
): Promise<Message> {
  const kept = fromJson(keptSchema, await readPaste(store, memberId, place.id));
  if (!kept) throw pasteGone();
  const report = await judged(kept, language);
  const context = { store, memberId, language };
  if (action === "symptom" || action === "line" || action === "fix")
    return withButtons(report, kept, action, place, context);
  const traced = tracedOf(report);
  return traced
    ? debuggerMessage(traced, place, action, buttonsAt, language)
    : withButtons(report, kept, "symptom", place, context);
}

function judged({ source, exercise, ...task }: Kept, language: Language): Promise<SourceReport> {
  return judgeSource(source, { ...task, exercise: exercise && builtInExercise(exercise, language) });
}

function buttonsAt(place: WalkPlace): ButtonMaker {
  return buttonMaker({ command: SOURCE_HANDLER, state: packState(placeSchema, place) });
}

async function withButtons(
  report: SourceReport,
  kept: Kept,
  step: Step,
  place: WalkPlace,
  { store, memberId, language }: Context,
): Promise<Message> {
  const t = verdictText[language];
  const { verdict, isBlank } = report;
  if (report.declined?.next === "variant") {
    const id = await keepPaste(store, memberId, JSON.stringify({ ...kept, variant: "classic" }));
    const asOneTower = buttonsAt({ ...place, id })("symptom", t.asOneTower, { style: "primary" });
    return { ...verdictMessage(report, language), rows: [[asOneTower]] };
  }
  // The search takes ten times as long as a verdict, so a cross is sent first and its line is sought on request.
  const isPutOff = step === "symptom" && verdict !== undefined && !isBlank && isMendable(report);
  const diagnosis = isPutOff
    ? { faults: [] }
    : await keptDiagnosis(report, store, ...wherePasted(memberId, place.id));
  const button = buttonsAt(place);
  const offersLine = step === "symptom" && (isPutOff || diagnosis.faults.length > 0);
  const own = [
    ...(offersLine ? [button("line", t.findLine, { style: "primary" })] : []),
    ...(step === "line" && diagnosis.fix ? [button("fix", t.showFix, { style: "primary" })] : []),
    ...(tracedOf(report) ? [button(place.panel, t.stepThrough)] : []),
  ];
  const isStuck = verdict !== "optimal" && !diagnosis.fix && !offersLine && report.language !== undefined;
  const rows = [own, isStuck ? waysOn(kept, language) : []].filter(({ length }) => length > 0);
  const sent = kept.file && { ...kept.file, bytes: Buffer.from(kept.file.base64, "base64") };
  return { ...stepMessage(report, diagnosis, step, language, sent), rows };
}

/** For a student to whom no fix can be shown. */
function waysOn({ exercise, source }: Kept, language: Language): Button[] {
  const rung = exercise ?? (source.includes("hanota") ? "in-place" : "moves");
  const topic = lessonBefore(rung);
  return [...(topic ? [lessonButton(topic, language)] : []), practiceButton(rung, language)];
}

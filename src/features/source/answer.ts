// The reply to a program in Discord, and to the buttons under it. The program is kept for them for a day.
import { z } from "zod";
import { SOURCE_LANGUAGES } from "../../evaluator/parse/language.js";
import type { Language } from "../../platform/language/language.js";
import { indexField } from "../../platform/message/fields.js";
import { type ButtonMaker, buttonMaker, type Message } from "../../platform/message/message.js";
import { packState } from "../../platform/message/state.js";
import type { Store } from "../../platform/store/store.js";
import { fromJson } from "../../platform/store/transaction.js";
import { keepPaste, readPaste } from "../check/paste-store.js";
import { placeSchema, type pressSchema, SOURCE_HANDLER, type WalkPlace } from "./buttons.js";
import { checkSource, investigate } from "./check-source.js";
import { sourceRefusal } from "./refusal-text.js";
import type { FaultKind, SourceReport, SourceTask } from "./report.js";
import { stopAfter, walkOf } from "./step/stops.js";
import { walkMessage } from "./step/view.js";
import { verdictText } from "./view/text.js";
import { type Step, stepMessage, stepsOf } from "./view/verdict.js";

const keptSchema = z.object({
  source: z.string(),
  language: z.enum(SOURCE_LANGUAGES),
  to: indexField.optional(),
  disks: indexField.optional(),
  fixedSource: z.string().optional(),
  faults: z.array(z.object({ line: indexField, kind: z.custom<FaultKind>() })),
});

interface Context {
  readonly store: Store;
  readonly language: Language;
}

export async function answerSource(
  text: string,
  task: SourceTask,
  { store, memberId, language }: Context & { readonly memberId: string },
): Promise<Message> {
  const report = await checkSource(text, task);
  if (!report.hasCalls && stepsOf(report).length === 1) return stepMessage(report, "symptom", language);
  const id = await keepPaste(store, memberId, JSON.stringify(keptSchema.parse({ ...task, ...report })));
  return withButtons(report, "symptom", { id, stop: 0, panel: "stack" }, language);
}

export async function answerPress(
  { action, memberId, ...place }: z.output<typeof pressSchema>,
  { store, language }: Context,
): Promise<Message> {
  const kept = fromJson(keptSchema, (await readPaste(store, memberId, place.id)) ?? null);
  if (!kept) throw sourceRefusal((t) => t.notKept);
  const { report, examination } = await investigate(kept.source, kept, kept);
  if (action === "symptom" || action === "line" || action === "fix")
    return withButtons(report, action, place, language);
  if (!examination || !report.hasCalls) throw sourceRefusal((t) => t.notKept);

  const walk = walkOf(examination);
  const isPanel = action === "stack" || action === "program";
  const next = {
    id: place.id,
    stop: stopAfter(walk, place.stop, isPanel ? "stay" : action),
    panel: isPanel ? action : place.panel,
  };
  return walkMessage(walk, report.source, next, buttonsAt(next), language);
}

function buttonsAt(place: WalkPlace): ButtonMaker {
  return buttonMaker({ command: SOURCE_HANDLER, state: packState(placeSchema, place) });
}

function withButtons(report: SourceReport, step: Step, place: WalkPlace, language: Language): Message {
  const t = verdictText[language];
  const button = buttonsAt(place);
  const steps = stepsOf(report);
  const next = steps[steps.indexOf(step) + 1];
  const row = [
    ...(next ? [button(next, next === "line" ? t.showLine : t.showFix, { style: "primary" })] : []),
    ...(report.hasCalls ? [button(place.panel, t.stepThrough)] : []),
  ];
  return { ...stepMessage(report, step, language), rows: row.length > 0 ? [row] : [] };
}

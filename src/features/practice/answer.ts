// The worker's part: it judges the kept attempt, and draws the screen that was asked for.
import type { Work } from "../../platform/command/command.js";
import type { Message } from "../../platform/message/message.js";
import type { Store } from "../../platform/store/store.js";
import { builtInExercise } from "../exercise/built-in.js";
import { suiteOf } from "../exercise/judge/suite.js";
import { debuggerMessage } from "../source/debugger/debugger.js";
import { diagnose } from "../source/diagnose.js";
import { judgeSource } from "../source/judge-source.js";
import type { Diagnosis, SourceReport } from "../source/report.js";
import { tracedOf } from "../source/traced.js";
import { ladderMessage, nextRung } from "./ladder.js";
import { buttonsAt, HELP_SCREENS, type PracticeJob, RUNG_SCREENS } from "./place.js";
import { failedMessage, hasFailingCase, passedMessage } from "./result.js";
import { rungMessage } from "./rung.js";
import { type KeptAttempt, loadAttempt, loadClimb, recordPass, type Slot, saveDiagnosis } from "./store.js";

export async function answerPractice(
  { screen, memberId, ...asked }: PracticeJob,
  { store, language }: Pick<Work, "store" | "language">,
): Promise<Message> {
  const climb = await loadClimb(store, memberId);
  const rung = asked.rung ?? nextRung(climb);
  if (!rung || screen === "ladder") return ladderMessage(climb, language);
  const place = { ...asked, rung, code: asked.code ?? climb.code };
  const exercise = builtInExercise(rung, language);
  const slot = place.code && { memberId, rung, code: place.code };
  const attempt = slot && (await loadAttempt(store, slot));
  if (!slot || !attempt || isOneOf(RUNG_SCREENS, screen)) {
    const standing = { isPassed: climb.passed.includes(rung), hasAttempt: attempt !== undefined };
    return rungMessage(await suiteOf(exercise), place, screen, standing, language);
  }

  const report = await judgeSource(attempt.source, { exercise, language: slot.code });
  const traced = tracedOf(report);
  if (traced && !isOneOf(HELP_SCREENS, screen))
    return debuggerMessage(
      traced,
      { ...place, id: "" },
      screen,
      (to) => buttonsAt({ ...place, ...to }),
      language,
    );
  if (report.verdict === "optimal")
    return passedMessage(report, await recordPass(store, slot), place, language);
  const help = isOneOf(HELP_SCREENS, screen) ? screen : "verdict";
  // The search for a fix is slow, so it waits until a button depends on it.
  const isEarly = (help === "verdict" || place.hints === 0) && hasFailingCase(report);
  const diagnosis = isEarly ? { faults: [] } : await diagnosisOf(report, attempt, slot, store);
  return failedMessage(report, diagnosis, exercise, place, help, language);
}

function isOneOf<Some extends string>(some: readonly Some[], screen: string): screen is Some {
  return some.some((it) => it === screen);
}

async function diagnosisOf(
  report: SourceReport,
  { source, faults, fixedSource }: KeptAttempt,
  slot: Slot,
  store: Store,
): Promise<Diagnosis> {
  if (faults) return { faults, fix: fixedSource === undefined ? undefined : { source: fixedSource, faults } };
  const found = await diagnose(report);
  await saveDiagnosis(store, slot, { source, faults: found.faults, fixedSource: found.fix?.source });
  return found;
}

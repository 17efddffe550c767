// The worker's part: it judges the kept attempt, and draws the screen that was asked for.
import type { Work } from "../../platform/command/command.js";
import type { Message } from "../../platform/message/message.js";
import { builtInExercise } from "../exercise/built-in.js";
import { suiteOf } from "../exercise/judge/suite.js";
import { debuggerMessage } from "../source/debugger/debugger.js";
import { judgeSource } from "../source/judge-source.js";
import { keptDiagnosis } from "../source/store.js";
import { tracedOf } from "../source/traced.js";
import { ladderMessage, nextRung } from "./ladder.js";
import { buttonsAt, HELP_SCREENS, type PracticeJob, RUNG_SCREENS } from "./place.js";
import { diagnosisMessage, failedMessage, passedMessage } from "./result.js";
import { rungMessage } from "./rung.js";
import { loadAttempt, loadClimb, recordPass, whereKept } from "./store.js";

export async function answerPractice(
  { screen, memberId, ...asked }: PracticeJob,
  { store, language }: Pick<Work, "store" | "language">,
): Promise<Message> {
  const climb = await loadClimb(store, memberId);
  const rung = asked.rung ?? nextRung(climb);
  if (!rung || screen === "ladder") return ladderMessage(climb, language);
  const here = { ...asked, rung, code: asked.code ?? climb.code, screen, language };
  const exercise = builtInExercise(rung, language);
  const slot = here.code && { memberId, rung, code: here.code };
  const attempt = slot && (await loadAttempt(store, slot));
  if (!slot || !attempt || isOneOf(RUNG_SCREENS, screen))
    return rungMessage(await suiteOf(exercise), here, climb.passed.includes(rung), attempt !== undefined);

  const report = await judgeSource(attempt, { exercise, language: slot.code });
  const traced = tracedOf(report);
  if (traced && !isOneOf(HELP_SCREENS, screen))
    return debuggerMessage(traced, here, screen, buttonsAt, language);
  if (report.verdict === "optimal") return passedMessage(report, await recordPass(store, slot), here);
  // The search for a fix is slow, so it waits until it is asked for.
  if (screen === "line" || screen === "fix")
    return diagnosisMessage(report, await keptDiagnosis(report, store, ...whereKept(slot)), here);
  return failedMessage(report, exercise, here);
}

function isOneOf<Some extends string>(some: readonly Some[], screen: string): screen is Some {
  return some.some((it) => it === screen);
}

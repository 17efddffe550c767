// The debugger of `explain`, on the student's own program.
import { formatMove } from "../../../hanoi/notation.js";
import { at } from "../../../hanoi/puzzle.js";
import { quote, tidied } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import {
  type ButtonMaker,
  COLOURS,
  codeBlock,
  type Embed,
  type Message,
} from "../../../platform/message/message.js";
import { type DebuggerScreen, padded, screenEmbed, stackScreen, steppingRow } from "../../explain/screen.js";
import { explainText } from "../../explain/text.js";
import { clipped, PHONE_COLUMNS } from "../../puzzle/columns.js";
import type { Scene } from "../../puzzle/picture/scene.js";
import type { WalkPlace } from "../buttons.js";
import { programRows } from "./program.js";
import { framesAt, type Stop, type Trace, type Traced, traceOf } from "./stops.js";
import { debuggerText } from "./text.js";

type DebuggerAction = WalkPlace["panel"] | "back" | "into" | "over" | "out" | "wrong";

const PRINTED_ROWS = 3;

/** The screen that a button leads to from `from`. */
export function debuggerMessage<Place extends Pick<WalkPlace, "stop" | "panel">>(
  traced: Traced,
  from: Place,
  action: DebuggerAction,
  buttonsAt: (place: Place) => ButtonMaker,
  language: Language,
): Message {
  const t = debuggerText[language];
  const trace = traceOf(traced);
  const { stops, wrong } = trace;
  const panel = action === "stack" || action === "program" ? action : from.panel;
  const place = { ...from, panel, stop: stopAfter(trace, from.stop, action) };
  const stop = at(stops, place.stop);
  const { scene, isIllegal } = sceneAt(stop, traced);
  const [first, second] = captionOf(stop, trace, scene, isIllegal, language);
  const isBad = stop === wrong || isIllegal || stop.kind === "failed" || stop.kind === "endless";
  const screen: DebuggerScreen = {
    progress: t.progress(stop.number, at(stops, stops.length - 1).number),
    sentence: [isBad ? `❌ ${first}` : first, second],
    frames: framesAt(stop),
    // Students' names are long, so the current call may need a third row.
    deepest: Math.max(...stops.map(depthOf)) + 1,
  };
  const rows = (): string[] => programRows(traced.program.source, stop.line, stop.kind !== "end");
  const { embeds: [embed] = [], files = [] } =
    panel === "stack" ? stackScreen(screen, scene, language) : { embeds: [screenEmbed(screen, rows())] };
  const fields = panel === "stack" && !scene ? printedFields(stop, trace, language) : [];

  const button = buttonsAt(place);
  const other = panel === "stack" ? "program" : "stack";
  const jump = wrong?.isMove ? t.firstWrong : t.whereWrong;
  return {
    embeds: [{ ...embed, color: isBad ? COLOURS.bad : COLOURS.info, fields }],
    files,
    rows: [
      steppingRow(button, { atStart: place.stop === 0, atEnd: place.stop === stops.length - 1 }, language),
      [
        ...(wrong ? [button("wrong", jump, { style: "danger", disabled: stop === wrong })] : []),
        button(other, explainText[language].panels[other]),
        button("symptom", t.verdict),
      ],
    ],
  };
}

const depthOf = ({ frame }: Stop): number => frame?.depth ?? 0;

function stopAfter({ stops, wrong }: Trace, from: number, action: DebuggerAction): number {
  const last = stops.length - 1;
  const now = Math.min(from, last);
  const depth = depthOf(at(stops, now));
  const next = (deepest: number): number =>
    stops.findIndex((stop, index) => index === last || (index > now && depthOf(stop) <= deepest));
  const targets: Partial<Record<DebuggerAction, number>> = {
    back: Math.max(0, now - 1),
    into: next(Infinity),
    over: next(depth),
    out: next(depth - 1),
    wrong: wrong && stops.indexOf(wrong),
  };
  return targets[action] ?? now;
}

/** The towers after the stop's moves, or before one that cannot be made. */
function sceneAt({ moves, isMove }: Stop, traced: Traced): { scene?: Scene; isIllegal: boolean } {
  if (!traced.towers) return { isIllegal: false };
  const towers = traced.towers.start.map((disks) => [...disks]);
  let move: Scene["move"];
  let isIllegal = false;
  for (const trip of traced.towers.moves.slice(0, moves)) {
    const [from = [], to = []] = [towers[trip.from], towers[trip.to]];
    move = { from: trip.from, to: trip.to, disk: from.at(-1) ?? 0 };
    isIllegal = move.disk === 0 || move.disk >= (to.at(-1) ?? Infinity);
    if (!isIllegal) to.push(...from.splice(-1));
  }
  return { scene: { towers, move: isMove ? move : undefined }, isIllegal: isIllegal && isMove };
}

function captionOf(
  stop: Stop,
  { stops, wrong }: Trace,
  scene: Scene | undefined,
  isIllegal: boolean,
  language: Language,
): DebuggerScreen["sentence"] {
  const t = debuggerText[language];
  const { kind, line, moves } = stop;
  const text = stop.text === undefined ? undefined : quote(stop.text, stop === wrong ? 100 : PHONE_COLUMNS);
  if (scene?.move)
    return [isIllegal ? t.illegal(line) : t.move(line, moves), text ?? quote(formatMove(scene.move))];
  if (text) return kind === "return" ? t.value(line, text) : t.print(line, text);
  const isLast = kind === "end" || (kind === "return" && stop === stops.at(-2));
  return isLast && stop === wrong ? t.unfinished() : t[kind](line);
}

/** The last lines so far, in as many rows at one stop as at the next. */
function printedFields({ printed }: Stop, { output }: Trace, language: Language): Embed["fields"] {
  const last = output.slice(0, printed).trimEnd().split("\n").slice(-PRINTED_ROWS);
  const rows = padded(last.map((line) => clipped(tidied(line), PHONE_COLUMNS)).filter(Boolean), PRINTED_ROWS);
  return output ? [{ name: debuggerText[language].printed, value: codeBlock(rows.join("\n")) }] : [];
}

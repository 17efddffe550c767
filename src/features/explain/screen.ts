// A debugger's screen, for any function. It is as tall at one stop as at the next, so its buttons stay put.

import { diskCount } from "../../hanoi/towers.js";
import type { Language } from "../../platform/language/language.js";
import {
  type Button,
  type ButtonMaker,
  COLOURS,
  codeBlock,
  type Embed,
  illustrated,
  lines,
  type Message,
} from "../../platform/message/message.js";
import { clipped, PHONE_COLUMNS, widthOf } from "../puzzle/columns.js";
import { towersPicture } from "../puzzle/picture/picture.js";
import type { Scene } from "../puzzle/picture/scene.js";
import { explainText } from "./text.js";

/** The signature, four callers, and a current call that takes two rows. */
const MOST_STACK_ROWS = 7;
const MOST_PROGRAM_ROWS = 18;
/** Discord trims empty lines from the end of a code block. */
const EMPTY_ROW = " ·";

export interface ScreenFrame {
  readonly name: string;
  readonly args: readonly { readonly name: string; readonly value: string }[];
  /** Counted from 1. */
  readonly line: number;
}

export interface DebuggerScreen {
  /** With one, a screen with three rows of buttons is too tall for a phone. */
  readonly title?: string;
  readonly progress: string;
  /** Two lines that each fit a phone. */
  readonly sentence: readonly [string, string];
  /** Outermost first. None once the program has ended. */
  readonly frames: readonly ScreenFrame[];
  /** The most frames at any stop of the run. */
  readonly deepest: number;
}

export function stackScreen(screen: DebuggerScreen, scene: Scene | undefined, language: Language): Message {
  const height = Math.min(screen.deepest + 2, MOST_STACK_ROWS);
  const embed = screenEmbed(screen, padded(stackRows(screen.frames, height, language), height));
  // With more disks, the count of moves may take a second line.
  const tallest = scene && diskCount(scene.towers) > 10 ? 0.38 : 0.45;
  return illustrated(embed, scene && towersPicture([{ ...scene, tallest }], language));
}

/** The program's lines `first` to `last`, or as many of them round the active one as fit. */
export function programScreen(
  screen: DebuggerScreen,
  program: string,
  { first = 1, last }: { readonly first?: number; readonly last?: number } = {},
): Message {
  const active = screen.frames.at(-1)?.line;
  const rows = programRows(program, active).slice(first - 1, last);
  const centred = (active ?? first) - first - MOST_PROGRAM_ROWS / 2;
  const top = Math.max(0, Math.min(centred, rows.length - MOST_PROGRAM_ROWS));
  return { embeds: [screenEmbed(screen, rows.slice(top, top + MOST_PROGRAM_ROWS))], files: [] };
}

export function steppingRow(
  button: ButtonMaker,
  { atStart, atEnd }: { readonly atStart: boolean; readonly atEnd: boolean },
  language: Language,
): Button[] {
  const t = explainText[language];
  const forward = ["into", "over", "out"] as const;
  return [
    button("back", t.back, { disabled: atStart }),
    ...forward.map((action) => button(action, t[action], { style: "primary", disabled: atEnd })),
  ];
}

export function screenEmbed(
  { title, progress, sentence, frames }: DebuggerScreen,
  rows: readonly string[],
): Embed {
  const block = rows.map((row) => clipped(row.replaceAll("`", "'"), PHONE_COLUMNS));
  return {
    ...(title && { title }),
    color: frames.length > 0 ? COLOURS.info : COLOURS.good,
    description: lines(progress, ...sentence, codeBlock(block.join("\n"))),
  };
}

export function padded(rows: readonly string[], height: number): string[] {
  return Array.from({ length: height }, (_, index) => rows[index] ?? EMPTY_ROW);
}

export function programRows(program: string, active: number | undefined): string[] {
  return program.split(/\r?\n/).map((text, index) => {
    const [number, mark] = [`${index + 1}`.padStart(2), index + 1 === active ? "▶" : " "];
    return (number + mark + text.replaceAll("\t", "  ")).trimEnd();
  });
}

/** The signature, the callers from the outermost, and the current call with its arguments named. */
export function stackRows(frames: readonly ScreenFrame[], height: number, language: Language): string[] {
  const t = explainText[language];
  const current = frames.at(-1);
  if (!current) return [];
  const signature = `${current.name}(${current.args.map(({ name }) => name).join(",")})`;
  const callers = frames.slice(0, -1);
  // One row is the signature's, and the callers need at least one.
  const named = wrapped(namedPieces(current, t.line(current.line))).slice(
    0,
    height - 1 - Math.min(callers.length, 1),
  );
  const callerRow = ({ name, args, line }: ScreenFrame): string =>
    ` ${name}(${args.map(({ value }) => value).join(", ")}) ${t.line(line)}`;
  const room = height - 1 - named.length;
  if (callers.length <= room) return [signature, ...callers.map(callerRow), ...named];

  const outer = callers.slice(0, Math.max(0, Math.floor((room - 1) / 2)));
  const inner = callers.slice(callers.length - (room - 1 - outer.length));
  const gap = ` ${t.hiddenCalls(callers.length - outer.length - inner.length)}`;
  return [signature, ...outer.map(callerRow), gap, ...inner.map(callerRow), ...named];
}

/** `▶hanoi(n=2,`, `source=A,` … `target=C) line 4` */
function namedPieces({ name, args }: ScreenFrame, line: string): string[] {
  const named = args.map((arg) => `${arg.name}=${arg.value}`).join(",\n");
  return `▶${name}(${named}) ${line}`.split("\n");
}

function wrapped(pieces: readonly string[]): string[] {
  const rows: string[] = [];
  for (const piece of pieces) {
    const last = rows.pop();
    if (last === undefined) rows.push(piece);
    else if (widthOf(`${last} ${piece}`) < PHONE_COLUMNS) rows.push(`${last} ${piece}`);
    else rows.push(last, `  ${piece}`);
  }
  return rows;
}

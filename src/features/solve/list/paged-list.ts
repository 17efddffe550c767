// What `solve` and `route` share: a move list with pages and files.

import * as z from "zod";
import type { Solution } from "../../../hanoi/solution.js";
import type {
  BotRequest,
  BotResponse,
  Destination,
  JobRunner,
  Press,
} from "../../../platform/command/command.js";
import { askedDestination, pressedDestination } from "../../../platform/command/destination.js";
import type { Input } from "../../../platform/input/input.js";
import type { Language } from "../../../platform/language/language.js";
import { bigintField } from "../../../platform/message/fields.js";
import { buttonMaker, type Embed } from "../../../platform/message/message.js";
import { type FlatSchema, packState, unpackState } from "../../../platform/message/state.js";
import type { Lane } from "../../../platform/queue/lanes.js";
import { laneFor } from "../../puzzle/lane.js";
import { asksForStep, navigate, navigationRows, type StepPlace, stepForm } from "../../puzzle/navigation.js";
import { readWindow, STYLE, smaller } from "../../puzzle/window.js";
import { movesIn } from "./parts.js";
import { solveText } from "./text.js";
import { MoveList } from "./view.js";

const pageSchema = z.object({
  style: z.enum(["moves", "towers"]),
  /** The window in the files. Without a count, it runs to the end. */
  first: bigintField,
  count: bigintField.optional(),
  page: bigintField,
  fileBytes: bigintField,
  /** What is attached of a list that is too long: at first a sample, and after a press all that fits. */
  portion: z.enum(["sample", "full"]).default("sample"),
});

type ListPage = z.output<typeof pageSchema>;

interface ListJob<Subject> {
  readonly subject: Subject;
  readonly view: ListPage;
  readonly upload: boolean;
  /** Go on to the steps after those that `view` attaches, with files up to this size. */
  readonly nextFileBytes?: bigint | undefined;
}

interface ListSource<Subject extends object, Read extends string> {
  readonly name: string;
  readonly subject: FlatSchema<Subject>;
  read(input: Input<Read>): Subject;
  solve(subject: Subject): Solution;
  heading(subject: Subject, language: Language): Embed;
}

interface ListCommand<Read extends string, Job> {
  readonly name: string;
  start(input: Input<Read | "style" | "step" | "count" | "private">, request: BotRequest): BotResponse<Job>;
  press(press: Press, request: BotRequest): BotResponse<Job>;
  readonly worker: JobRunner<Job>;
}

export function pagedList<Subject extends object, Read extends string>(
  source: ListSource<Subject, Read>,
): ListCommand<Read, ListJob<Subject>> {
  type PagedJob = ListJob<Subject>;
  const { name } = source;

  function respond(
    job: PagedJob,
    solution: Solution,
    into: Destination,
    language: Language,
  ): BotResponse<PagedJob> {
    return { kind: "job", job, into, lane: laneOf(job, solution, language) };
  }

  return {
    name,

    start(input, { fileBytes, language }) {
      const subject = source.read(input);
      const solution = source.solve(subject);
      const { first, count } = readWindow(input, solution.length);
      const style = input.choice(STYLE) ?? "moves";
      const view: ListPage = {
        style,
        first,
        count: first + count > solution.length ? undefined : count,
        page: first,
        fileBytes,
        portion: "sample",
      };
      return respond({ subject, view, upload: true }, solution, askedDestination(input), language);
    },

    press(press, { fileBytes, language }) {
      if (asksForStep(press)) return stepForm(name, press, language);
      const [subjectState = "", viewState = ""] = press.state.split("/");
      const subject = unpackState(source.subject, subjectState);
      const shown = unpackState(pageSchema, viewState);
      const solution = source.solve(subject);
      const into = pressedDestination(press);
      if (press.action === "file")
        return respond(
          { subject, view: shown, upload: true, nextFileBytes: fileBytes },
          solution,
          into,
          language,
        );
      const page = navigate(press, open(solution, shown, language).place);
      const view = { ...shown, page, fileBytes: press.isOwner ? shown.fileBytes : 0n };
      return respond({ subject, view, upload: false }, solution, into, language);
    },

    worker: {
      job: z.object({
        subject: source.subject,
        view: pageSchema,
        upload: z.boolean(),
        nextFileBytes: bigintField.optional(),
      }),

      run({ subject, view: shown, upload, nextFileBytes }, { language }) {
        const solution = source.solve(subject);
        const view =
          nextFileBytes === undefined
            ? shown
            : { ...afterAttached(solution, shown, language), fileBytes: nextFileBytes };
        const { list, place } = open(solution, view, language);
        const owner = {
          command: name,
          state: `${packState(source.subject, subject)}/${packState(pageSchema, view)}`,
        };
        const rows = navigationRows(owner, place, language);
        if (!list.parts.whole) {
          rows.at(-1)?.push(buttonMaker(owner)("file", solveText[language].nextFile));
        }
        return {
          embeds: [list.embed(source.heading(subject, language), view.page)],
          rows,
          files: upload ? list.files() : "keep",
        };
      },
    },
  };
}

function laneOf(
  { view, upload, nextFileBytes }: ListJob<unknown>,
  solution: Solution,
  language: Language,
): Lane {
  const lane = laneFor({ disks: solution.disks, isAlwaysSlow: nextFileBytes !== undefined });
  if (lane === "heavy" || !upload) return lane;
  const bytes = open(solution, view, language).list.bytesToWrite;
  return laneFor(view.style === "towers" ? { bytesToCompose: bytes } : { bytesToWrite: bytes });
}

function open(solution: Solution, view: ListPage, language: Language): { list: MoveList; place: StepPlace } {
  const { style, first, fileBytes } = view;
  const rest = solution.length - first + 1n;
  const window = { first, count: smaller(view.count ?? rest, rest) };
  const list = new MoveList(solution, {
    style,
    window,
    fileBytes,
    fillsReply: view.portion === "full",
    language,
  });
  return { list, place: { step: view.page, size: list.pageSize, min: 1n, max: solution.length } };
}

/** What is left of the window after the attached steps. */
function afterAttached(solution: Solution, view: ListPage, language: Language): ListPage {
  const { whole, windows } = open(solution, view, language).list.parts;
  const attached = whole ? 0n : movesIn(windows);
  const first = view.first + attached;
  return { ...view, first, page: first, count: view.count && view.count - attached, portion: "full" };
}

import { carryOut, orderSchema, type TutorOrder } from "../../src/features/classroom/assignment/manage.js";
import { manageText } from "../../src/features/classroom/assignment/manage-text.js";
import {
  editForm,
  extendForm,
  manageStateSchema,
} from "../../src/features/classroom/assignment/manage-view.js";
import { ASSIGNMENT, readCorrection } from "../../src/features/classroom/assignment/options.js";
import {
  assignmentSuggestions,
  findAssignment,
  loadAssignment,
  loadCopy,
} from "../../src/features/classroom/assignment/store.js";
import { readDeadline } from "../../src/features/classroom/deadline/options.js";
import { knownJob, type Queued, queued, serverOf } from "../../src/features/classroom/request.js";
import { countStudents } from "../../src/features/classroom/student/store.js";
import {
  type BotRequest,
  type Command,
  type Destination,
  defineCommand,
} from "../../src/platform/command/command.js";
import { pick } from "../../src/platform/language/language.js";
import { unpackState } from "../../src/platform/message/state.js";

/** A page of the list reads every student's work in each of its assignments. */
const QUICKLY_TALLIED_STUDENTS = 100;

/** Other orders answer in place. The question is a new message, where a double click does not reach the button that deletes. */
const DESTINATIONS: Partial<Record<TutorOrder["kind"], Destination>> = {
  ask: "private",
  programs: "private",
  repost: "public",
};

export const assignmentsCommand: Command = defineCommand({
  name: "assignments",
  description: pick(manageText, (t) => t.description),
  options: [ASSIGNMENT],
  example: "",
  isForTutors: true,

  lookUp: (_option, request) => assignmentSuggestions(request.store, serverOf(request)),

  async start(input, request) {
    const serverId = serverOf(request);
    const typed = input.text(ASSIGNMENT);
    if (typed === undefined) return ordering({ kind: "list", serverId, page: 0 }, "private", request);
    const { id } = await findAssignment(request.store, serverId, typed);
    return ordering({ kind: "show", serverId, id }, "private", request);
  },

  async press({ action, state, fields }, request) {
    const { store, language, channelId, isInThread, receivedAt: at } = request;
    const { id, page = 0, from = "0" } = unpackState(manageStateSchema, state);
    const known = { serverId: serverOf(request), id, page, from, at, channelId, isInThread };
    if (action === "extend") return { kind: "form", form: extendForm(state, language) };
    if (action === "edit") {
      const assignment = await loadAssignment(store, known);
      const statement = (await loadCopy(store, assignment))?.statement[assignment.language];
      return { kind: "form", form: editForm(assignment, statement, language) };
    }
    if (action === "due") {
      const deadline = await readDeadline(fields, request, (await loadAssignment(store, known)).dueAt);
      return queued({ ...known, ...deadline, kind: "extend" }, "same");
    }
    // One that has gone is refused here, while the reply can still be private.
    if (action === "repost") await loadAssignment(store, known);
    const order = knownJob(orderSchema, {
      ...known,
      kind: action,
      ...(action === "correct" && readCorrection(fields)),
    });
    return ordering(order, DESTINATIONS[order.kind] ?? "same", request);
  },

  worker: { job: orderSchema, run: carryOut },
});

async function ordering(
  order: TutorOrder,
  into: Destination,
  { store }: BotRequest,
): Promise<Queued<TutorOrder>> {
  const { kind, serverId } = order;
  const isLongList = kind === "list" && (await countStudents(store, serverId)) > QUICKLY_TALLIED_STUDENTS;
  const makesRoom = ["list", "show", "programs", "ask", "delete", "clear"].includes(kind);
  return { ...queued(order, into, { isAlwaysSlow: isLongList || kind === "programs" }), makesRoom };
}

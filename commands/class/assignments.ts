import { carryOut, orderSchema, type TutorOrder } from "../../src/features/classroom/assignment/manage.js";
import { manageText } from "../../src/features/classroom/assignment/manage-text.js";
import {
  editForm,
  extendForm,
  manageStateSchema,
} from "../../src/features/classroom/assignment/manage-view.js";
import {
  ASSIGNMENT,
  readCorrection,
  readLaterDeadline,
} from "../../src/features/classroom/assignment/options.js";
import {
  assignmentSuggestions,
  findAssignment,
  loadAssignment,
  loadCopy,
} from "../../src/features/classroom/assignment/store.js";
import { serverOf } from "../../src/features/classroom/server.js";
import { countStudents } from "../../src/features/classroom/student/store.js";
import { laneFor } from "../../src/features/puzzle/lane.js";
import {
  type BotRequest,
  type BotResponse,
  type Command,
  type Destination,
  defineCommand,
} from "../../src/platform/command/command.js";
import { pick } from "../../src/platform/language/language.js";
import { unknownControl, unpackState } from "../../src/platform/message/state.js";

/** A page of the list reads every student's work in each of its assignments. */
const QUICKLY_TALLIED_STUDENTS = 100;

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
    if (typed === undefined) return listing(0, "private", request);
    const { id } = await findAssignment(request.store, serverId, typed);
    return queued({ kind: "show", serverId, id }, "private");
  },

  async press(press, request) {
    const { action: kind } = press;
    const { id, page = 0, from = "0" } = unpackState(manageStateSchema, press.state);
    const address = { serverId: serverOf(request), id };
    switch (kind) {
      case "list":
        return listing(page, "same", request);
      case "show":
      case "delete":
      case "clear":
      case "release":
      case "withhold":
        return queued({ ...address, kind }, "same");
      // In a new message, where a double click does not reach the button that deletes.
      case "ask":
        return queued({ ...address, kind }, "private");
      case "close":
        return queued({ ...address, kind, at: request.receivedAt }, "same");
      case "extend":
        return { kind: "form", form: extendForm(press.state, request.language) };
      case "due": {
        const deadline = await readLaterDeadline(
          await loadAssignment(request.store, address),
          press.fields,
          request,
        );
        return queued({ ...address, ...deadline, kind: "extend", at: request.receivedAt }, "same");
      }
      case "edit": {
        const assignment = await loadAssignment(request.store, address);
        const statement = (await loadCopy(request.store, assignment))?.statement[assignment.language];
        return { kind: "form", form: editForm(assignment, statement, request.language) };
      }
      case "correct":
        return queued({ ...address, kind, at: request.receivedAt, ...readCorrection(press.fields) }, "same");
      case "repost":
        await loadAssignment(request.store, address);
        return queued(
          { ...address, kind, channelId: request.channelId, isInThread: request.isInThread },
          "public",
        );
      case "programs":
        return queued({ ...address, kind, from }, "private");
      default:
        throw unknownControl();
    }
  },

  worker: { job: orderSchema, run: carryOut },
});

function queued(job: TutorOrder, into: Destination): BotResponse<TutorOrder> {
  const makesRoom = ["show", "programs", "ask", "delete", "clear"].includes(job.kind);
  return { kind: "job", job, into, lane: laneFor({ isAlwaysSlow: job.kind === "programs" }), makesRoom };
}

async function listing(
  page: number,
  into: Destination,
  request: BotRequest,
): Promise<BotResponse<TutorOrder>> {
  const serverId = serverOf(request);
  const isAlwaysSlow = (await countStudents(request.store, serverId)) > QUICKLY_TALLIED_STUDENTS;
  return {
    kind: "job",
    job: { kind: "list", serverId, page },
    into,
    lane: laneFor({ isAlwaysSlow }),
    makesRoom: true,
  };
}

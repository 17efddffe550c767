import { serverOf } from "../../src/features/classroom/request.js";
import { loadTutorRole, saveTutorRole } from "../../src/features/classroom/tutors/store.js";
import { tutorsText } from "../../src/features/classroom/tutors/text.js";
import {
  type BotRequest,
  type BotResponse,
  type Command,
  defineCommand,
} from "../../src/platform/command/command.js";
import { refusal } from "../../src/platform/errors.js";
import type { RoleOption } from "../../src/platform/input/option.js";
import { pick } from "../../src/platform/language/language.js";
import { buttonMaker, lines } from "../../src/platform/message/message.js";
import { unknownControl } from "../../src/platform/message/state.js";

const ROLE: RoleOption<"role"> = { type: "role", name: "role", description: pick(tutorsText, (t) => t.role) };

export const tutorsCommand: Command = defineCommand({
  name: "tutors",
  description: pick(tutorsText, (t) => t.description),
  options: [ROLE],
  example: "",
  isForTutors: true,

  start: (input, request) => (input.has(ROLE) ? choose(input.role(ROLE), request) : describe(request)),

  press({ action }, request) {
    if (action !== "remove") throw unknownControl();
    return choose(undefined, request);
  },
});

async function choose(roleId: string | undefined, request: BotRequest): Promise<BotResponse<never>> {
  const serverId = serverOf(request);
  if (!request.access.managesServer) throw refusal(tutorsText, (t) => t.managersOnly);
  // @everyone has the server's own id.
  if (roleId === serverId) throw refusal(tutorsText, (t) => t.everyone);
  await saveTutorRole(request.store, serverId, roleId);
  return describe(request);
}

async function describe(request: BotRequest): Promise<BotResponse<never>> {
  const t = tutorsText[request.language];
  const roleId = await loadTutorRole(request.store, serverOf(request));
  const remove = buttonMaker({ command: "tutors", state: "" })("remove", t.remove);
  const content = lines(t.who, roleId ? t.withRole(`<@&${roleId}>`) : t.noRole);
  const rows = roleId && request.access.managesServer ? [[remove]] : [];
  return { kind: "private-reply", message: { content, rows } };
}

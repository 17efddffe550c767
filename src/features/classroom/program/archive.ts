// An assignment's programs as a zip, for a tutor to read.
import { type Zippable, zipSync } from "fflate";
import type { Language } from "../../../platform/language/language.js";
import { buttonMaker, type Message } from "../../../platform/message/message.js";
import { packState } from "../../../platform/message/state.js";
import type { Store } from "../../../platform/store/store.js";
import { type Assignment, quoteTitle } from "../assignment/assignment.js";
import { manageStateSchema } from "../assignment/manage-view.js";
import { type HandIn, type StudentWork, toMark, worthOf } from "../student/entry.js";
import { loadEntries, loadStudents } from "../student/store.js";
import type { Student } from "../student/student.js";
import { bytesOf } from "./program.js";
import { loadProgram } from "./store.js";
import { programText } from "./text.js";

/** Before compression. It leaves room for names within the 10 MiB that every server can take. */
const PART_BYTES = 8 * 2 ** 20;

/** The programs from the hand-in `firstId` on, as many as fit one upload. */
export async function archiveMessage(
  store: Store,
  assignment: Assignment,
  firstId: bigint,
  language: Language,
  partBytes: number = PART_BYTES,
): Promise<Message> {
  const t = programText[language];
  const students = await loadStudents(store, assignment.serverId);
  const listed = [...(await loadEntries(store, assignment))]
    .flatMap(([memberId, entry]) => entry.handIns.map((handIn) => ({ memberId, handIn, entry })))
    .filter(({ handIn }) => BigInt(handIn.id) >= firstId)
    .sort((one, other) => Number(BigInt(one.handIn.id) - BigInt(other.handIn.id)));

  const files: Zippable = {};
  let room = partBytes;
  let restId: string | undefined;
  for (const { memberId, handIn, entry } of listed) {
    const program = await loadProgram(store, assignment.id, handIn.id);
    if (!program) continue;
    const bytes = bytesOf(program);
    room -= bytes.length;
    if (room < 0) {
      restId = handIn.id;
      break;
    }
    const path = `${pathOf(handIn, entry, memberId, students.get(memberId))}.${program.extension ?? "txt"}`;
    files[path] = [bytes, { mtime: handIn.at }];
  }

  const count = Object.keys(files).length;
  if (count === 0) return { content: t.noPrograms };
  const state = packState(manageStateSchema, { id: assignment.id, from: restId });
  return {
    content: t.archive(count, quoteTitle(assignment.title)),
    files: [{ name: "hanoi-programs.zip", data: Buffer.from(zipSync(files)) }],
    rows: restId ? [[buttonMaker({ command: "assignments", state })("programs", t.nextArchive)]] : [],
  };
}

/** `scored/Ada_King-007-ada-<id>-2-100`: the second of her kept programs. Only a name's letters and digits get in. */
function pathOf(handIn: HandIn, entry: StudentWork, memberId: string, student?: Student): string {
  const names = [student?.name, student?.number, student?.username].map((name) =>
    name?.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join("_"),
  );
  const state = `${entry.handIns.indexOf(handIn) + 1}-${worthOf(handIn, entry) ?? "unmarked"}`;
  const folder = toMark(entry) ? "needs-marking" : "scored";
  return `${folder}/${[...names, memberId, state].filter(Boolean).join("-")}`;
}

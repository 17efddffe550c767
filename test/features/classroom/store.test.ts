// A class's limits and corrections, on Redis alone.
import { unzipSync } from "fflate";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { assignmentsCommand } from "../../../dist/commands/class/assignments.js";
import { MAX_ASSIGNMENTS } from "../../../dist/src/features/classroom/assignment/assignment.js";
import { manageStateSchema } from "../../../dist/src/features/classroom/assignment/manage-view.js";
import { createAssignment, loadAssignments } from "../../../dist/src/features/classroom/assignment/store.js";
import { DECKS } from "../../../dist/src/features/classroom/deck/deck.js";
import { deleteAssignment } from "../../../dist/src/features/classroom/forget-store.js";
import { answerQuestion, openQuestion } from "../../../dist/src/features/classroom/paper/store.js";
import { answeredMessage } from "../../../dist/src/features/classroom/paper/view.js";
import { archiveMessage } from "../../../dist/src/features/classroom/program/archive.js";
import { newProgram } from "../../../dist/src/features/classroom/program/program.js";
import { storeHandIn } from "../../../dist/src/features/classroom/program/store.js";
import { SHELF_LIMITS } from "../../../dist/src/features/classroom/shelf/shelf.js";
import { ShelfStore } from "../../../dist/src/features/classroom/shelf/store.js";
import {
  loadStudents,
  saveMark,
  saveStudentNumber,
} from "../../../dist/src/features/classroom/student/store.js";
import { MAX_STUDENTS } from "../../../dist/src/features/classroom/student/student.js";
import { submitAnswer } from "../../../dist/src/features/quiz/store/answers.js";
import { applyEvent, createQuiz } from "../../../dist/src/features/quiz/store/state.js";
import { keys } from "../../../dist/src/keys.js";
import { unpackState } from "../../../dist/src/platform/message/state.js";
import { TestRedis } from "../../support/system.js";

const redis = new TestRedis();
const store = redis.client;

beforeAll(() => redis.start());
beforeEach(() => store.flushall());
afterAll(() => redis.close());

const NOW = Date.parse("2027-03-03");
const serverId = "1";
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const member = (id) => ({ id: `${id}`, name: "Alex", username: `alex${id}` });
const act = (memberId, id = "1") => ({ serverId, id, member: member(memberId), at: NOW });
const assign = (id, more) =>
  createAssignment(store, {
    ...{ id: `${id}`, serverId, title: `${id}`, language: "en", task: "moves", dueAt: NOW + 1, dueSetAt: 0 },
    ...more,
  });
const QUESTION = { text: "What stops it?", answer: "The Base Case", choices: [] };
const decks = () => new ShelfStore(store, DECKS, serverId);
const deck = (name) => ({ name, questions: [QUESTION] });

/** The messages of those that were refused. */
async function refusalsOf(attempts) {
  return (await Promise.allSettled(attempts)).flatMap(({ reason }) => reason?.message ?? []);
}

test("of many assignments set at once, none is past the server's limit, and deleting makes room", async () => {
  const refusals = await refusalsOf(many(MAX_ASSIGNMENTS + 2, (id) => assign(id)));
  expect(refusals).toEqual(many(2, () => expect.stringContaining("at most 100 assignments")));
  const kept = await loadAssignments(store, serverId);
  expect(kept).toHaveLength(MAX_ASSIGNMENTS);
  await assign(500, { serverId: "2" });
  await deleteAssignment(store, kept[0]);
  expect((await assign(501)).id).toBe("501");
});

test("a server with all its decks takes no other, and can still replace one", async () => {
  const names = many(SHELF_LIMITS.items + 2, (week) => `Week ${week}`);
  const refusals = await refusalsOf(names.map((name) => decks().save(deck(name))));
  expect(refusals).toEqual(many(2, () => expect.stringContaining("at most 50 decks")));
  expect(await decks().save(deck("WEEK 0"))).toEqual(deck("Week 0"));
  expect(await decks().loadAll()).toHaveLength(SHELF_LIMITS.items);
});

test("a deck's Delete button finds it after an upload has changed the case of its name", async () => {
  await decks().save(deck("WEEK 1"));
  await decks().delete("Week 1");
  expect(await decks().loadAll()).toEqual([]);
});

test("a full class takes no new student, and still takes its own students' work", async () => {
  await assign(1);
  const enrolled = JSON.stringify({ name: "Bo", username: "bo", assignmentIds: ["1"] });
  await store.hset(keys.students(serverId), ...many(MAX_STUDENTS - 1, (id) => [id, enrolled]).flat());
  const handIn = (id) => storeHandIn(store, act(id), `${id}`, newProgram(Buffer.from("pass")));
  const refusals = await refusalsOf([handIn(9001), handIn(9002), handIn(9003)]);
  expect(refusals).toEqual(many(2, () => expect.stringContaining("full, at 2000 students")));
  expect((await handIn(7)).isNew).toBe(true);
  expect(await store.hlen(keys.assignmentPrograms("1"))).toBe(2);
});

test("the list of a large class's assignments does not hold up quick jobs", async () => {
  const lane = async () =>
    (await assignmentsCommand.press({ action: "list", state: "" }, { serverId, store })).lane;
  expect(await lane()).toBe("quick");
  await store.hset(keys.students(serverId), ...many(1000, (id) => [id, "{}"]).flat());
  expect(await lane()).toBe("heavy");
});

test("programs that do not fit one zip come in the next, each of them once", async () => {
  const assignment = await assign(1);
  const sources = many(5, (id) => Buffer.alloc(100, `${id}`));
  for (const [id, source] of sources.entries())
    await storeHandIn(store, act(id), `${100 - id}`, newProgram(source, "hanoi.py"));
  const contents = ({ files }) => Object.entries(unzipSync(files[0].data));

  const first = await archiveMessage(store, assignment, 0n, "en", 400);
  const { from } = unpackState(manageStateSchema, first.rows[0][0].control.state);
  const second = await archiveMessage(store, assignment, BigInt(from), "en", 400);
  const [opening, rest] = [contents(first), contents(second)];
  expect([opening.length, rest.length, second.rows]).toEqual([4, 1, []]);
  expect(
    [...opening, ...rest].map(([path, bytes]) => [path, Buffer.compare(bytes, sources[path[23]])]),
  ).toEqual([4, 3, 2, 1, 0].map((id) => [`needs-marking/Alex-alex${id}-${id}-1-unmarked.py`, 0]));
});

test("removing a mark takes a member who was marked by mistake out of the gradebook, and no student", async () => {
  await Promise.all([
    assign(1, { task: "quiz", level: "easy", slots: [{ topic: "disk", isTyped: false }] }),
    assign(2),
  ]);
  await openQuestion(store, act("opened"));
  await saveStudentNumber(store, act("numbered"), "007");
  await storeHandIn(store, act("elsewhere", "2"), "9", newProgram(Buffer.from("pass")));
  for (const id of ["mistaken", "opened", "numbered", "elsewhere"]) {
    await saveMark(store, act(id), { score: 50 });
    await saveMark(store, act(id), undefined);
  }
  expect([...(await loadStudents(store, serverId)).keys()].sort()).toEqual([
    "elsewhere",
    "numbered",
    "opened",
  ]);
  expect(await store.exists(keys.memberClasses("mistaken"))).toBe(0);
});

test("a deck's receipt repeats what was typed, so that it does not tell a right answer from a wrong one", async () => {
  await decks().save(deck("Week 1"));
  await assign(1, { task: "deck", deck: "Week 1", length: 1 });
  await openQuestion(store, act(1));
  const place = await answerQuestion(store, act(1), 0, "the base case.");
  expect(answeredMessage(place, NOW, "en").embeds[1].description).toContain("`the base case.` is saved");
  expect(answeredMessage(place, NOW + 2, "en").embeds[1].description).toContain("Right!");
});

test("so does a live quiz's, also when it is repeated", async () => {
  const rules = { length: 1, seconds: 30, pace: "host", level: "easy", seed: "", isSeedChosen: false };
  await createQuiz(store, { id: "5", language: "en", channelId: "6", hostId: "7", ...rules }, [QUESTION]);
  await applyEvent(store, "5", { kind: "next", index: -1 });
  for (const typed of ["the base case.", "a loop"])
    expect((await submitAnswer(store, { id: "5", index: 0 }, member(1), typed)).given).toBe("the base case.");
});

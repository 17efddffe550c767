// A large class through real processes: its gradebook, and its hand-ins at the deadline.
import { createAssignment } from "../dist/src/features/classroom/assignment/store.js";
import { planSlots } from "../dist/src/features/classroom/paper/paper.js";
import { NO_WORK } from "../dist/src/features/classroom/student/entry.js";
import { keys } from "../dist/src/keys.js";
import { snowflake } from "../dist/src/playground/discord/snowflake.js";
import { gradeRows, handIn, manage, newTutor, openForm, PROGRAMS } from "../test/support/classroom.js";
import { until } from "../test/support/member.js";
import { settled } from "../test/support/quiz.js";
import { medians, report, timeOf, under } from "./measure.mjs";
import { cpuMsOf, memoryOf, startHanoi } from "./systems.mjs";

const USUAL = { students: 1000, assignments: 20, questions: 10, quizEvery: 2 };
const LARGEST = { students: 2000, assignments: 100, questions: 25, quizEvery: 1 };
const HAND_INS = 200;

export async function run() {
  for (const suite of [usualClass, handInsAtOnce, largestClass]) {
    const system = await startHanoi();
    await suite(system, newTutor(system)).finally(() => system.stop());
  }
}

const sizeOf = ({ students, assignments }) =>
  `${students.toLocaleString("en-US")} students and ${assignments} assignments`;

async function usualClass(system, tutor) {
  const read = await fillClass(system.redis.client, tutor.person.guildId, USUAL);
  const grades = () => requireGrades(tutor);
  const first = await timeOf(grades);
  const [warm, baseline] = await medians(5, grades, read);
  requireWhole(await gradeRows(tutor), USUAL);
  const [work, against] = [`\`grades\`, ${sizeOf(USUAL)}`, "reading their entries"];
  report({ work: `${work}, a worker's first heavy job`, baseline, against, ...under(first, 2000) });
  report({ work, baseline, against, ...under(warm, 2000) });
}

async function largestClass(system, tutor) {
  const store = system.redis.client;
  const read = await fillClass(store, tutor.person.guildId, LARGEST);
  const [atStart, cpuAtStart] = [memoryOf(system.worker, "VmRSS"), cpuMsOf(system.worker)];
  const [time, baseline] = await medians(1, () => requireGrades(tutor), read);
  const work = `\`grades\` at the limits, ${sizeOf(LARGEST)} of 25 questions`;
  report({ work, baseline, against: "reading their entries", ...under(time, 10_000) });
  const cpu = under(cpuMsOf(system.worker) - cpuAtStart, 10_000);
  report({ work: "The worker's CPU for it", baseline, against: "reading their entries", ...cpu });
  const peak = under(memoryOf(system.worker, "VmHWM"), 400, "MB");
  report({ work: "The worker's peak memory after it", baseline: atStart, against: "at its start", ...peak });

  const student = tutor.neighbour();
  await store.config("SET", "maxmemory", "1");
  const cure = await timeOf(async () => {
    requireWhole(await gradeRows(tutor), LARGEST);
    const question = await tutor.press(await manage(tutor, "Week 0"), "Delete");
    await tutor.press(question, "Delete the assignment");
    requireText(await student.press(await student.run("/hanoi forget"), "Delete my data"), /deleted/i);
  });
  if ((await store.hlen(keys.assignments(tutor.person.guildId))) === LARGEST.assignments)
    throw new Error("The assignment was not deleted");
  const full = "The same `grades`, a Delete and a `forget` while Redis is full";
  report({ work: full, baseline: time, against: "`grades` with room", ...under(cure, 15_000) });
}

/** Half are right and half wrong, and no two are the same text. */
async function handInsAtOnce(system, tutor) {
  const post = await tutor.run("/hanoi-class assign task:moves due:1 day");
  const students = Array.from({ length: HAND_INS }, () => tutor.neighbour());
  const forms = await Promise.all(students.map((student) => openForm(student, post)));
  const programOf = (n) => (n % 2 ? PROGRAMS.wrong : PROGRAMS.right).replaceAll("hanoi", `hanoi${n}`);
  const all = await timeOf(async () => {
    const sent = forms.map((form, n) => system.discord.client.submit(form, { source: programOf(n) }));
    const contentOf = ({ originalId }) => system.discord.messages.get(originalId)?.content ?? "";
    await until(system.discord.messages, "written", () =>
      sent.every((it) => /Your score/.test(contentOf(it))),
    );
    for (const [n, it] of sent.entries()) requireText({ content: contentOf(it) }, n % 2 ? /\*30%/ : /\*100%/);
  });
  await settled(system);
  const [one] = await medians(9, () => handIn(tutor.neighbour(), post, { source: PROGRAMS.wrong }));
  const work = `${HAND_INS} hand-ins at once, until the last verdict`;
  report({ work, baseline: one, against: "one alone", ...under(all, 7000) });
}

function requireText({ content }, pattern) {
  if (!pattern.test(content)) throw new Error(`Expected ${pattern}, and got: ${content}`);
}

async function requireGrades(tutor) {
  const reply = await tutor.run("/hanoi-class grades");
  if (reply.attachments.length === 0) throw new Error(`The grades were not served: ${reply.content}`);
}

function requireWhole([header, ...rows], { students, assignments }) {
  const hasEveryScore = rows.every((row) => row.slice(4).every(Boolean));
  if (rows.length !== students || header.length <= assignments || !hasEveryScore)
    throw new Error("The gradebook is not whole");
}

/** Everyone has done everything. Gives the baseline: reading it all back. */
async function fillClass(store, serverId, { students, assignments, questions, quizEvery }) {
  const memberIds = Array.from({ length: students }, () => snowflake());
  const assignmentIds = Array.from({ length: assignments }, () => snowflake());
  const fill = (key, make) =>
    store.hset(
      key,
      memberIds.flatMap((id, n) => [id, JSON.stringify(make(n))]),
    );
  const at = Date.now();
  for (const [index, id] of assignmentIds.entries()) {
    const isQuiz = index % quizEvery === 0;
    const task = isQuiz
      ? { task: "quiz", level: "medium", slots: planSlots({ seed: id, level: "medium" }, questions) }
      : { task: "moves" };
    const common = { id, serverId, title: `Week ${index}`, language: "en", dueAt: at, dueSetAt: at };
    await createAssignment(store, { ...common, ...task });
    await fill(keys.assignmentEntries(id), (n) => (isQuiz ? quizEntry(n, questions) : programEntry(n, at)));
  }
  await fill(keys.students(serverId), (n) => ({ name: `学生 ${n}`, username: `student${n}`, assignmentIds }));
  return async () => {
    for (const id of assignmentIds)
      Object.values(await store.hgetall(keys.assignmentEntries(id))).map((json) => JSON.parse(json));
  };
}

function quizEntry(n, questions) {
  return {
    ...NO_WORK,
    answers: Array.from({ length: questions }, (_, index) => [`${n + index}`, index > n % questions]),
  };
}

function programEntry(n, at) {
  const received = [snowflake(), snowflake(), snowflake()];
  return {
    ...NO_WORK,
    received,
    handIns: [{ id: received[2], at, score: n % 3 ? 100 : 30 }],
    bugs: ["second-call"],
  };
}

// The largest class, with the longest names, against Discord's limits.
import { expect, test } from "vitest";
import {
  listMessage,
  manageMessage,
  PAGE_LENGTH,
} from "../../../dist/src/features/classroom/assignment/manage-view.js";
import { deckView } from "../../../dist/src/features/classroom/deck/view.js";
import { gradesMessage } from "../../../dist/src/features/classroom/grades/view.js";
import { listMessage as shelfList } from "../../../dist/src/features/classroom/shelf/view.js";
import { NO_WORK } from "../../../dist/src/features/classroom/student/entry.js";
import { BUILT_IN_NAMES } from "../../../dist/src/features/exercise/built-in-names.js";
import { progressMessage } from "../../../dist/src/features/member/view.js";
import { TOPICS } from "../../../dist/src/features/questions/question.js";
import { messageRequest } from "../../../dist/src/platform/discord/payload.js";
import { messageBody } from "../../../dist/src/playground/discord/rules/message.js";

const many = (length, make) => Array.from({ length }, (_, index) => make(index));

const title = `${"题".repeat(80)} (100)`;
const assignments = many(100, (index) => ({
  id: `1${index}`.padEnd(19, `${index % 7}`),
  title,
  task: "deck",
  length: 100,
  dueAt: 2e12,
}));
const student = { name: "🙂".repeat(32), username: "u".repeat(32) };
const students = new Map(many(2000, (id) => [`${id}`, student]));
const tallies = assignments.map((assignment) => ({
  assignment,
  handedIn: 1000,
  begun: 1000,
  idsToMark: [...students.keys()],
  average: 33.3,
}));
const gradebook = {
  tallies,
  rows: [],
  weaknesses: many(100, () => ({ subject: { title, index: 99 }, asked: 2000, percent: 33.3 })),
  failedCases: many(3, (n) => ({
    assignment: assignments[n],
    index: 49,
    failing: 2000,
    judged: 2000,
    text: "🙂".repeat(99),
  })),
  bugs: many(30, () => ({ kind: "missing-base-case", students: 2000 })),
  struggling: many(2000, () => ({ student, average: 33.3, missed: 100 })),
};
const progress = {
  homework: assignments.map((assignment) => ({
    assignment,
    entry: { ...NO_WORK, answers: many(99, () => ["", true]) },
  })),
  passed: BUILT_IN_NAMES,
  accuracy: TOPICS.map((topic) => ({ topic, asked: 100_000, right: 99_999 })),
  cards: [{ dueAt: 0 }],
  bestGames: many(20, () => ({
    disks: 8,
    pegs: 4,
    variant: "adjacent",
    scramble: true,
    moves: 9999,
    par: 6560,
    hints: 999,
  })),
};

test.each(["en", "zh-CN"])("every list fits one message in %s", async (language) => {
  const messages = [
    gradesMessage(gradebook, language),
    listMessage({ tallies: tallies.slice(0, PAGE_LENGTH), page: 1, hasOlder: true }, 0, language),
    manageMessage(tallies[0], students, 0, language),
    shelfList(
      deckView,
      many(50, () => ({ name: "题".repeat(60), questions: many(100, () => ({})) })),
      language,
    ),
    await progressMessage(progress, 0, language),
  ];
  for (const message of messages) {
    const { body } = await messageRequest({ ...message, files: [] });
    expect(messageBody.safeParse(body).error).toBeUndefined();
  }
});

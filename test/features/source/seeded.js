// Seeded slips in right programs, and a referee for their fixes that uses the real toolchains and not the judge.
import fc from "fast-check";
import { readExercise } from "../../../dist/src/features/exercise/file/read.js";
import { diagnose } from "../../../dist/src/features/source/diagnose.js";
import { judgeSource } from "../../../dist/src/features/source/judge-source.js";
import { hasTool, runReally } from "../../evaluator/toolchains.js";
import { textbookMoves } from "../../support/brute-force.js";
import { answers, exerciseFile, LANGUAGES, TASKS } from "./recursions.js";
import { slipsIn } from "./slips.js";
import { students } from "./students.js";

const movesAs = (n, form, names = "ABC", to = 2) =>
  textbookMoves(n, 0, to).map((move, index) => form(names[move.from], names[move.to], move.disk, index + 1));
const sentence = (from, to, disk) => `Move disk ${disk} from ${from} to ${to}`;
const pairsOf = (n) => {
  const made = movesAs(n, (from, to) => `${from}->${to}`);
  const pairs = ["A->B", "A->C", "B->A", "B->C", "C->A", "C->B"];
  return [...pairs.map((pair) => `${pair}:${made.filter((it) => it === pair).length}`), `SUM:${made.length}`];
};
const WATCHED_LISTS = `
class Peg(list):
    def append(self, disk):
        print(disk, self.name)
        super().append(disk)
pegs = [Peg(range(int(input()), 0, -1)), Peg(), Peg()]
for peg, name in zip(pegs, "ABC"): peg.name = name
Solution().hanota(*pegs)`;

/** What programs of students.txt print with n disks. `start` calls one that nothing calls. */
const PLAIN = {
  "plain.py": { prompt: "How many disks? ", prints: (n) => movesAs(n, sentence) },
  "counter.py": {
    prints: () => [
      ...movesAs(4, (from, to, _, step) => `Step ${step} : ${from} --> ${to}`, ["left", "middle", "right"]),
      "Total moves: 15",
    ],
  },
  "alone.py": {
    start: 'solve(int(input()), "A", "C", "B")',
    prints: (n) => movesAs(n, (a, b) => `${a} ${b}`),
  },
  "hanota.py": { start: WATCHED_LISTS, prints: (n) => movesAs(n, (_, to, disk) => `${disk} ${to}`) },
  "memo.py": { prints: pairsOf },
  "helper.c": {
    prompt: "请输入盘数：",
    prints: (n) => [
      ...movesAs(n, (from, to, disk, step) => `第${step}步：将${disk}号盘从${from}移到${to}`),
      `共${2 ** n - 1}步`,
    ],
  },
  "numbers.c": { prints: () => movesAs(4, (from, to, disk) => `${disk}: ${from} -> ${to}`, "123") },
  "total.c": { prints: (n) => [2 ** n - 1] },
  "judge.cpp": { prints: (n) => [2 ** n - 1, ...movesAs(n, (from, to) => `${from} ${to}`, "123")] },
  "Plain.java": {
    prints: (n) => [...movesAs(n, sentence, ["Rod 1", "Rod 2", "Rod 3"], 1), `Moves: ${2 ** n - 1}`],
  },
  "runs.js": {
    prints: () =>
      [2, 3].map((n) => movesAs(n, (a, b) => `${a} -> ${b}`, "123").join("\n")).toSpliced(1, 0, "and again"),
  },
};

const exercises = Object.fromEntries(
  Object.keys(TASKS).map((name) => [name, readExercise(exerciseFile(name))]),
);

export function subjectOf(file) {
  const [name, extension] = file.split(".");
  const language = LANGUAGES[extension];
  return answers[file]
    ? { file, source: answers[file], task: { language, exercise: exercises[name] }, ...TASKS[name] }
    : { file, source: students[file].source, task: { language }, unseen: [2, 9], ...PLAIN[file] };
}

export const FILES = { plain: Object.keys(PLAIN), exercise: Object.keys(answers) };

export async function diagnosed(source, task = {}) {
  const report = await judgeSource(source, task);
  return { verdict: report.verdict, ...(await diagnose(report)) };
}

/** So many different slips in these programs, the same ones for the same seed. */
export function seededSlips(files, count, seed) {
  const slips = files
    .map(subjectOf)
    .filter(({ task }) => hasTool(task.language))
    .flatMap((subject) => slipsIn(subject.source).map((slip) => ({ ...slip, subject })));
  const length = Math.min(count, slips.length);
  return fc.sample(fc.shuffledSubarray(slips, { minLength: length, maxLength: length }), {
    seed,
    numRuns: 1,
  })[0];
}

/** Those of the `{ subject, source }` that really print something else than they should. */
export function reallyWrong(programs) {
  const distinct = [...new Map(programs.map((it) => [it.source, it])).values()];
  const runs = distinct.flatMap(({ subject: { task, unseen, prints, prompt = "", start = "" }, source }) =>
    unseen.map((input) => ({
      language: task.language,
      program: source,
      source: `${source}\n${start}`,
      input: `${input}\n`,
      expected: `${prompt}${prints(input).join("\n")}\n`,
    })),
  );
  const batches = Object.values(LANGUAGES)
    .map((language) => runs.filter((run) => run.language === language))
    .filter(({ length }) => length > 0);
  return batches.flatMap((batch) =>
    runReally(batch[0].language, batch).flatMap(({ output, failed }, index) =>
      failed || output !== batch[index].expected ? { ...batch[index], output } : [],
    ),
  );
}

// The exercise that an assignment is judged by. Only heavy jobs load this, with the evaluator.
import { translated } from "../../../platform/language/language.js";
import type { Store } from "../../../platform/store/store.js";
import { builtInExercise } from "../../exercise/built-in.js";
import { builtInNamed } from "../../exercise/built-in-names.js";
import type { Exercise } from "../../exercise/exercise.js";
import { readExercise } from "../../exercise/file/read.js";
import { writeExercise } from "../../exercise/file/write.js";
import { suiteOf } from "../../exercise/judge/suite.js";
import { exerciseBrief } from "../../exercise/view/brief.js";
import type { Assignment, ExerciseCopy } from "../assignment/assignment.js";
import { loadCopy } from "../assignment/store.js";
import { EXERCISES } from "../exercises/shelf.js";
import { ShelfStore } from "../shelf/store.js";

const REMEMBERED_FILES = 4;

/** A model is run once for each `Exercise` object, and so once for a whole class's hand-ins. */
const remembered = new Map<string, Exercise>();

export function exerciseIn(file: string): Exercise {
  const exercise = remembered.get(file) ?? readExercise(file);
  remembered.delete(file);
  remembered.set(file, exercise);
  for (const old of [...remembered.keys()].slice(0, -REMEMBERED_FILES)) remembered.delete(old);
  return exercise;
}

/** None for `moves`, which is judged by a reading of each program. */
export async function exerciseOf(store: Store, assignment: Assignment): Promise<Exercise | undefined> {
  const { task } = assignment;
  if (task === "in-place" || task === "pairs") return builtInExercise(task, "en");
  const copy = await loadCopy(store, assignment);
  return copy && exerciseIn(copy.file);
}

export async function copyExercise(store: Store, serverId: string, name: string): Promise<ExerciseCopy> {
  const builtIn = builtInNamed(name);
  if (!builtIn) return copyOf((await new ShelfStore(store, EXERCISES, serverId).load(name)).file);
  const copy = await copyOf(writeExercise(builtInExercise(builtIn, "en"), "en"));
  return { ...copy, ...wordsOf(builtInExercise(builtIn, "en"), builtInExercise(builtIn, "zh-CN")) };
}

export async function copyOf(file: string): Promise<ExerciseCopy> {
  const exercise = exerciseIn(file);
  const unworded = { ...(await suiteOf(exercise)), exercise: { ...exercise, statement: "" } };
  const sample = translated(exerciseBrief(unworded, "en"), exerciseBrief(unworded, "zh-CN"));
  return { file, ...wordsOf(exercise, exercise), sample, starters: exercise.starters };
}

function wordsOf(english: Exercise, chinese: Exercise): Pick<ExerciseCopy, "statement" | "hints"> {
  return {
    statement: translated(english.statement, chinese.statement),
    hints: translated([...english.hints], [...chinese.hints]),
  };
}

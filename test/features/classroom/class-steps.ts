// Steps that several of these files take.
import { gradeRows } from "../../support/classroom.js";
import { buttonsOf } from "../../support/member.js";
import { system } from "../../support/use-system.js";

export const isPublic = (member, { id }) =>
  member
    .neighbour()
    .view()
    .some((message) => message.id === id);

/** Clicks a button that the message need not have. */
export const clickId = (member, message, id) =>
  member.answerTo(system.discord.client.click(member.person, message, id));

export const upload = (tutor, data, name = "Week_1.csv") =>
  tutor.run("/hanoi-class deck", { file: { name, data } });

export const assign = (tutor, task = "moves") =>
  tutor.run(`/hanoi-class assign task:${task} due:1 day title:Work`);

export const idOf = (post) => buttonsOf(post)[0].custom_id.split(":").at(-1);

/** Each student's score in the first assignment, by username. */
export const scoresIn = async (tutor) =>
  Object.fromEntries((await gradeRows(tutor)).slice(1).map((row) => [row[1], row[4]]));

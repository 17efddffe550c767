import { expect, test } from "vitest";
import { COMMANDS } from "../../dist/commands/index.js";
import { textOf } from "../support/member.js";
import { system } from "../support/use-system.js";

const linesIn = (text) => text.match(/(?<=`)\/hanoi[^`]*(?=`)/g) ?? [];
const namesIn = (embeds) => linesIn(textOf({ embeds })).map((line) => line.split(" ")[1]);
const namesOf = (commands) => commands.map(({ name }) => name);

test("help says where to start, lists a student's commands, and each example works", async () => {
  const reply = await system.member().run("/hanoi help");
  const [opening, ...lists] = reply.embeds;
  expect(opening.description).toMatch(/^.*`\/hanoi practice`.*\n\n\*\*Students.*\n\n\*\*Tutors/);
  expect(namesIn(lists)).toEqual(namesOf(COMMANDS.filter(({ isForTutors }) => !isForTutors)));
  for (const example of linesIn(textOf(reply)).filter((line) => line.startsWith("/hanoi "))) {
    const member = system.member();
    const exchange = member.send(example);
    const answer =
      example === "/hanoi check"
        ? await member.fill(exchange, { moves: "A->C" })
        : await member.answerTo(exchange);
    expect([...answer.embeds, ...answer.components], example).not.toEqual([]);
  }
});

test.each(["en-US", "zh-CN"])("a moderator's help in %s lists every command", async (locale) => {
  const { embeds } = await system.member({ locale, moderator: true }).run("/hanoi help");
  expect(namesIn(embeds.slice(1)).sort()).toEqual(namesOf(COMMANDS).sort());
});

import { settled } from "./quiz.js";
import { system } from "./use-system.js";

export const forget = async (member) => member.press(await member.run("/hanoi forget"), /^Delete/);

/** The stored keys that hold the member's id. */
export async function tracesOf({ person }) {
  await settled(system);
  const stored = Object.entries(await system.storedData());
  return stored.filter((entry) => JSON.stringify(entry).includes(person.id)).map(([key]) => key);
}

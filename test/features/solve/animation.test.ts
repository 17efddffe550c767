import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { channels, PALETTE } from "../../../dist/src/features/puzzle/picture/palette.js";
import { drawScene } from "../../../dist/src/features/puzzle/picture/scene.js";
import { animate } from "../../../dist/src/features/solve/animate/frames.js";
import { solve } from "../../../dist/src/hanoi/solve.js";
import { fullTower, replay, textbookMoves } from "../../support/brute-force.js";

/** What a viewer shows after each frame. */
function play(gif) {
  const reader = new GifReader(gif);
  const screen = new Uint8Array(4 * reader.width * reader.height);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, screen);
    return { ...reader.frameInfo(index), rgba: Buffer.from(screen) };
  });
  return { frames, loops: reader.loopCount() === 0 };
}

const stillOf = (towers) =>
  Buffer.from([...drawScene({ towers }).pixels].flatMap((index) => [...channels(PALETTE[index]), 255]));

test("it loops, rests on each true position of its window, and counts the steps", () => {
  const { frames, loops } = play(animate(solve(4), { first: 6n, count: 4n }));
  const stills = replay(fullTower(4), textbookMoves(4)).slice(5, 10).map(stillOf);
  const rests = frames.filter(({ delay }) => delay > 10).map(({ rgba }) => rgba);
  const { length } = stills[0];
  expect([loops, rests.map((rgba, index) => rgba.subarray(0, length).equals(stills[index]))]).toEqual([
    true,
    Array(5).fill(true),
  ]);
  expect(new Set(rests.map((rgba) => rgba.toString("base64", length))).size).toBe(5);
});

test("a disk lifts, travels and drops, and frames hold only what changed", () => {
  const [whole, ...frames] = play(animate(solve(3), { first: 1n, count: 1n })).frames;
  const [lift, travel, drop] = [frames[1], frames[4], frames[8]];
  expect([lift.x < travel.x, travel.x < drop.x, travel.y < lift.y, travel.y < drop.y]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(travel.width * travel.height).toBeLessThan((whole.width * whole.height) / 10);
});

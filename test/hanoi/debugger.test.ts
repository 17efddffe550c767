import { expect, test } from "vitest";
import {
  framesOf,
  stackAt,
  stepBack,
  stepInto,
  stepOf,
  stepOut,
  stepOver,
} from "../../dist/src/hanoi/debugger.js";

/** Really runs the function, and notes the stack and the moves made at every statement. */
function trace({ disks, base }) {
  const [stops, frames] = [[], []];
  let step = 0n;
  const hanoi = (n, from, to, via) => {
    const frame = { disks: n, from, to };
    const reach = (statement) => {
      frame.statement = statement;
      if (statement === "move") step++;
      stops.push({ step, frames: structuredClone(frames), stack: frames.map((it) => it.statement) });
    };
    frames.push(frame);
    reach(n === base ? "exit" : "first");
    if (n === base && n === 1) reach("move");
    if (n > base) {
      hanoi(n - 1, from, via, to);
      reach("move");
      reach("second");
      hanoi(n - 1, via, to, from);
    }
    frames.pop();
  };
  hanoi(disks, 0, 2, 1);
  return [...stops, { step, frames: [], stack: [] }];
}

const RECURSIONS = [1, 2, 5].flatMap((disks) => [0, 1].map((base) => ({ disks, base })));

test.each(RECURSIONS)("every stop of %o agrees with a real run", (recursion) => {
  const { disks } = recursion;
  const stops = trace(recursion);
  expect(stackAt(recursion, 0n)).toEqual(stops[0].stack);
  expect(stops.map(({ stack }) => stepBack(recursion, stack))).toEqual(
    [stops[0], ...stops.slice(0, -1)].map(({ stack }) => stack),
  );
  for (const [index, { step, frames, stack }] of stops.slice(0, -1).entries()) {
    const nextWithin = (depth) => stops.slice(index + 1).find((stop) => stop.stack.length <= depth).stack;
    expect([framesOf({ disks, from: 0, to: 2 }, stack), stepOf(disks, stack)]).toEqual([frames, step]);
    expect([stepInto(recursion, stack), stepOver(recursion, stack), stepOut(stack)]).toEqual(
      [disks + 1, stack.length, stack.length - 1].map(nextWithin),
    );
    if (stack.at(-1) === "move") expect(stackAt(recursion, step)).toEqual(stack);
  }
});

test("the middle move of 64 disks is the outermost call's, and the last is 64 calls deep", () => {
  expect(stackAt({ disks: 64, base: 0 }, 2n ** 63n)).toEqual(["move"]);
  expect(stackAt({ disks: 64, base: 0 }, 2n ** 64n - 1n)).toEqual([...Array(63).fill("second"), "move"]);
});

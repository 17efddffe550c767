import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { PictureLayout } from "../../../dist/src/features/puzzle/picture/layout.js";
import { diskColours } from "../../../dist/src/features/puzzle/picture/palette.js";
import { towersPicture } from "../../../dist/src/features/puzzle/picture/picture.js";
import { formatDuration } from "../../../dist/src/features/solve/stats/duration.js";
import { solve } from "../../../dist/src/hanoi/index.js";

/** Decoded by Skia, not by our own code. */
async function pixelsOf(png) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return (x, y) => {
    const [red, green, blue, alpha] = context.getImageData(x, y, 1, 1).data;
    return alpha === 255 ? (red << 16) | (green << 8) | blue : "see-through";
  };
}

test.each([
  [5, 3, 12n],
  [64, 3, 2n ** 63n + 12_345_678n],
  [12, 8, 17n],
])(
  "%i disks on %i pegs are each drawn in place, and the last one moved is outlined",
  async (disks, pegs, step) => {
    const solution = solve(disks, { pegs });
    const [towers, move] = [solution.towersAt(step), solution.moveAt(step)];
    const colourAt = await pixelsOf(towersPicture([{ towers, move }], "en").data);
    const layout = new PictureLayout(disks, pegs);
    expect(colourAt(0, 0)).not.toBe("see-through");
    for (const [peg, stack] of towers.entries()) {
      for (const [below, disk] of stack.entries()) {
        const [x, top] = [layout.pegCentre(peg) - layout.diskWidth(disk) / 2 + 8, layout.diskTop(below)];
        expect(colourAt(x, top + layout.diskHeight / 2)).toBe(diskColours(disk).fill);
        expect(colourAt(layout.pegCentre(peg), top + 1) === 0xffffff).toBe(disk === move.disk);
      }
    }
  },
);

test("every disk's number meets WCAG's contrast of 4.5", () => {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminance = (colour) =>
    [0.0722, 0.7152, 0.2126].reduce(
      (sum, weight, index) => sum + weight * linear(((colour >> (8 * index)) & 255) / 255),
      0.05,
    );
  for (let disk = 1; disk <= 7; disk++) {
    const [one, other] = Object.values(diskColours(disk)).map(luminance);
    expect(Math.max(one / other, other / one)).toBeGreaterThanOrEqual(4.5);
  }
});

test.each([
  [1n, "en", "1 second"],
  [1023n, "en", "17 minutes 3 seconds"],
  [1023n, "zh-CN", "17分钟 3秒"],
  [2n ** 25n - 1n, "en", "About 1.06 years"],
  [2n ** 64n - 1n, "en", "About 585 billion years"],
  [2n ** 100n - 1n, "en", "About 4.02 × 10^22 years"],
])("%s seconds in %s are %s", (seconds, language, words) => {
  expect(formatDuration(seconds, language)).toBe(words);
});

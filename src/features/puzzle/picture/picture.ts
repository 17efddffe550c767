import { diskCount } from "../../../hanoi/towers.js";
import type { Language } from "../../../platform/language/language.js";
import type { Attachment } from "../../../platform/message/message.js";
import { puzzleText } from "../text.js";
import { describeMove } from "../view.js";
import { MAX_PICTURE_DISKS } from "./layout.js";
import { encodePng } from "./png.js";
import { stacked } from "./raster.js";
import { drawScene, labelOf, type Scene } from "./scene.js";

const LONGEST_ALT_TEXT = 1024;

/** The scenes, one above the other, with alt text. Too many disks get no picture. */
export function towersPicture(
  scenes: readonly Scene[],
  language: Language,
): (Attachment & { data: Buffer }) | undefined {
  if (scenes.some(({ towers }) => diskCount(towers) > MAX_PICTURE_DISKS)) return undefined;
  return {
    name: "towers.png",
    data: encodePng(stacked(scenes.map(drawScene))),
    description: scenes
      .map((scene) => altText(scene, language))
      .join(" ")
      .slice(0, LONGEST_ALT_TEXT),
  };
}

function altText(scene: Scene, language: Language): string {
  const { towers, move, outlineFrom } = scene;
  const t = puzzleText[language];
  const stacks = towers.map((stack, peg) => `${labelOf(peg, scene)}: ${stack.join(" ") || t.emptyPeg}`);
  const picture = t.picture(stacks.join("; "));
  return move?.disk && outlineFrom === undefined
    ? `${picture} ${t.pictureMove(describeMove(move, language))}`
    : picture;
}

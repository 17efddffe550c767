import type { Call } from "../../../hanoi/calls.js";
import { PARAMETERS, pegsOf } from "../../../hanoi/calls.js";
import type { Peg } from "../../../hanoi/puzzle.js";
import { allPegs, type Move, pegName, type Towers } from "../../../hanoi/puzzle.js";
import { diskCount } from "../../../hanoi/towers.js";
import { PictureLayout } from "./layout.js";
import { blank, type Raster, stamp, topOf } from "./raster.js";
import type { DiskLook } from "./sprites.js";
import { arrowSprite, diskSprite, labelSprite, woodSprite } from "./sprites.js";

export interface Scene {
  readonly towers: Towers;
  /** Drawn as an arrow, with its disk outlined. */
  readonly move?: Move | undefined;
  /** Outline the disks from this one up to the move's, when a whole stack travels. */
  readonly outlineFrom?: number;
  /** The running call: its pegs are labelled source, spare and target, and the disks that it leaves alone are dimmed. */
  readonly focus?: Call | undefined;
  /** On a crowded screen: the most height, as a share of the width. The disks are flattened to fit. */
  readonly tallest?: number | undefined;
  /** For a scene that has another below it. */
  readonly omitsNames?: boolean;
}

const WOOD_THICKNESS = 8;
const ARROW_HEIGHT = 42;
const NAME_SIZE = 32;

export function drawScene(scene: Scene): Raster {
  const { towers, move } = scene;
  const layout = new PictureLayout(diskCount(towers), towers.length, scene.tallest);
  const raster = drawTowers(layout, scene);
  if (move && move.from !== move.to) {
    const [from, to] = [layout.pegCentre(move.from), layout.pegCentre(move.to)];
    stamp(raster, arrowSprite(to - from, ARROW_HEIGHT), (from + to) / 2, layout.pegTop - ARROW_HEIGHT - 6);
  }
  return scene.omitsNames ? topOf(raster, layout.floor + WOOD_THICKNESS) : raster;
}

export function drawTowers(layout: PictureLayout, scene: Scene): Raster {
  const raster = blank(layout.width, layout.height);
  const pegHeight = layout.floor - layout.pegTop + WOOD_THICKNESS;
  for (const peg of allPegs(layout.pegs)) {
    const centre = layout.pegCentre(peg);
    stamp(raster, woodSprite(WOOD_THICKNESS, pegHeight), centre, layout.pegTop);
    stamp(raster, labelSprite(labelOf(peg, scene), NAME_SIZE), centre, layout.floor + WOOD_THICKNESS + 4);
    scene.towers[peg]?.forEach((disk, below) => {
      const sprite = diskSprite(disk, layout.diskWidth(disk), layout.diskHeight, lookOf(disk, scene));
      stamp(raster, sprite, centre, layout.diskTop(below));
    });
  }
  stamp(raster, woodSprite(layout.width - 12, WOOD_THICKNESS), layout.width / 2, layout.floor);
  return raster;
}

/** A role is its parameter's name, which is the same in every language. */
export function labelOf(peg: Peg, { focus }: Scene): string {
  const name = pegName(peg);
  return focus ? `${name} ${PARAMETERS[1 + pegsOf(focus).indexOf(name)]}` : name;
}

function lookOf(disk: number, { move, outlineFrom = move?.disk, focus }: Scene): DiskLook {
  if (move && disk >= (outlineFrom ?? 0) && disk <= move.disk) return "outlined";
  return focus && disk > focus.disks ? "dimmed" : "plain";
}

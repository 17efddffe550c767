import type { Peg } from "../../../hanoi/puzzle.js";

export const MAX_PICTURE_DISKS = 64;

/** Room above the pegs, for the arrow of a move or a disk in flight. */
const SKY = 62;
const PEG_TIP = 14;
const GROUND = 52;
const NARROWEST_DISK = 40;

/** Where things go in a picture, in pixels. */
export class PictureLayout {
  readonly column: number;
  readonly diskHeight: number;
  readonly width: number;
  readonly height: number;
  readonly pegTop: number = SKY;
  readonly floor: number;

  /** `tallest` is the most height that the picture may take, as a share of its width. */
  constructor(
    readonly disks: number,
    readonly pegs: number,
    tallest: number = Number.POSITIVE_INFINITY,
  ) {
    const isWide = disks > (Number.isFinite(tallest) ? 10 : 16);
    this.column = isWide ? 300 : pegs > 4 ? 150 : 200;
    this.width = this.column * pegs;
    const room = tallest * this.width - SKY - PEG_TIP - GROUND;
    this.diskHeight = Math.min(disks > 16 ? 18 : disks > 10 ? 22 : 28, Math.floor(room / disks));
    this.floor = SKY + Math.max(disks, 2) * this.diskHeight + PEG_TIP;
    this.height = this.floor + GROUND;
  }

  pegCentre(peg: Peg): number {
    return this.column * peg + this.column / 2;
  }

  diskWidth(disk: number): number {
    const growth = (this.column - 16 - NARROWEST_DISK) / Math.max(this.disks, 3);
    return NARROWEST_DISK + 2 * Math.round((growth * disk) / 2);
  }

  /** The top edge of a disk that has `below` disks under it. */
  diskTop(below: number): number {
    return this.floor - (below + 1) * this.diskHeight;
  }
}

import { MAX_DISKS, type Peg, type Rules, type Towers, type Trip } from "../../../hanoi/puzzle.js";
import { solve } from "../../../hanoi/solve.js";
import { diskCount, findBreach, moveTop, towerOn } from "../../../hanoi/towers.js";
import { MoveLog } from "./move-log.js";

/** Where the disks begin: as a tower on `from`, or else at `ends.start`. */
export interface RefereeSetup extends Rules {
  readonly from: Peg;
  /** By default the tower is as tall as any can be, and `touched` tells how tall it was. */
  readonly disks?: number | undefined;
  readonly ends?: { readonly start: Towers } | undefined;
}

/** Makes moves one by one, and stops making them at the first that is illegal. */
export class Referee {
  readonly log: MoveLog = new MoveLog();
  /** The largest disk that has moved. */
  touched = 0;
  illegal: { readonly step: bigint; readonly trip: Trip } | undefined;
  private readonly stacks: number[][];
  private readonly disks: number;

  constructor(private readonly setup: RefereeSetup) {
    const { from, disks = MAX_DISKS, pegs, ends } = setup;
    this.stacks = ends?.start.map((stack) => [...stack]) ?? towerOn(from, disks, pegs);
    this.disks = diskCount(this.stacks);
  }

  /** Gives the disk that moved, or 0 if the move is illegal or comes after one that was. */
  move(from: Peg, to: Peg): number {
    this.log.add(from, to);
    if (this.illegal) return 0;
    if (findBreach(this.stacks, from, to, this.setup.variant)) {
      this.illegal = { step: BigInt(this.log.count), trip: { from, to } };
      return 0;
    }
    const disk = moveTop(this.stacks, from, to);
    if (disk > this.touched) this.touched = disk;
    return disk;
  }

  /** The other peg on which legal moves have gathered every disk that they touched. */
  carriedTo(): Peg | undefined {
    if (this.illegal || this.touched === 0) return undefined;
    const holder = this.stacks.findIndex(
      (stack, peg) => peg !== this.setup.from && stack.length === this.touched,
    );
    return holder < 0 ? undefined : holder;
  }

  /** Whether they were carried there in the fewest moves. */
  isShortest(): boolean {
    const { pegs, variant, from } = this.setup;
    const to = this.carriedTo();
    return to !== undefined && this.log.count <= solve(this.touched, { pegs, variant, from, to }).length;
  }

  /** The towers now, without the untouched disks that are larger than `disks`. */
  towers(disks: number = this.disks): Towers {
    const hidden = Math.max(0, this.disks - Math.max(disks, this.touched));
    return this.stacks.map((stack, peg) => stack.slice(peg === this.setup.from ? hidden : 0));
  }
}

/** Makes the moves on a tower that is taller than they can reach. */
export function tryOut(trips: readonly Trip[], { pegs, variant, from }: RefereeSetup): Referee {
  const referee = new Referee({ pegs, variant, from, disks: Math.min(MAX_DISKS, trips.length + 1) });
  for (const trip of trips) referee.move(trip.from, trip.to);
  return referee;
}

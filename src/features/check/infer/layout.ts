/** One way in which a program may lay its towers out. */
export interface StateLayout {
  /** Its groups are the peg's name, which may be missing, and the disks. */
  readonly pattern: string;
  /** A match is a drawing of all the stacks, and not one stack. */
  readonly isWhole: boolean;
  /** The stacks in a match, with their disks as printed. A drawing gives them bottom to top. */
  split(disks: string): string[][];
}

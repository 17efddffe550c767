import type { Meter } from "./meter.js";
import { HIDDEN } from "./unknown.js";
import type { Held, Piece } from "./values.js";

/** Java's writers pass on what they hold when it comes to this many bytes, or to a third as many characters. */
const SURELY_HELD = 8192 / 3;

/** Standard output. */
export class StandardOutput {
  length = 0;
  isClosed = false;
  /** How `cout` prints the next value. */
  readonly stream = { width: 0, fill: " ", isLeft: false, isFixed: false, isAlpha: false, precision: 6 };
  /** Once `cout` has a buffer of its own, its order with `printf` depends on where the output goes. */
  isUnsynced = false;
  /** The labels that Node's `console.time` has been given. */
  readonly timers = new Set<string>();
  private readonly channels = new Set<string>();
  private readonly parts: string[] = [];
  private readonly holding = new Set<Held>();

  constructor(private readonly m: Meter) {}

  get text(): string {
    return this.parts.join("");
  }

  print(given: string, channel = "stdout"): void {
    const { m } = this;
    // A generator is run to its end at once, so what it prints would come too soon.
    if (m.openGenerators > 0 || this.isClosed) m.decline();
    if (this.isUnsynced && this.channels.add(channel).size > 1) m.decline();
    this.checkHeld();
    const text = m.hasUnknown ? given.replaceAll(HIDDEN, "…") : given;
    if (this.length + text.length > m.limits.output) m.exceed("output", m.loop);
    this.length += text.length;
    this.parts.push(text);
    m.watch?.({ kind: "print", pieces: m.hasUnknown ? piecesOf(given) : [{ text }], site: m.site });
  }

  hold(held: Held, text: string): void {
    this.m.allocate(1);
    held.text += text;
    this.holding.add(held);
    if (held.text.length > this.m.limits.output) this.m.exceed("output", this.m.loop);
  }

  flush(held: Held): void {
    if (this.holding.delete(held)) this.print(held.text);
    held.text = "";
  }

  /** How much of a long text has got out before it is flushed is not followed. */
  checkHeld(): void {
    if (this.holding.size === 0) return;
    this.m.spend(this.holding.size);
    for (const { text } of this.holding) if (text.length > SURELY_HELD) this.m.decline();
  }
}

function piecesOf(text: string): Piece[] {
  const pieces = text
    .split(HIDDEN)
    .flatMap((known): Piece[] => [{ text: "…", isUnknown: true }, { text: known }]);
  return pieces.slice(1).filter((piece) => piece.text);
}

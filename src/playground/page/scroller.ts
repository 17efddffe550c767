/** How far from the end still counts as being there, in pixels. */
const NEAR_END = 120;
/** An edit that changes a message's height by less is another page of the same thing, whose buttons should stay put. */
const OTHER_SCREEN = 80;

interface Shown {
  readonly id: string;
  readonly isOwn: boolean;
  /** Where to read from, if not from the top. */
  readonly start?: Element;
  /** How far below the list's top it is held. */
  readonly offset?: number;
}

/** A message as it was when one of its buttons was pressed. */
interface Pressed {
  readonly message: Element;
  readonly height: number;
  readonly embedCount: number;
}

const embedsOf = (message: Element): NodeListOf<Element> => message.querySelectorAll("discord-embed");

/** Decides which message is in view. The list is reversed, so `scrollTop` is 0 at its end and negative above. */
export class Scroller {
  /** Something has arrived below what the member is reading. */
  hasUnseen = false;
  /** Kept in view while it grows, until the member scrolls or presses something. */
  private shown: Shown | undefined;
  private pressed: Pressed | undefined;
  /** The message whose buttons the member is pressing. */
  private inUse: Element | undefined;
  private list: HTMLElement | undefined;

  constructor(private readonly redraw: () => void) {}

  watch(list: HTMLElement): void {
    this.list = list;
    const sizes = new ResizeObserver(() => {
      this.followPress();
      this.align();
    });
    for (const element of [list, ...list.children]) sizes.observe(element);
    const letGo = (): void => {
      this.shown = undefined;
      this.pressed = undefined;
      this.inUse = undefined;
    };
    for (const type of ["wheel", "pointerdown", "keydown"])
      list.addEventListener(type, letGo, { passive: true });
    list.addEventListener("click", ({ target }) => {
      const message = (target as Element).closest(".row button")?.closest("article");
      if (!message) return;
      this.inUse = message;
      this.pressed = { message, height: message.clientHeight, embedCount: embedsOf(message).length };
    });
    list.addEventListener("scroll", () => {
      if (!this.hasUnseen || this.inUse || !this.isAtEnd()) return;
      this.hasUnseen = false;
      this.redraw();
    });
  }

  /**
   * An answer to this member always comes into view. Other messages do unless the member is busy with one
   * that still has buttons: a quiz takes a question's away before it posts the next.
   */
  expect(id: string, isOwn: boolean): void {
    if (!isOwn && this.inUse?.isConnected && this.inUse.querySelector(".row button")) {
      this.shown = { id: this.inUse.id, isOwn: true, offset: this.offsetOf(this.inUse) };
      this.hasUnseen = true;
      return;
    }
    const isWaiting = this.pressed !== undefined || this.shown?.isOwn === false;
    const isFollowing = isOwn || isWaiting || this.isAtEnd();
    this.pressed = undefined;
    this.inUse = undefined;
    if (isFollowing) this.shown = { id, isOwn };
    this.hasUnseen = !isFollowing;
  }

  goToEnd(): void {
    this.shown = undefined;
    this.inUse = undefined;
    this.list?.scrollTo(0, 0);
  }

  /** Goes as far down as leaves the start of the shown message in view. */
  align(): void {
    const start = this.shown?.start ?? document.getElementById(this.shown?.id ?? "");
    if (start?.isConnected) this.list?.scrollBy(0, this.offsetOf(start) - (this.shown?.offset ?? 0));
  }

  private offsetOf(element: Element): number {
    return element.getBoundingClientRect().top - (this.list?.getBoundingClientRect().top ?? 0);
  }

  /** A press that turns its message into something else is answered there: in an added embed, or else from the top. */
  private followPress(): void {
    if (!this.pressed) return;
    const { message, height, embedCount } = this.pressed;
    if (Math.abs(message.clientHeight - height) < OTHER_SCREEN) return;
    this.shown = { id: message.id, isOwn: true, start: embedsOf(message)[embedCount] };
    this.pressed = undefined;
  }

  private isAtEnd(): boolean {
    return (this.list?.scrollTop ?? 0) > -NEAR_END;
  }
}

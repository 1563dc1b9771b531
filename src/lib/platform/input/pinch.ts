/** The middle of the fingers that are down, and how far apart they are. */
export interface Grip {
  clientX: number;
  clientY: number;
  spread: number;
}

/** A finger begins a stroke once it has gone this many pixels, and been alone for this many milliseconds. */
const SLOP = 8;
const ALONE = 150;

const distance = (a: PointerEvent, b: PointerEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Tells a pinch, a two-finger drag or a drag with the middle button from a tap or a stroke. */
export class Pinch {
  readonly #down = new Map<number, PointerEvent>();
  /** What a lone finger has done, while a second may still join it. */
  #held: PointerEvent[] = [];
  #follow?: (grip: Grip) => void;

  /** `ongrip` hears that a grip has begun, and returns the function that follows it. */
  constructor(private readonly ongrip: (start: Grip) => (grip: Grip) => void) {}

  /** Takes every pointer event, and gives back those that are now known to belong to a tap or a stroke. */
  sift(event: PointerEvent): PointerEvent[] {
    if (event.type === 'pointerdown') return this.#press(event);
    if (!this.#down.has(event.pointerId)) return [event];
    if (event.type === 'pointermove') return this.#move(event);
    this.#down.delete(event.pointerId);
    if (!this.#follow) return event.type === 'pointerup' ? this.#release(event) : [event];
    if (this.#down.size) this.#follow = this.ongrip(this.#grip);
    return [];
  }

  #press(event: PointerEvent): PointerEvent[] {
    if (event.isPrimary) this.#down.clear();
    if (event.pointerType !== 'touch' && event.button !== 1) return [event];
    this.#down.set(event.pointerId, event);
    const grips = this.#down.size > 1 || event.button === 1;
    this.#follow = grips ? this.ongrip(this.#grip) : undefined;
    this.#held = grips ? [] : [event];
    return grips ? [new PointerEvent('pointercancel')] : [];
  }

  #move(event: PointerEvent): PointerEvent[] {
    this.#down.set(event.pointerId, event);
    if (this.#follow) {
      this.#follow(this.#grip);
      return [];
    }
    const [press, moved] = this.#held;
    if (!press) return [event];
    if (!moved && distance(press, event) < SLOP) return [];
    if (event.timeStamp - press.timeStamp >= ALONE) return this.#release(event);
    this.#held.push(event);
    return [];
  }

  #release(event: PointerEvent): PointerEvent[] {
    return [...this.#held.splice(0), event];
  }

  get #grip(): Grip {
    const [a, b = a] = this.#down.values();
    return {
      clientX: (a.clientX + b.clientX) / 2,
      clientY: (a.clientY + b.clientY) / 2,
      spread: distance(a, b)
    };
  }
}

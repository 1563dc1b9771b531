import type { Field } from '$lib/engine/field.ts';
import type { Pair } from '$lib/engine/pair.ts';
import { settings } from '$lib/platform/settings.svelte.ts';
import { Query } from './query.svelte.ts';

/** What the player sees, which is all that the coach is told. */
export interface Sight {
  field: Field;
  pairs: Pair[];
}

/** The trigger map and the hints for the position in view. Make one while a component initialises. */
export class Coach {
  readonly sight: Sight | undefined;
  readonly map: Query<'triggerMap'>;
  readonly hints: Query<'hints'>;
  /** The coach plays by itself, so every position gets a hint. */
  watching: boolean = $state(false);
  /** The hint being pointed at, which is then the only one on the board. */
  singled: number | undefined = $state();
  #askedAt: string | undefined = $state();

  constructor(see: () => Sight | undefined) {
    this.sight = $derived(settings.coach ? see() : undefined);
    this.map = new Query('triggerMap', () => (settings.triggerMap ? this.sight : undefined));
    this.hints = new Query('hints', () =>
      this.sight?.pairs.length && (this.watching || this.#askedAt === JSON.stringify(this.sight))
        ? { ...this.sight, budget: settings.strength }
        : undefined
    );
  }

  get hinting(): boolean {
    return this.hints.waiting || Boolean(this.hints.answer);
  }

  toggleHint(): void {
    this.#askedAt = this.hinting ? undefined : JSON.stringify(this.sight);
    this.watching = false;
    this.singled = undefined;
  }
}

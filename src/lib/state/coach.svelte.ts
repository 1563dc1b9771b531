import type { Field } from '$lib/engine/field.ts';
import type { Pair } from '$lib/engine/pair.ts';
import type { Ahead } from '$lib/engine/supply.ts';
import type { Settings } from '$lib/platform/settings-schema.ts';
import { Query, type Search } from './query.svelte.ts';

export interface CoachServices {
  settings: Readonly<Settings>;
  search: Search;
}

/** What the player sees, which is all that the coach is told. */
export interface Sight {
  field: Field;
  pairs: Pair[];
  ahead?: Ahead;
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

  constructor(see: () => Sight | undefined, { settings, search }: CoachServices) {
    this.sight = $derived(settings.coach ? see() : undefined);
    this.map = new Query(search, 'triggerMap', () => (settings.triggerMap ? this.sight : undefined));
    this.hints = new Query(search, 'hints', () =>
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

import type { Placement } from '$lib/engine/pair.ts';
import type { Settings } from '$lib/platform/storage/settings-schema.ts';
import type { Hint } from '$lib/search/coach/hint.ts';
import { isSameDrop } from '$lib/search/coach/placements.ts';
import type { Sight } from '$lib/search/coach/sight.ts';
import { Query, type Search } from '../query.svelte.ts';

export interface CoachServices {
  settings: Readonly<Settings>;
  search: Search;
}

/** The trigger map and the hints for the position in view. Make one while a component initialises. */
export class Coach {
  readonly sight: Sight | undefined;
  readonly map: Query<'triggerMap'>;
  readonly hints: Query<'hints'>;
  /** The coach plays by itself, so every position gets a hint. */
  watching: boolean = $state(false);
  /** The hint being pointed at, which takes the first one's place on the board. */
  singled: number | undefined = $state();
  #askedAt: string | undefined = $state();

  constructor(see: () => Sight | undefined, { settings, search }: CoachServices) {
    this.sight = $derived(settings.coach ? see() : undefined);
    this.map = new Query(search, 'triggerMap', () => (settings.triggerMap ? this.sight : undefined));
    this.hints = new Query(search, 'hints', () =>
      this.sight?.pairs.length && (this.watching || this.#askedAt === JSON.stringify(this.sight))
        ? { ...this.sight, budget: settings.strength, style: settings.style, form: settings.coachForm }
        : undefined
    );
  }

  get hinting(): boolean {
    return this.hints.waiting || Boolean(this.hints.answer);
  }

  /** The hint on the board. */
  get shown(): Hint | undefined {
    return this.hints.answer?.[this.singled ?? 0];
  }

  /** What the coach makes of any placement, once a hint has been asked for. */
  hintFor(placement: Placement): Hint | undefined {
    return this.hints.answer?.find((hint) => isSameDrop(this.sight!.pairs[0], hint.placement, placement));
  }

  toggleHint(): void {
    this.#askedAt = this.hinting ? undefined : JSON.stringify(this.sight);
    this.watching = false;
    this.singled = undefined;
  }
}

import type { Marks } from '$lib/board/marks.ts';
import { SEATS, otherSeat, type Both, type Seat } from '$lib/engine/seat.ts';
import type { Match } from '$lib/game/match.ts';
import { situationOf, type Situation } from '$lib/game/situation.ts';
import type { Exchange } from '$lib/search/race/exchange.ts';
import type { Racer } from '$lib/search/race/race.ts';
import { whyUnsearchable, type Unsearchable } from '$lib/search/race/searchable.ts';
import { Query, type Search } from '../query.svelte.ts';
import { numberedPairs } from './numbered-pairs.ts';

/** Why there is no race to tell. */
export type RaceOff = 'moving' | Unsearchable;

/** The race at the instant in view, once that has come to rest. Make one while a component initialises. */
export class RaceInView {
  /** The side that is spoken to. */
  seat: Seat = $state(0);
  /** The chain under the pointer or the focus, and the one last pressed. Both lapse with the answer that they are from. */
  pointed: Exchange | undefined = $state.raw();
  chosen: Exchange | undefined = $state.raw();

  readonly off: RaceOff | undefined;
  /** As seat 0 sees it, so that the racers are in the order of the seats. */
  readonly situation: Situation | undefined;
  readonly query: Query<'race'>;
  readonly racers: Both<Racer> | undefined;

  constructor(clock: { readonly match: Match; readonly moving: boolean }, search: Search) {
    const match = $derived(clock.moving ? undefined : clock.match);
    this.off = $derived(match ? whyUnsearchable(match) : 'moving');
    this.situation = $derived(match && !this.off ? situationOf(match, 0) : undefined);
    this.query = new Query(search, 'race', () => this.situation);
    this.racers = $derived(this.query.answer);
  }

  /** The exchange that is worked out in words, and whose attack it is. */
  get shown(): { seat: Seat; exchange: Exchange } | undefined {
    const mains = [this.seat, otherSeat(this.seat)].map((seat) => this.racers?.[seat].exchanges[0]);
    const running = mains.filter((main) => main?.attack.kind === 'running');
    const attacks = mains.filter((main) => main?.attack.ojama);
    return this.#firstOf([this.pointed, this.chosen, ...running, ...attacks, ...mains]);
  }

  /** The pairs of the chain that is pointed at, numbered in their order. */
  marks(seat: Seat): Marks | undefined {
    const picked = this.#firstOf([this.pointed, this.chosen]);
    return picked?.seat === seat ? numberedPairs(picked.exchange.attack.halves) : undefined;
  }

  #firstOf(exchanges: (Exchange | undefined)[]): { seat: Seat; exchange: Exchange } | undefined {
    for (const exchange of exchanges)
      for (const seat of SEATS)
        if (exchange && this.racers?.[seat].exchanges.includes(exchange)) return { seat, exchange };
    return undefined;
  }
}

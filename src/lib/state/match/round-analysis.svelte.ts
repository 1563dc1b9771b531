import { situationOf, turnedRound, type Situation } from '$lib/game/situation.ts';
import { decisionsOf } from '$lib/match/decisions.ts';
import { endOf, type Timeline } from '$lib/match/timeline.ts';
import type { Budget } from '$lib/search/coach/strengths.ts';
import { whyUnsearchable, type Unsearchable } from '$lib/search/race/searchable.ts';
import type { Search } from '../query.svelte.ts';
import { chancesOf, type Chance } from './chances.ts';

/** What is known so far of seat 0's chance, at an instant when a pair appears. */
export interface Analysed {
  frame: number;
  glance?: number;
  searched?: number;
}

type Known = Omit<Analysed, 'frame'>;

/** The Quick search, with its guesses shared between the two sides. */
const HALF_QUICK: Budget = { width: 16, depth: 8, queues: 2 };
/** About ten rounds. */
const MOST_KEPT = 1500;

/**
 * The rival's view of every pair of the line in view. Results are kept by situation,
 * so a change to the line costs only the pairs that it alters. Make one while a component initialises.
 */
export class RoundAnalysis {
  readonly off: Unsearchable | 'noPairs' | undefined;
  /** In the order in which the pairs appear. It is empty while `off`. */
  readonly positions: Analysed[];
  readonly chances: Chance[];
  error: unknown = $state.raw();

  readonly #known = new Map<string, Known>();
  #revision = $state(0);

  constructor(
    clock: { readonly timeline: Timeline; readonly moving: boolean; readonly playing: boolean },
    private readonly search: Search
  ) {
    const decisions = $derived(decisionsOf(clock.timeline));
    const isBare = $derived(!decisions.length && endOf(clock.timeline).winner === undefined);
    this.off = $derived(
      isBare ? 'noPairs' : decisions.map(({ match }) => whyUnsearchable(match)).find(Boolean)
    );
    const asked = $derived(
      (this.off ? [] : decisions)
        .filter(({ frame }, nth) => frame !== decisions[nth - 1]?.frame)
        .map(({ frame, match }) => {
          const situation = situationOf(match, 0);
          return { frame, situation, key: JSON.stringify(situation) };
        })
    );
    this.positions = $derived.by(() => {
      void this.#revision;
      return asked.map(({ frame, key }) => ({ frame, ...this.#known.get(key) }));
    });
    this.chances = $derived(this.off ? [] : chancesOf(this.positions, endOf(clock.timeline)));

    // A drag gets the cores to itself.
    const dragged = $derived(clock.moving && !clock.playing);
    $effect(() => {
      if (dragged) return;
      const stop = new AbortController();
      this.error = undefined;
      this.#fill(asked, stop.signal).catch((error) => {
        if (!stop.signal.aborted) this.error = error;
        stop.abort();
      });
      return () => stop.abort();
    });
  }

  async #fill(asked: { key: string; situation: Situation }[], signal: AbortSignal): Promise<void> {
    const lacking = (part: keyof Known): typeof asked =>
      asked.filter(({ key }) => this.#known.get(key)?.[part] === undefined);
    this.#forgetAllBut(asked.map(({ key }) => key));
    const unseen = lacking('glance');
    if (unseen.length) {
      const situations = unseen.map(({ situation }) => situation);
      const glances = await this.search('glances', situations, { signal });
      unseen.forEach(({ key }, nth) => this.#learn(key, { glance: glances[nth] }));
    }
    await Promise.all(
      lacking('searched').map(async ({ key, situation }) =>
        this.#learn(key, { searched: await this.#fairChance(situation, signal) })
      )
    );
  }

  /** A search flatters the side that it plays for, so both sides are searched. One with no pair to place has no view. */
  async #fairChance(situation: Situation, signal: AbortSignal): Promise<number | undefined> {
    const [own, theirs] = await Promise.all(
      [situation, turnedRound(situation)].map(async (view) => {
        const advice = await this.search(
          'advise',
          { situation: view, budget: HALF_QUICK },
          { signal },
          'next'
        );
        return advice.at(0)?.winChance;
      })
    );
    if (theirs === undefined) return own;
    return own === undefined ? 1 - theirs : (own + 1 - theirs) / 2;
  }

  #learn(key: string, part: Known): void {
    this.#known.set(key, { ...this.#known.get(key), ...part });
    this.#revision++;
  }

  /** The oldest go first. */
  #forgetAllBut(keys: string[]): void {
    for (const key of this.#known.keys())
      if (this.#known.size > MOST_KEPT && !keys.includes(key)) this.#known.delete(key);
  }
}

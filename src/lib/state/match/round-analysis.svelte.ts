import { situationOf, type Situation } from '$lib/game/situation.ts';
import { decisionsOf, type Decision } from '$lib/match/decisions.ts';
import { endOf, type Timeline } from '$lib/match/timeline.ts';
import { whyUnsearchable, type Unsearchable } from '$lib/search/race/searchable.ts';
import type { PlannedAdvice } from '$lib/search/rival/advise.ts';
import type { Search } from '../query.svelte.ts';
import { chancesOf, type Chance } from './chances.ts';

/** What is known so far of one pair. Chances are those of the side that holds it. */
export interface Analysed extends Decision {
  situation: Situation;
  glance?: number;
  /** From a quick search: every distinct placement, best first. */
  advice?: PlannedAdvice[];
}

type Known = Pick<Analysed, 'glance' | 'advice'>;

/** About ten rounds. */
const MOST_KEPT = 1500;

/**
 * The rival's view of every pair of the line in view. Results are kept by situation,
 * so a change to the line costs only the pairs that it alters. Make one while a component initialises.
 */
export class RoundAnalysis {
  readonly off: Unsearchable | undefined;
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
    this.off = $derived(decisions.map(({ match }) => whyUnsearchable(match)).find(Boolean));
    const asked = $derived(
      (this.off ? [] : decisions).map((decision) => {
        const situation = situationOf(decision.match, decision.seat);
        return { ...decision, situation, key: JSON.stringify(situation) };
      })
    );
    this.positions = $derived.by(() => {
      void this.#revision;
      return asked.map((position) => ({ ...position, ...this.#known.get(position.key) }));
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
      lacking('advice').map(async ({ key, situation }) =>
        this.#learn(key, {
          advice: await this.search('advise', { situation, budget: 'quick' }, { signal }, 'next')
        })
      )
    );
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

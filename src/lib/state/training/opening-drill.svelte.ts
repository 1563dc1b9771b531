import { untrack } from 'svelte';
import * as v from 'valibot';
import { seedWithOpening, type Opening } from '$lib/engine/openings.ts';
import { makeChapter } from '$lib/study/study.ts';
import { pathTo } from '$lib/study/tree.ts';
import type { OpeningMiss } from '$lib/training/forms/opening-coach.ts';
import { OPENING_MOVES } from '$lib/training/forms/openings.ts';
import type { Verdict } from '$lib/training/puzzles/verdict.ts';
import { Query } from '../query.svelte.ts';
import { Exercise, type ExerciseOptions, type TrainingServices } from './exercise.svelte.ts';

/** The first four pairs of a game, judged by the coach. Only the first verdict counts. */
export class OpeningDrill extends Exercise {
  readonly judging = new Query(this.services.search, 'judgeOpening', () => ({
    seed: this.seed,
    placements: this.moves
  }));
  readonly miss: OpeningMiss | undefined = $derived(this.judging.answer?.miss);

  constructor(opening: Opening, services: TrainingServices, options?: ExerciseOptions) {
    super(
      {
        ...options,
        name: `opening.${opening}`,
        item: { kind: 'opening', item: opening },
        own: v.object({}),
        setup: (seed) => makeChapter({ deal: { seed, colours: 4 } }),
        suit: (seed) => seedWithOpening(opening, seed)
      },
      services
    );
    const { session } = this;
    session.closed = () => Boolean(this.miss) || this.moves.length >= OPENING_MOVES;
    // A quick player may be past the miss by the time the coach has seen it.
    $effect(() => {
      const { miss } = this;
      if (miss && miss.move < this.moves.length - 1)
        untrack(() => session.go(pathTo(session.open.tree, session.node)[miss.move].id));
    });
  }

  override retry(): void {
    this.start(this.seed);
  }

  /** After its verdict a try records nothing more, so whoever leaves it meets a new one. */
  protected override isKept(leaving: boolean): boolean {
    return leaving ? this.firstOk === undefined : this.verdict !== 'solved';
  }

  protected judge(): Verdict {
    return this.miss
      ? 'failed'
      : this.moves.length === OPENING_MOVES && this.judging.answer
        ? 'solved'
        : 'playing';
  }

  protected report(ok: boolean): void {
    if (this.firstOk === undefined && this.count(ok)) this.record(ok);
  }
}

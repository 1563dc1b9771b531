import { untrack } from 'svelte';
import * as v from 'valibot';
import type { Action } from '$lib/platform/input/bindings.ts';
import { makeStudy } from '$lib/study/study.ts';
import { pathTo } from '$lib/study/tree.ts';
import type { Miss } from '$lib/training/forms/opening-coach.ts';
import { OPENING_MOVES } from '$lib/training/forms/openings.ts';
import type { Verdict } from '$lib/training/puzzles/verdict.ts';
import { Exercise } from './exercise.svelte.ts';
import { KEPT_LINE, placementsOf } from './kept-line.ts';
import { Query, type Search } from '../query.svelte.ts';
import type { SessionServices } from '../play/session.svelte.ts';

export const KeptOpeningSchema = v.object({ ...KEPT_LINE, clean: v.optional(v.boolean()) });
export type KeptOpening = v.InferOutput<typeof KeptOpeningSchema>;

export interface OpeningServices {
  play: SessionServices;
  search: Search;
  stopwatch: () => () => number;
  record: (result: { ok: boolean; seconds: number }) => void;
  /** A finished drill is not kept. */
  keep: (drill: KeptOpening | null) => void;
  commands: Partial<Record<Action, () => void>>;
}

/** The first four pairs of a game, judged by the coach. Make one while a component initialises. */
export class OpeningDrill {
  readonly exercise: Exercise;
  readonly judging: Query<'judgeOpening'>;
  readonly miss: Miss | undefined;
  /** The time of the last move, so that the coach's thinking is not counted. */
  seconds: number = $state(0);
  /** The first verdict, which is the one that counts. */
  clean: boolean | undefined = $state();

  constructor(kept: KeptOpening, { play, search, stopwatch, record, keep, commands }: OpeningServices) {
    const { seed } = kept;
    this.seconds = kept.seconds;
    this.clean = kept.clean;
    const elapsed = stopwatch();
    const judge = (moves: number): Verdict =>
      this.miss ? 'failed' : moves === OPENING_MOVES && this.judging.answer ? 'solved' : 'playing';
    const report = (ok: boolean): void => {
      if (this.clean !== undefined) return;
      this.clean = ok;
      record({ ok, seconds: this.seconds });
    };
    const study = makeStudy({ deal: { seed, colours: 4 } });
    this.exercise = new Exercise(study, play, (turns) => judge(turns.length), report, commands);
    const { session } = this.exercise;
    for (const placement of kept.moves) session.commit({ placement });
    this.judging = new Query(search, 'judgeOpening', () => ({
      seed,
      placements: placementsOf(session.turns)
    }));
    this.miss = $derived(this.judging.answer?.miss);
    session.closed = () => Boolean(this.miss) || session.turns.length >= OPENING_MOVES;

    $effect(() => {
      if (session.turns.length) this.seconds = Math.round((kept.seconds + elapsed()) * 10) / 10;
    });
    $effect(() => {
      const drill = { seed, moves: placementsOf(session.turns), seconds: this.seconds, clean: this.clean };
      keep(this.exercise.verdict === 'solved' ? null : drill);
    });
    // A quick player may be past the miss by the time the coach has seen it.
    $effect(() => {
      const { miss } = this;
      if (miss && miss.move < session.turns.length - 1)
        untrack(() => session.go(pathTo(session.open.tree, session.node)[miss.move].id));
    });
  }
}

import { untrack } from 'svelte';
import * as v from 'valibot';
import type { Placement } from '$lib/engine/pair.ts';
import type { progress } from '$lib/platform/storage/progress.svelte.ts';
import { isSameDrop } from '$lib/search/coach/placements.ts';
import { sightOf } from '$lib/search/coach/sight.ts';
import { makeStudy } from '$lib/study/study.ts';
import { ROOT, pathTo } from '$lib/study/tree.ts';
import type { Harm, WrongTurn } from '$lib/training/ladder/ladder-harm.ts';
import type { RungSight } from '$lib/training/ladder/ladder-help.ts';
import {
  STAGES,
  afterBuild,
  endingOf,
  standingOn,
  type Ending,
  type Rung
} from '$lib/training/ladder/ladder.ts';
import { Exercise } from './exercise.svelte.ts';
import { KEPT_LINE, placementsOf } from './kept-line.ts';
import { Query, type Search } from '../query.svelte.ts';
import type { Session, SessionServices } from '../play/session.svelte.ts';

/** One deal on a rung, as it is kept over a reload. */
export const KeptBuildSchema = v.object({
  ...KEPT_LINE,
  stage: v.picklist(STAGES),
  tookBack: v.boolean(),
  /** The lost line that the player has gone back into. */
  lost: v.optional(KEPT_LINE.moves),
  /** Only a deal's first ending counts. `retried` once play has gone on after it. */
  tally: v.picklist(['open', 'counted', 'retried'])
});
export type KeptBuild = v.InferOutput<typeof KeptBuildSchema>;

export interface LadderServices extends SessionServices {
  search: Search;
  progress: Pick<typeof progress, 'rungs' | 'placed' | 'record' | 'setRung' | 'recordBuild' | 'place'>;
  stopwatch: () => () => number;
  keep: (build: KeptBuild) => void;
  deal: () => void;
}

/** One deal on a rung, or the placement test, with the help of its stage. Make one while a component initialises. */
export class RungBuild {
  readonly exercise: Exercise;
  readonly session: Session;
  readonly ending: Ending | undefined;
  readonly moves: Placement[];
  readonly help: Query<'rungHelp'>;
  readonly postMortem: Query<'wrongTurn'>;
  tally: KeptBuild['tally'] = $state('open');
  readonly #harms: Query<'rungHarms'>;
  readonly #lastHarms: Query<'rungHarms'>;
  readonly #seconds: () => number;
  #tookBack = $state(false);
  #lost: Placement[] | undefined = $state.raw();

  constructor(
    readonly rung: Rung,
    private readonly kept: KeptBuild,
    private readonly services: LadderServices,
    readonly isTest: boolean = false
  ) {
    const { seed, stage } = kept;
    const study = makeStudy({ deal: { seed, colours: rung.colours } });
    const lap = services.stopwatch();
    this.#seconds = () => Math.round((kept.seconds + lap()) * 10) / 10;
    this.tally = kept.tally;
    this.#tookBack = kept.tookBack;
    this.#lost = kept.lost;
    this.exercise = new Exercise(
      study,
      services,
      (turns) => {
        const ending = endingOf(rung, turns.at(-1));
        return !ending ? 'playing' : ending === 'won' || (isTest && ending === 'short') ? 'solved' : 'failed';
      },
      (won) => this.#count(won),
      { deal: services.deal }
    );
    const { session } = this.exercise;
    this.session = session;
    for (const placement of kept.moves) session.commit({ placement });
    this.ending = $derived(endingOf(rung, session.turn));
    this.moves = $derived(placementsOf(session.turns));

    const sightAfter = (moves: number): RungSight => ({
      ...sightOf(study, session.turns[moves - 1]?.after ?? { field: study.field, next: 0 }),
      rung
    });
    const sightIn = (wanted: KeptBuild['stage'], back: number): RungSight | undefined =>
      stage === wanted && !this.ending && this.moves.length >= back
        ? sightAfter(this.moves.length - back)
        : undefined;
    this.help = new Query(services.search, 'rungHelp', () => sightIn('plan', 0));
    this.#harms = new Query(services.search, 'rungHarms', () => sightIn('warnings', 0));
    this.#lastHarms = new Query(services.search, 'rungHarms', () => sightIn('warnings', 1));
    this.postMortem = new Query(services.search, 'wrongTurn', () => {
      const moves = this.exercise.verdict === 'failed' ? this.moves : this.#lost;
      return isTest || !moves ? undefined : { rung, seed, moves };
    });

    let played = kept.moves.length;
    $effect(() => {
      const { moves } = this;
      if (moves.length < played) untrack(() => this.#noteTakeBack());
      played = moves.length;
      services.keep({
        seed,
        stage,
        moves,
        tookBack: this.#tookBack,
        lost: this.#lost,
        seconds: this.#seconds(),
        tally: this.tally
      });
    });
  }

  /** What the pair in hand would do where it is held. */
  get harmAhead(): Harm | undefined {
    const { pair, pose } = this.session;
    return pair && this.#harms.answer?.find(({ placement }) => isSameDrop(pair, placement, pose))?.harm;
  }

  get harmDone(): Harm | undefined {
    const { turn } = this.session;
    const isPlayed = (placement: Placement): boolean =>
      isSameDrop(turn!.pair!, placement, this.moves.at(-1)!);
    return this.#lastHarms.answer?.find(({ placement }) => isPlayed(placement))?.harm;
  }

  get error(): unknown {
    return this.help.error ?? this.#harms.error;
  }

  /** The move that lost the build, while the player stands before it again. */
  get revisited(): WrongTurn | undefined {
    const turn = this.postMortem.answer;
    const before = turn && this.#lost?.slice(0, turn.move);
    return !this.ending && JSON.stringify(before) === JSON.stringify(this.moves) ? turn : undefined;
  }

  revisit(turn: WrongTurn): void {
    const node = pathTo(this.session.open.tree, this.session.node)[turn.move - 1]?.id ?? ROOT;
    this.#lost = this.moves;
    this.session.go(node);
  }

  #noteTakeBack(): void {
    this.#tookBack = true;
    if (this.tally === 'counted') this.tally = 'retried';
  }

  #count(won: boolean): void {
    if (this.tally !== 'open') return;
    this.tally = 'counted';
    const { rung, kept } = this;
    const { progress } = this.services;
    const { bestChain: links, splits, moves } = this.session.position;
    if (links > 1)
      progress.recordBuild({ links, splits, moves, aided: kept.stage !== 'alone' || this.#tookBack });
    if (this.isTest) return progress.place(links);
    progress.record({ kind: 'ladder', item: String(rung.links), ok: won, seconds: this.#seconds() });
    const record = standingOn(rung, progress.rungs[rung.links], progress.placed);
    // Another tab may have moved the stage on since this deal began.
    if (STAGES[record.stage] === kept.stage) progress.setRung(rung.links, afterBuild(record, won));
  }
}

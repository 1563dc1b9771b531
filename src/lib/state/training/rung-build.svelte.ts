import * as v from 'valibot';
import type { Placement } from '$lib/engine/pair.ts';
import { crowdingOf } from '$lib/search/account/crowding.ts';
import { effectOf } from '$lib/search/account/effect.ts';
import { isSameDrop } from '$lib/search/coach/placements.ts';
import { sightOf } from '$lib/search/coach/sight.ts';
import { makeChapter } from '$lib/study/study.ts';
import { ROOT, pathTo } from '$lib/study/tree.ts';
import type { RungHarm, WrongTurn } from '$lib/training/ladder/ladder-harm.ts';
import type { RungSight } from '$lib/training/ladder/ladder-help.ts';
import {
  RUNGS,
  STAGES,
  TOP_RUNG,
  afterBuild,
  atStage,
  endingOf,
  standingOn,
  winsNeeded,
  type Ending,
  type Rung,
  type Stage
} from '$lib/training/ladder/ladder.ts';
import type { RungRecord } from '$lib/training/progress/milestones.ts';
import type { Verdict } from '$lib/training/puzzles/verdict.ts';
import { Query } from '../query.svelte.ts';
import { Exercise, type ExerciseOptions, type TrainingServices } from './exercise.svelte.ts';
import { PlacementsSchema } from './kept-try.ts';

const OwnSchema = v.object({
  stage: v.picklist(STAGES),
  tookBack: v.optional(v.boolean(), false),
  /** Play has gone on after the first ending, which is the only one that counts. */
  retried: v.optional(v.boolean(), false),
  /** The lost line that the player has gone back into. */
  lost: v.optional(PlacementsSchema)
});

const tryName = ({ links }: Rung): string => `rung-${links}`;

/** A chain built from an empty field, with the help of its stage. With no rung, it is the placement test. */
export class RungBuild extends Exercise<v.InferOutput<typeof OwnSchema>> {
  readonly rung: Rung;
  readonly isTest: boolean;
  readonly standing: RungRecord;
  readonly ending: Ending | undefined;
  /** The stage of this deal. The standing may have moved on since. */
  readonly stage: Stage = $derived(this.own.stage);
  readonly counted: boolean = $derived(!this.own.retried);
  readonly help = new Query(this.services.search, 'rungHelp', () => this.#sightIn('plan', 0));
  readonly #harms = new Query(this.services.search, 'rungHarms', () => this.#sightIn('warnings', 0));
  readonly #lastHarms = new Query(this.services.search, 'rungHarms', () => this.#sightIn('warnings', 1));
  readonly postMortem = new Query(this.services.search, 'wrongTurn', () => {
    const moves = this.verdict === 'failed' ? this.moves : this.own.lost;
    return this.isTest || !moves ? undefined : { rung: this.rung, seed: this.seed, moves };
  });

  constructor(chosen: Rung | undefined, services: TrainingServices, options?: ExerciseOptions) {
    const rung = chosen ?? TOP_RUNG;
    const { progress } = services;
    const standing = (): RungRecord => standingOn(rung, progress.rungs[rung.links], progress.placed);
    const stageDue = (): Stage => (chosen ? STAGES[standing().stage] : 'alone');
    super(
      {
        ...options,
        name: chosen ? tryName(rung) : 'placement',
        own: v.object({ ...OwnSchema.entries, stage: v.optional(OwnSchema.entries.stage, stageDue) }),
        setup: (seed) => makeChapter({ deal: { seed, colours: rung.colours } })
      },
      services
    );
    this.rung = rung;
    this.isTest = !chosen;
    this.standing = $derived(standing());
    this.ending = $derived(endingOf(rung, this.session.turn));
    // An untouched deal is nothing to lose, and the stage may have moved on since.
    if (!this.moves.length && this.firstOk === undefined) this.start(this.seed);
    $effect(() => {
      if (!this.session.following) return;
      this.own.tookBack = true;
      this.own.retried = this.firstOk !== undefined;
    });
  }

  get winsNeeded(): number {
    return winsNeeded(this.rung, this.standing, !this.own.tookBack);
  }

  /** What the pair in hand would do where it is held. With no help, only a third column that is filling is warned of. */
  get harmAhead(): RungHarm | undefined {
    const { pair, pose } = this.session;
    const unaided = pair && !this.isTest && this.#sightIn('alone', 0);
    if (unaided) return crowdingOf(effectOf(unaided, pose));
    return pair && this.#harms.answer?.find(({ placement }) => isSameDrop(pair, placement, pose))?.harm;
  }

  get harmDone(): RungHarm | undefined {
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
    const before = turn && this.own.lost?.slice(0, turn.move);
    return !this.ending && JSON.stringify(before) === JSON.stringify(this.moves) ? turn : undefined;
  }

  revisit(turn: WrongTurn): void {
    const node = pathTo(this.session.open.tree, this.session.node)[turn.move - 1]?.id ?? ROOT;
    this.own.lost = this.moves;
    this.session.go(node);
  }

  /** New pairs, at the stage that is due or the one that the player chooses. */
  deal(stage?: Stage): void {
    if (stage) this.services.progress.setRung(this.rung.links, atStage(this.standing, STAGES.indexOf(stage)));
    this.start(this.services.randomSeed());
  }

  protected judge(): Verdict {
    const { ending, isTest } = this;
    return !ending ? 'playing' : ending === 'won' || (isTest && ending === 'short') ? 'solved' : 'failed';
  }

  protected report(won: boolean): void {
    if (this.firstOk !== undefined || !this.count(won)) return;
    const { rung, stage, standing } = this;
    const { progress } = this.services;
    const { bestChain: links, splits, moves } = this.session.position;
    if (links > 1)
      progress.recordBuild({ links, splits, moves, aided: stage !== 'alone' || this.own.tookBack });
    if (this.isTest) return this.#place(links);
    this.record(won, { kind: 'ladder', item: String(rung.links) });
    // Another tab may have moved the stage on since this deal began.
    if (STAGES[standing.stage] === stage)
      progress.setRung(rung.links, afterBuild(standing, won, this.winsNeeded));
  }

  /** Every rung up to this length loses its help, also one that was begun with it. */
  #place(links: number): void {
    const { progress, tab } = this.services;
    const alone = STAGES.indexOf('alone');
    for (const rung of RUNGS.filter((rung) => rung.links <= links)) {
      const record = progress.rungs[rung.links];
      if (standingOn(rung, record, progress.placed).stage === alone) continue;
      if (record) progress.setRung(rung.links, atStage(record, alone));
      tab.write(tryName(rung), null);
    }
    progress.place(links);
  }

  #sightIn(stage: Stage, back: number): RungSight | undefined {
    if (stage !== this.stage || this.ending || this.moves.length < back) return;
    const { setup, start } = this.session.open.replay;
    return { ...sightOf(setup, this.session.turns.at(-1 - back)?.after ?? start), rung: this.rung };
  }
}

import { untrack } from 'svelte';
import * as v from 'valibot';
import { EMPTY_FIELD } from '$lib/engine/field.ts';
import { pairMove, placementIn } from '$lib/engine/move.ts';
import { playMove, startPosition } from '$lib/engine/play.ts';
import { SEED_COUNT } from '$lib/engine/sequence.ts';
import type { Match } from '$lib/game/match.ts';
import { newPlayer, type Player } from '$lib/game/player.ts';
import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import { tick, type Solo } from '$lib/game/solo.ts';
import { matchAt, pairInHand, type Timeline } from '$lib/match/timeline.ts';
import type { runFrames } from '$lib/platform/frame-loop.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import { mainChain } from '$lib/reading/main-chain.ts';
import { makeChapter, setupOf, type Chapter } from '$lib/study/study.ts';
import { PASS, QUESTIONS, gameOf, type Watch } from '$lib/training/drills/watch/round.ts';
import { TRAINING_RULES } from '$lib/training/rules.ts';
import { soundOfFrame, soundOfLink } from '../play/frame-sounds.ts';
import { Query } from '../query.svelte.ts';
import type { TrainingServices } from './exercise.svelte.ts';
import { PlacementsSchema } from './kept-try.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const KeptSchema = v.object({
  version: v.literal(1),
  seed: v.pipe(count, v.maxValue(SEED_COUNT - 1)),
  /** The question in view, and the frames for which the opponent has been watched before it. */
  at: v.pipe(count, v.maxValue(QUESTIONS - 1)),
  watched: count,
  answers: v.pipe(v.array(v.object({ given: v.number(), right: v.boolean() })), v.maxLength(QUESTIONS)),
  /** The player's field: the pairs that went before it was last cleared, and the moves since. */
  skip: count,
  moves: PlacementsSchema,
  /** The longest chain that it has held or fired. */
  links: count,
  seconds: v.number()
});
type Kept = v.InferOutput<typeof KeptSchema>;

const TAB_NAME = 'watch';
/** The opponent's last move stays in view this long. */
const LAST_LOOK = 50;
/** A press that was meant for the pair must not answer the question that has just come. */
const SETTLING_MILLISECONDS = 500;
const CHOKE_NOTICE_PAIRS = 3;

const newRound = (seed: number): Kept => ({
  version: 1,
  seed,
  at: 0,
  watched: 0,
  answers: [],
  skip: 0,
  moves: [],
  links: 0,
  seconds: 0
});

/**
 * A round of "Watching the opponent". The player builds in real time beside a game of the rival's, and no ojama passes
 * between them. A reload resumes it. Make one while a component initialises.
 */
export class WatchRun {
  kept: Kept = $state.raw(newRound(0));
  /** The question has been up long enough to be answered. */
  settled: boolean = $state(true);
  #running: boolean = $state(false);
  #own: Solo = $state.raw()!;
  #stopFrames?: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #thought: () => number;

  readonly controller: Controller;
  readonly maker: Query<'makeWatchRound'>;
  readonly watch: Watch | undefined;
  readonly #game: { chapter: Chapter; timeline: Timeline; from: number; until: number } | undefined;

  constructor(private readonly services: TrainingServices & { runFrames: typeof runFrames }) {
    const stored = v.safeParse(KeptSchema, services.tab.read(TAB_NAME));
    this.controller = new Controller(services.settings, (action) => action === 'pause' && this.toggle());
    this.#thought = services.stopwatch();
    this.#load(stored.success ? stored.output : newRound(services.randomSeed()));
    const [seed, at] = $derived([this.kept.seed, this.kept.at]);
    this.maker = new Query(services.search, 'makeWatchRound', () => ({ seed }));
    this.watch = $derived(this.maker.answer?.[at]);
    this.#game = $derived.by(() => {
      if (!this.watch) return undefined;
      const { chapter, timeline } = gameOf(this.watch);
      const until = pairInHand(timeline, 1, Infinity)!.appeared;
      return { chapter, timeline, from: timeline.moves[this.watch.from].appeared, until };
    });
    // A score outlives a reload, but whoever leaves and comes back wants a new round.
    $effect(() => () => {
      clearTimeout(this.#timer);
      untrack(() => (this.isOver ? services.tab.write(TAB_NAME, null) : this.pause()));
    });
  }

  get phase(): 'fresh' | 'paused' | 'watching' | 'asking' | 'answered' {
    const { at, watched, answers } = this.kept;
    if (answers[at]) return 'answered';
    if (this.#game && this.#game.from + watched >= this.#game.until + LAST_LOOK) return 'asking';
    return this.#running ? 'watching' : at || watched ? 'paused' : 'fresh';
  }

  /** The watch in view does not go on from the one before. */
  get isNewGame(): boolean {
    const before = this.maker.answer?.[this.kept.at - 1];
    return before !== undefined && before.seed !== this.watch?.seed;
  }

  /** The player's field choked, and was cleared, within the last few pairs. */
  get hasJustChoked(): boolean {
    return this.kept.skip > 0 && this.kept.moves.length < CHOKE_NOTICE_PAIRS;
  }

  get isOver(): boolean {
    return this.kept.answers.length === QUESTIONS;
  }

  get right(): number {
    return this.kept.answers.filter(({ right }) => right).length;
  }

  get passed(): boolean {
    return this.right >= PASS.right && this.kept.links >= PASS.links;
  }

  /** A pause hides it too, or it could be studied at leisure. */
  get isHidden(): boolean {
    return this.phase !== 'watching' && this.phase !== 'answered';
  }

  /** This and the four below are what the match boards draw, once there is a `watch`. */
  get chapter(): Chapter {
    return this.#game!.chapter;
  }

  get timeline(): Timeline {
    return this.#game!.timeline;
  }

  get instant(): number {
    return this.#game!.from + this.kept.watched;
  }

  get moving(): boolean {
    return this.#running;
  }

  get match(): Match {
    const match = matchAt(this.timeline, this.instant);
    const [own, other] = match.sides;
    return {
      ...match,
      sides: [
        { ...own, player: this.#own.player },
        { ...other, player: this.#asShown(other.player) }
      ]
    };
  }

  /** Starts, resumes, or goes on from an answer to the next watch. */
  go(): void {
    if (!this.watch || this.#running || this.isOver || this.phase === 'asking') return;
    if (this.phase === 'answered') this.#keep({ at: this.kept.at + 1, watched: 0 });
    this.controller.forgetTaps();
    this.#running = true;
    this.#stopFrames = this.services.runFrames(
      () => this.#frame(),
      () => this.pause()
    );
  }

  pause(): void {
    if (!this.#running) return;
    this.#stopFrames?.();
    this.#running = false;
    // The pad's buttons leave the screen, so one that is held would never be let go.
    this.controller.releaseAll();
    this.#keep({});
  }

  toggle(): void {
    if (this.#running) this.pause();
    else this.go();
  }

  answer(given: number): void {
    if (this.phase !== 'asking' || !this.settled) return;
    const { answers, watched, seconds } = this.kept;
    this.#keep({
      answers: [...answers, { given, right: given === this.watch!.question.answer }],
      seconds: seconds + watched / FRAMES_PER_SECOND + this.#thought()
    });
    if (!this.isOver) return;
    const { progress, sounds } = this.services;
    progress.record({
      kind: 'drill',
      item: 'watch',
      ok: this.passed,
      seconds: Math.round(this.kept.seconds)
    });
    if (this.passed) sounds.success();
  }

  again(): void {
    this.#load(newRound(this.services.randomSeed()));
  }

  #asShown(rival: Player): Player {
    const { position } = rival;
    if (this.isHidden) return { ...rival, scenes: [], position: { ...position, field: EMPTY_FIELD } };
    // An attack's pairs are drawn where they land, which the one in hand might cover.
    const isPlaced = this.phase === 'answered' && this.watch!.question.attack;
    return isPlaced ? { ...rival, falling: null, position: { ...position, next: position.next + 1 } } : rival;
  }

  #keep(changes: Partial<Kept>): void {
    this.kept = { ...this.kept, ...changes };
    this.services.tab.write(TAB_NAME, this.kept);
  }

  #load(kept: Kept): void {
    const { seed, skip, moves } = kept;
    const setup = setupOf(makeChapter({ deal: { seed, colours: 4, skip }, rules: TRAINING_RULES }));
    const position = moves.reduce(
      (before, placement) => playMove(setup, before, pairMove(placement)).after,
      startPosition(setup)
    );
    const player = newPlayer(setup, position, this.services.settings);
    // A field that chokes is cleared, and the round goes on.
    if (player.over) return this.#load({ ...kept, skip: skip + moves.length, moves: [] });
    this.#own = { frame: 0, player };
    this.#keep(kept);
  }

  #frame(): void {
    const { sounds, stopwatch } = this.services;
    const before = this.#own.player;
    this.#own = tick(this.#own, this.controller.sample());
    this.kept = { ...this.kept, watched: this.kept.watched + 1 };
    const { player } = this.#own;
    soundOfFrame(sounds, before, player);
    soundOfLink(sounds, before, player);
    if (player.lastTurn !== before.lastTurn) {
      const { field, bestChain } = player.position;
      this.#keep({
        moves: [...this.kept.moves, placementIn(player.lastTurn!)],
        links: Math.max(this.kept.links, bestChain, mainChain(field, TRAINING_RULES).chain.links.length)
      });
    }
    if (player.over) this.#load(this.kept);
    if (this.phase !== 'asking') return;
    this.pause();
    this.#thought = stopwatch();
    this.settled = false;
    this.#timer = setTimeout(() => (this.settled = true), SETTLING_MILLISECONDS);
  }
}

import type { Marks } from '$lib/board/marks.ts';
import type { Field } from '$lib/engine/field.ts';
import { pairMove, type Move } from '$lib/engine/move.ts';
import { SPAWN, isChoked, type Pose } from '$lib/engine/movement.ts';
import type { Pair, Placement } from '$lib/engine/pair.ts';
import { NO_CHAIN, foresee, pairDue, type Position, type Turn } from '$lib/engine/play.ts';
import { VISIBLE_PAIRS, pairsFrom } from '$lib/engine/supply.ts';
import type { Button } from '$lib/game/input.ts';
import { turnScenes } from '$lib/game/turn-scenes.ts';
import type { Settings } from '$lib/platform/storage/settings-schema.ts';
import type { Sounds } from '$lib/platform/sound.ts';
import { ROOT, nodeOf, pathTo, type MoveNode } from '$lib/study/tree.ts';
import { ChainPlayer } from './chain-player.svelte.ts';
import { steer, steerTo } from './steering.ts';
import type { OpenStudy } from '../study/open-study.svelte.ts';

export interface SessionServices {
  settings: Readonly<Settings>;
  sounds: Sounds;
}

/** A study being played in thinking mode: the pair in hand, and the chain that a move sets off. */
export class Session {
  pose: Pose = $state.raw(SPAWN);
  /** No more moves are taken, as when a puzzle has been judged. */
  closed: () => boolean = () => false;

  readonly player: ChainPlayer;
  readonly choked: boolean;
  readonly pairs: Pair[];
  readonly pair: Pair | undefined;
  /** Nothing is playing out or being stepped through. */
  readonly atRest: boolean;
  readonly forecast: Marks;
  /** The moves that lead to the one in view, played out. */
  readonly turns: Turn[];

  constructor(
    readonly open: OpenStudy,
    private readonly services: SessionServices
  ) {
    const player = new ChainPlayer(() => open.turn?.chain ?? NO_CHAIN, services.settings, open);
    this.player = player;
    this.choked = $derived(isChoked(open.position.field));
    this.pairs = $derived(pairsFrom(open.replay.setup, open.position.next, VISIBLE_PAIRS));
    this.pair = $derived(
      this.choked || this.closed() ? undefined : pairDue(open.replay.setup, open.position)
    );
    this.atRest = $derived(!player.scene && !player.lit && player.step === player.end);
    this.forecast = $derived(
      this.pair && this.atRest
        ? foresee(open.position.field, this.pair, this.pose, open.replay.setup.rules)
        : {}
    );
    this.turns = $derived(pathTo(open.tree, open.node).map(({ id }) => open.replay.turnAt(open.tree, id)!));
  }

  get node(): number {
    return this.open.node;
  }

  get turn(): Turn | undefined {
    return this.open.turn;
  }

  get position(): Position {
    return this.open.position;
  }

  /** The field before the chain in view. */
  get landed(): Field {
    return this.turn?.landing.field ?? this.position.field;
  }

  /** Ends any animation, and takes the pair back to where it appears. */
  rest(): void {
    this.player.stop();
    this.pose = SPAWN;
  }

  go(id: number): void {
    this.rest();
    this.open.go(id);
  }

  /** The move that redo would play. */
  get following(): MoveNode | undefined {
    return this.open.line.find((node) => node.parent === this.node);
  }

  undo(): void {
    this.go(nodeOf(this.open.tree, this.node)?.parent ?? ROOT);
  }

  redo(): void {
    if (!this.following) return;
    this.go(this.following.id);
    this.#animate();
  }

  /** Adds a move to the tree and goes there. */
  commit(move: Move): void {
    this.rest();
    this.open.play(move);
  }

  play(move: Move): void {
    this.commit(move);
    this.services.sounds.land();
    this.#animate();
  }

  press(button: Button): void {
    // A drop during a chain only skips it, or a pair would land unseen.
    const skipsOnly = button === 'down' && !this.atRest && this.player.last > 0;
    this.player.go(this.player.end);
    if (!this.pair || skipsOnly) return;
    const { column, direction } = this.pose;
    if (button === 'down') return this.play(pairMove({ column, direction }));
    const pose = steer(this.position.field, this.pose, button, this.services.settings.onePressQuickTurn);
    if (pose !== this.pose) this.services.sounds[button.startsWith('turn') ? 'turn' : 'shift']();
    this.pose = pose;
  }

  pointAt(column: number): void {
    if (this.pair && this.pose.column !== column) this.pose = steerTo(this.position.field, this.pose, column);
  }

  /** Shows the pair over a placement, as it was before it dropped. */
  hold({ column, direction }: Placement): void {
    this.pose = { ...SPAWN, column, direction };
  }

  #animate(): void {
    if (this.turn && (this.turn.chain.links.length || this.turn.ojamaFall.falls.length))
      this.player.perform(turnScenes(this.turn));
  }
}

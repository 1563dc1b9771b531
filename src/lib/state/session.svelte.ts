import type { Marks } from '$lib/board/marks.ts';
import { heightsOf, type Field } from '$lib/engine/field.ts';
import { SPAWN, isChoked, reachablePoses, shift, turn, type Pose } from '$lib/engine/movement.ts';
import type { Move, Pair } from '$lib/engine/pair.ts';
import { NO_CHAIN, foresee, pairDue, type Position, type Turn } from '$lib/engine/play.ts';
import { VISIBLE_PAIRS, pairsFrom } from '$lib/engine/supply.ts';
import type { Button } from '$lib/game/input.ts';
import { turnScenes } from '$lib/game/scenes.ts';
import { settings } from '$lib/platform/settings.svelte.ts';
import { sounds } from '$lib/platform/sound.ts';
import { Replay } from '$lib/study/replay.ts';
import { makeStudy, type Study } from '$lib/study/study.ts';
import { ROOT, addMove, lineThrough, nodeOf, pathTo, type MoveNode, type Tree } from '$lib/study/tree.ts';
import { ChainPlayer } from './chain-player.svelte.ts';

/** A study being played in thinking mode: the move in view, and the pair in hand. */
export class Session {
  #base: Study = $state.raw(makeStudy());
  replay: Replay = $state.raw(new Replay(makeStudy()));
  tree: Tree = $state.raw([]);
  node: number = $state(ROOT);
  /** The furthest move of the line last visited, which redo heads for. */
  #tip: number = $state(ROOT);
  seconds: number = $state(0);
  pose: Pose = $state.raw(SPAWN);
  /** No more moves are taken, as when a puzzle has been judged. */
  closed: () => boolean = () => false;

  readonly turn: Turn | undefined = $derived(this.replay.turnAt(this.tree, this.node));
  readonly position: Position = $derived(this.turn?.after ?? this.replay.start);
  readonly line: MoveNode[] = $derived(lineThrough(this.tree, this.#tip));
  readonly player = new ChainPlayer(() => this.turn?.chain ?? NO_CHAIN);
  readonly choked: boolean = $derived(isChoked(this.position.field));
  readonly pairs: Pair[] = $derived(pairsFrom(this.replay.setup, this.position.next, VISIBLE_PAIRS));
  readonly pair: Pair | undefined = $derived(
    this.choked || this.closed() ? undefined : pairDue(this.replay.setup, this.position)
  );
  /** Nothing is playing out or being stepped through. */
  readonly atRest: boolean = $derived(
    !this.player.scene && !this.player.lit && this.player.step >= this.player.last
  );
  readonly forecast: Marks = $derived(
    this.pair && this.atRest ? foresee(this.position.field, this.pair, this.pose) : {}
  );
  /** The moves that lead to the one in view, played out. */
  readonly turns: Turn[] = $derived(
    pathTo(this.tree, this.node).map(({ id }) => this.replay.turnAt(this.tree, id)!)
  );
  /** The field before the chain in view. */
  readonly landed: Field = $derived(this.turn?.landing.field ?? this.position.field);
  readonly study: Study = $derived({
    ...this.#base,
    tree: this.tree,
    view: { node: this.node, step: this.player.step, seconds: this.seconds }
  });

  start(study: Study): void {
    this.#base = study;
    this.replay = new Replay(study);
    this.tree = study.tree;
    this.seconds = study.view.seconds;
    this.#tip = ROOT;
    this.go(study.view.node);
    this.player.go(study.view.step);
  }

  describe(parts: Partial<Pick<Study, 'title' | 'note'>>): void {
    this.#base = { ...this.#base, ...parts };
  }

  go(id: number): void {
    const known = nodeOf(this.tree, id) ? id : ROOT;
    if (known !== ROOT && !this.line.some((node) => node.id === known)) this.#tip = known;
    this.node = known;
    this.pose = SPAWN;
    this.player.go(this.player.last);
  }

  /** The move that redo would play. */
  get following(): MoveNode | undefined {
    return this.line.find((node) => node.parent === this.node);
  }

  undo(): void {
    this.go(nodeOf(this.tree, this.node)?.parent ?? ROOT);
  }

  redo(): void {
    if (!this.following) return;
    this.go(this.following.id);
    this.#animate();
  }

  /** Adds a move to the tree and goes there. */
  commit(move: Move): void {
    const { tree, id } = addMove(this.tree, this.node, move);
    this.tree = tree;
    this.go(id);
  }

  play(move: Move): void {
    this.commit(move);
    sounds.land();
    this.#animate();
  }

  press(button: Button): void {
    // A drop during a chain only skips it, or a pair would land unseen.
    const skipsOnly = button === 'down' && !this.atRest && this.player.last > 0;
    this.player.go(this.player.last);
    if (!this.pair || skipsOnly) return;
    const { column, direction } = this.pose;
    if (button === 'down') return this.play({ placement: { column, direction } });
    const heights = heightsOf(this.position.field);
    const way = button === 'left' || button === 'turnLeft' ? -1 : 1;
    const shifts = button === 'left' || button === 'right';
    const pose = shifts
      ? shift(heights, this.pose, way)
      : turn(heights, this.pose, way, settings.onePressQuickTurn);
    if (pose !== this.pose) sounds[shifts ? 'shift' : 'turn']();
    this.pose = pose;
  }

  /** Brings the pair as near to a column as it can legally get, pointing the same way. */
  pointAt(column: number): void {
    if (!this.pair || this.pose.column === column) return;
    const distance = (pose: Pose): number => Math.abs(pose.column - column);
    this.pose = reachablePoses(heightsOf(this.position.field), this.pose)
      .filter((pose) => pose.direction === this.pose.direction)
      .reduce((best, pose) => (distance(pose) < distance(best) ? pose : best), this.pose);
  }

  #animate(): void {
    if (this.turn && (this.turn.chain.links.length || this.turn.ojamaFall.falls.length))
      this.player.perform(turnScenes(this.turn));
  }
}

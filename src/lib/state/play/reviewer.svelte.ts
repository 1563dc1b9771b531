import type { PairMove } from '$lib/engine/move.ts';
import type { Placement } from '$lib/engine/pair.ts';
import type { PlayedMove, Slip } from '$lib/search/review/review.ts';
import { sightOf } from '$lib/search/coach/sight.ts';
import type { Replay } from '$lib/study/replay.ts';
import { nodeOf, type MoveNode } from '$lib/study/tree.ts';
import type { CoachServices } from './coach.svelte.ts';
import type { OpenStudy } from '../study/open-study.svelte.ts';
import { Query } from '../query.svelte.ts';

interface Reviewed {
  replay: Replay;
  nodes: MoveNode[];
  moves: PlayedMove[];
}

/** The review of one line, which stays while the player tries other moves. Make one while a component initialises. */
export class Reviewer {
  #asked: Reviewed | undefined = $state.raw();
  readonly reviewed: Reviewed | undefined;
  readonly query: Query<'review'>;
  slip: Slip | undefined = $state.raw();
  revealed: boolean = $state(false);

  constructor(
    private readonly study: OpenStudy,
    { settings, search }: CoachServices
  ) {
    this.reviewed = $derived.by(() => {
      const asked = this.#asked;
      // A deleted line, or an edit on the way, leaves the review with nothing to speak of.
      const stands = asked?.nodes.every(({ id, move }) => nodeOf(study.tree, id)?.move === move);
      return settings.coach && asked?.replay === study.replay && stands ? asked : undefined;
    });
    this.query = new Query(
      search,
      'review',
      () => this.reviewed && { moves: this.reviewed.moves, budget: settings.strength }
    );
  }

  start(): void {
    const { replay, tree, line } = this.study;
    const nodes = line.filter(({ id }) => replay.turnAt(tree, id)!.pair);
    const moves = nodes.map(({ parent, move }): PlayedMove => {
      const { placement } = move as PairMove;
      return { ...sightOf(replay.setup, replay.positionAt(tree, parent)), placement };
    });
    this.slip = undefined;
    this.#asked = nodes.length ? { replay, nodes, moves } : undefined;
  }

  stop(): void {
    this.#asked = undefined;
  }

  /** Whether the review is of the line in view, to its last pair. */
  get isCurrent(): boolean {
    const last = this.study.line.findLast(({ move }) => move.kind === 'pair');
    return this.reviewed !== undefined && this.reviewed.nodes.at(-1)?.id === last?.id;
  }

  /** The slip that is open, if it belongs to the review in view. */
  get open(): Slip | undefined {
    return this.query.answer?.slips.find((slip) => slip === this.slip);
  }

  /** The id of the position before a slip. */
  before(slip: Slip): number {
    return this.reviewed!.nodes[slip.move].parent;
  }

  /** What the player has placed in the open slip's position, if that move is in view. */
  get attempt(): Placement | undefined {
    const node = nodeOf(this.study.tree, this.study.node);
    return this.open && node?.parent === this.before(this.open) && node.move.kind === 'pair'
      ? node.move.placement
      : undefined;
  }

  /** The slip whose own move is in view. */
  get inView(): Slip | undefined {
    return this.query.answer?.slips.find(({ move }) => this.reviewed?.nodes[move].id === this.study.node);
  }

  get atSlip(): boolean {
    return this.open !== undefined && this.study.node === this.before(this.open);
  }
}

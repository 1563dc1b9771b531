import { sameField } from '../engine/field.ts';
import { playMove, startPosition, type Position, type Setup, type Turn } from '../engine/play.ts';
import { childrenOf, nodeOf, type MoveNode, type Tree } from './tree.ts';

/** Works out the positions of a tree that grows from one setup, each once. */
export class Replay {
  readonly start: Position;
  /** Keyed by a node's move, which outlives edits of its note and of the tree's order. */
  readonly #turns = new WeakMap<MoveNode['move'], Turn>();

  constructor(readonly setup: Setup) {
    this.start = startPosition(setup);
  }

  turnAt(tree: Tree, id: number): Turn | undefined {
    const unplayed: MoveNode[] = [];
    let node = nodeOf(tree, id);
    for (; node && !this.#turns.has(node.move); node = nodeOf(tree, node.parent)) unplayed.push(node);
    let turn = node && this.#turns.get(node.move);
    for (const { move } of unplayed.reverse()) {
      turn = playMove(this.setup, turn?.after ?? this.start, move);
      this.#turns.set(move, turn);
    }
    return turn;
  }

  positionAt(tree: Tree, id: number): Position {
    return this.turnAt(tree, id)?.after ?? this.start;
  }

  /** The move after `parent` that does what `turn` does. Two placements of one pair can land alike. */
  childLike(tree: Tree, parent: number, { move, landing, after }: Turn): MoveNode | undefined {
    return childrenOf(tree, parent).find(({ id }) => {
      const known = this.turnAt(tree, id)!;
      const landsAlike = known.move.kind === move.kind && sameField(known.landing.field, landing.field);
      return landsAlike && sameField(known.after.field, after.field);
    });
  }
}

import { legalPlacements } from '../../engine/movement.ts';
import { samePlacement } from '../../engine/pair.ts';
import { pairDue } from '../../engine/play.ts';
import { Replay } from '../replay.ts';
import { setupOf, type Chapter } from '../study.ts';
import { ROOT, descendants, pathTo, type MoveNode, type Tree } from '../tree.ts';
import type { Cursor } from '../view.ts';

/** What a change did to the moves that come after it. */
export interface Replanted {
  /** Those that can no longer be played, and are gone. */
  cut: number;
  /** Those that stay, but now place another pair. */
  recoloured: number;
}

function isLegal(replay: Replay, tree: Tree, { parent, move }: MoveNode): boolean {
  if (move.kind !== 'pair') return true;
  const { field } = replay.positionAt(tree, parent);
  return legalPlacements(field).some((placement) => samePlacement(placement, move.placement));
}

/**
 * `changed`, less the moves that its new start, queue or edit has made impossible. An imported move that was never legal
 * here stays.
 */
export function replanted(
  before: Chapter,
  changed: Chapter,
  cursor: Cursor
): { chapter: Chapter; cursor: Cursor } & Replanted {
  const { tree } = changed;
  const then = new Replay(setupOf(before));
  const now = new Replay(setupOf(changed));
  const kept = new Set([ROOT]);
  let recoloured = 0;
  for (const node of descendants(tree)) {
    if (!kept.has(node.parent)) continue;
    if (node.move.kind === 'pair') {
      const pair = pairDue(now.setup, now.positionAt(tree, node.parent));
      if (!pair || (!isLegal(now, tree, node) && isLegal(then, before.tree, node))) continue;
      if (pair !== then.turnAt(before.tree, node.id)!.pair) recoloured++;
    }
    kept.add(node.id);
  }
  const cut = tree.length + 1 - kept.size;
  if (!cut) return { chapter: changed, cursor, cut, recoloured };
  const node = pathTo(tree, cursor.node).findLast(({ id }) => kept.has(id))?.id ?? ROOT;
  const chapter = { ...changed, tree: tree.filter(({ id }) => kept.has(id)) };
  return { chapter, cursor: { ...cursor, node }, cut, recoloured };
}

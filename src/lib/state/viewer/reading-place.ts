import type { Chain } from '$lib/engine/chain.ts';
import { differences, withCells, type Field, type PlacedCell } from '$lib/engine/field.ts';
import { NO_CHAIN, type Position } from '$lib/engine/play.ts';
import { mainChain, reachableChains, withTrigger } from '$lib/reading/main-chain.ts';
import { marksOf } from '$lib/study/marks.ts';
import type { Replay } from '$lib/study/replay.ts';
import type { Chapter } from '$lib/study/study.ts';
import { childrenOf, nodeOf } from '$lib/study/tree.ts';
import type { View } from '$lib/study/view.ts';

/** One position as a reader meets it. */
export interface ReadingPlace {
  position: Position;
  /** The field before the chain, without its trigger. */
  start: Field;
  chain: Chain;
  /** What a move's own chain, and the ojama after it, have left. */
  end?: Field;
  /** The trigger of a chain that no move has fired. */
  ghosts: PlacedCell[];
  /** The cells of the pair that has just landed. */
  landed: number[];
}

/**
 * A chain that no move fires is played where a line ends, or where the author has marked its links. It is never played
 * where it could give an answer away.
 */
export function placeAt(
  chapter: Chapter,
  replay: Replay,
  node: number,
  picked: View['trigger'],
  hidden: boolean
): ReadingPlace {
  const { tree, goal } = chapter;
  const turn = replay.turnAt(tree, node);
  const position = replay.positionAt(tree, node);
  const before = turn?.pair && replay.positionAt(tree, nodeOf(tree, node)!.parent);
  const landed = before ? differences(before.field, turn.landing.field).map(({ index }) => index) : [];
  const stop: ReadingPlace = { position, start: position.field, chain: NO_CHAIN, ghosts: [], landed };
  if (turn?.chain.links.length)
    return { ...stop, start: turn.landing.field, chain: turn.chain, end: position.field };

  const isPuzzle = goal && chapter.sides[0].queue.length && !tree.length;
  const wanted = !childrenOf(tree, node).length || marksOf(chapter, node).some(({ step }) => step);
  if (hidden || isPuzzle || !wanted) return stop;

  // Painted puyos are shown where they float, as in the editor.
  const painted = turn ? turn.move.kind === 'edit' && turn.landing.field : chapter.sides[0].field;
  const start = painted || position.field;
  const rules = { ...chapter.rules, carried: position.carried, allClearHeld: position.allClearHeld };
  const { chain, trigger } =
    reachableChains(start, rules).find(
      ({ trigger }) => trigger.column === picked?.column && trigger.colour === picked.colour
    ) ?? mainChain(start, rules);
  if (!trigger) return { ...stop, start, chain };
  const { field, added } = withTrigger(start, trigger);
  const emptied = added.map(({ index }): PlacedCell => ({ index, cell: '.' }));
  return { ...stop, start: withCells(field, emptied), chain, ghosts: added };
}

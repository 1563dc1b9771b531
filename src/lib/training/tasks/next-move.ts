// The move to suggest to a reader who asks for help.
import { legalPlacements } from '../../engine/movement.ts';
import { pairMove } from '../../engine/move.ts';
import type { Placement } from '../../engine/pair.ts';
import { playMove, type Position } from '../../engine/play.ts';
import { setupOf, type Chapter } from '../../study/study.ts';
import { planOf } from './form-aim.ts';
import { hintOf, judgeTask, type TaskPlay } from './judge.ts';

/** The next move of a solution, which follows the first `kept` of the reader's own. */
export interface WayOn {
  kept: number;
  placement: Placement;
}

/** Joins one of the chapter's solutions, keeping as many of the reader's moves as it can. */
export function wayOn(chapter: Chapter, placements: readonly Placement[]): WayOn | undefined {
  for (let kept = placements.length; kept >= 0; kept--) {
    const play = judgeTask(chapter, placements.slice(0, kept));
    const placement = play.verdict === 'playing' && hintOf(chapter, play);
    if (placement) return { kept, placement };
  }
  return undefined;
}

/** How many of the nearest moves are followed up with the next pair. */
const FOLLOWED = 6;

/** The moves that keep the form, the nearest to finishing it first. */
function movesTowards(
  chapter: Chapter,
  from: Position
): { placement: Placement; after: Position; missing: number }[] {
  const setup = setupOf(chapter);
  return legalPlacements(from.field)
    .flatMap((placement) => {
      const { after } = playMove(setup, from, pairMove(placement));
      const plan = planOf(chapter, after.field);
      return plan ? [{ placement, after, missing: plan.missing }] : [];
    })
    .sort((a, b) => a.missing - b.missing);
}

/** In the build of a form, a move that brings it near with this pair and the next. Undefined if every move breaks it. */
export function nearestMove(chapter: Chapter, { position, pairsLeft }: TaskPlay): Placement | undefined {
  const moves = movesTowards(chapter, position).slice(0, FOLLOWED);
  if (pairsLeft < 2 || !moves[0]?.missing) return moves[0]?.placement;
  const missingNext = moves.map(({ after }) => movesTowards(chapter, after)[0]?.missing ?? Infinity);
  return moves[missingNext.indexOf(Math.min(...missingNext))].placement;
}

// The move to suggest to a reader who asks for help.
import { legalPlacements } from '../../engine/movement.ts';
import { pairMove } from '../../engine/move.ts';
import type { Placement } from '../../engine/pair.ts';
import { playMove } from '../../engine/play.ts';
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

/** In the build of a form, the move that leaves it fewest puyos short. Undefined if every move breaks it. */
export function nearestMove(chapter: Chapter, { position }: TaskPlay): Placement | undefined {
  const setup = setupOf(chapter);
  return legalPlacements(position.field)
    .flatMap((placement) => {
      const plan = planOf(chapter, playMove(setup, position, pairMove(placement)).after.field);
      return plan ? [{ placement, missing: plan.missing }] : [];
    })
    .sort((a, b) => a.missing - b.missing)[0]?.placement;
}

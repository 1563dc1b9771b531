// A moment of a match, taken out as a scenario.
import { forBoth, type Seat } from '../../engine/seat.ts';
import { graft } from '../../match/grafting.ts';
import { startingFrom } from '../../match/positions.ts';
import type { TimedMove, Timeline } from '../../match/timeline.ts';
import type { Chapter } from '../../study/study.ts';
import type { ScenarioTask } from '../../study/task.ts';
import { ROOT, type MoveNode } from '../../study/tree.ts';
import type { Scenario } from './scenario.ts';

const LONGEST_SCRIPT = 8;

/** It stops before the opponent pops anything, so every threat is one that the player can see. */
function scriptAfter({ moves }: Timeline, player: Seat, instant: number): TimedMove[] {
  const later = moves.filter(({ seat, landed }) => seat !== player && landed > instant);
  const loud = later.findIndex(({ turn }) => !turn.pair || turn.chain.links.length);
  return later.slice(0, loud < 0 ? undefined : loud).slice(0, LONGEST_SCRIPT);
}

/**
 * The player, who gets the first seat, takes over at `instant`. A start holds no running chain, so the scenario begins when
 * both sides last held a pair, and what happened since is its lead-in.
 */
export function cutScenario(
  chapter: Chapter,
  timeline: Timeline,
  player: Seat,
  instant: number,
  task: Pick<ScenarioTask, 'skill' | 'pairs' | 'objective'> & Partial<Pick<ScenarioTask, 'solution'>>
): Scenario {
  const start =
    timeline.changes.findLast(
      ({ frame, sides }) => frame <= instant && sides.every((side) => side.player.falling)
    ) ?? timeline.changes[0];
  const leadIn = timeline.moves.filter(({ landed }) => landed > start.frame && landed <= instant);
  const nodes = [...leadIn, ...scriptAfter(timeline, player, instant)].map(
    ({ node, seat, appeared, landed, turn }): MoveNode => {
      const hasOwnTime = turn.pair && (node.frame !== undefined || appeared < start.frame);
      return {
        id: 0,
        parent: ROOT,
        move: node.move,
        note: '',
        ...(seat !== player && { seat: 1 }),
        ...(hasOwnTime && { frame: landed - start.frame })
      };
    }
  );
  const bare = startingFrom(chapter, start, start.frame);
  return {
    ...bare,
    sides: forBoth((seat) => {
      const side = { ...bare.sides[seat ^ player]! };
      delete side.name;
      return side;
    }),
    tree: graft([], nodes).tree,
    task: { kind: 'scenario', seat: 0, from: instant - start.frame, ...task, solution: task.solution ?? [] }
  };
}

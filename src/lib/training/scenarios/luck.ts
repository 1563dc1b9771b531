// Whether a way of winning rests only on what the player can see.
import { ojamaIn, type Placement } from '../../engine/pair.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { everyDrop } from '../../search/race/drops.ts';
import { judge, judgeNext, type Play } from './judge.ts';
import { takenAfter } from './playing-out.ts';
import { untimed, type Scenario } from './scenario.ts';

function winsFrom(scenario: Scenario, play: Play, [placement, ...later]: readonly Placement[]): boolean {
  if (play.verdict !== 'playing' || !placement) return play.verdict === 'solved';
  const next = judgeNext(scenario, play, { placement });
  if (next === play) return false;
  const { move } = next.timeline.moves.findLast(({ seat }) => seat === scenario.task.seat)?.turn ?? {};
  if (move?.kind !== 'ojama') return winsFrom(scenario, next, later);
  return everyDrop(ojamaIn(move)).every(({ ojama }) =>
    winsFrom(scenario, judgeNext(scenario, play, { placement, ojama }), later)
  );
}

/** It wins with its last placement, needs only the pairs in view, and wins however the odd ojama fall on the player. */
export function isSure(scenario: Scenario, placements: readonly Placement[]): boolean {
  const { verdict, moves, timeline } = judge(scenario, untimed(placements));
  if (verdict !== 'solved' || moves.length !== placements.length || moves.length > VISIBLE_PAIRS)
    return false;
  const { seat, from } = scenario.task;
  return !takenAfter(timeline, seat, from) || winsFrom(scenario, judge(scenario, []), placements);
}

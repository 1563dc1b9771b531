// Building on regardless: joining colours and staying low, with no eye on the opponent.
import { rowOf } from '../../engine/field.ts';
import { NEIGHBOURS, findGroups } from '../../engine/groups.ts';
import { landPair } from '../../engine/landing.ts';
import { SPAWN, isChoked, legalPlacements } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { pairDue } from '../../engine/play.ts';
import type { Player } from '../../game/player.ts';
import { endOf } from '../../match/timeline.ts';
import { judge, judgeNext } from './judge.ts';
import type { Scenario } from './scenario.ts';

const WORTH = { touch: 3, row: -1, pop: -100, choke: -1000 };

/** For a player who holds a pair, the plainest first. Those that pop anything come late. */
export function plainPlacements({ setup, position }: Player): Placement[] {
  const worthOf = (placement: Placement): number => {
    const { field, halves } = landPair(position.field, pairDue(setup, position)!, placement);
    const touches = halves.flatMap(({ index, cell }) =>
      (NEIGHBOURS[index] ?? []).filter((other) => position.field[other] === cell)
    );
    return (
      WORTH.touch * touches.length +
      WORTH.row * halves.reduce((rows, { index }) => rows + rowOf(index), 0) +
      WORTH.pop * Number(findGroups(field, setup.rules.popSize).length > 0) +
      WORTH.choke * Number(isChoked(field) || halves.length < 2)
    );
  };
  return legalPlacements(position.field)
    .map((placement) => ({ placement, worth: worthOf(placement) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ placement }) => placement);
}

/** It goes on until there is a verdict. */
function playedBy(scenario: Scenario, choose: (player: Player) => Placement): Placement[] {
  let play = judge(scenario, []);
  while (play.verdict === 'playing') {
    const { player } = endOf(play.timeline).sides[scenario.task.seat];
    if (!player.falling) break;
    play = judgeNext(scenario, play, { placement: choose(player) });
  }
  return play.moves.map(({ placement }) => placement);
}

export const plainBuilding = (scenario: Scenario): Placement[] =>
  playedBy(scenario, (player) => plainPlacements(player)[0]);

/** Each pair falls where it appears. */
export const onlyDropping = (scenario: Scenario): Placement[] =>
  playedBy(scenario, () => ({ column: SPAWN.column, direction: SPAWN.direction }));

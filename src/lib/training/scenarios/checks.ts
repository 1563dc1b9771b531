// An objective's figures: what it asks, against what a play has reached.
import { isColour } from '../../engine/field.ts';
import { POP_SIZE } from '../../engine/groups.ts';
import { waitingIn } from '../../game/tray.ts';
import { endOf, type TimedMove, type Timeline } from '../../match/timeline.ts';
import { MOST_IN_TRIGGER } from '../../reading/main-chain.ts';
import { openingOf, sufferedAfter, takenAfter } from './playing-out.ts';
import type { Replied } from './replies.ts';
import type { Scenario } from './scenario.ts';
import { doubleOf, linksUnder, mainLinks, turnsOf } from './shapes.ts';

export type Figure =
  /** The player's main chain, once whatever still waits has fallen in the worst way. */
  | 'links'
  /** At how many walls it turns, and whether a 2-double stands beside it. */
  | 'turns'
  | 'double'
  /** At most: the ojama that is not offset, and what falls before the shot. */
  | 'left'
  | 'fallen'
  /** The shot's links and ojama; and its links where there may be no more than were asked. */
  | 'fired'
  | 'made'
  | 'length'
  /** What the opponent's best reply leaves of the shot: against a set amount, or the one that fills their third column. */
  | 'through'
  | 'lethal';

export interface Check {
  figure: Figure;
  asked: number;
  reached: number;
  met: boolean;
}

const atLeast = (figure: Figure, asked: number, reached: number): Check[] =>
  asked ? [{ figure, asked, reached, met: reached >= asked }] : [];
const atMost = (figure: Figure, asked: number, reached: number): Check[] => [
  { figure, asked, reached, met: reached <= asked }
];

export function checksOf(
  scenario: Scenario,
  timeline: Timeline,
  shot: TimedMove | undefined,
  { through, lethal }: Omit<Replied, 'timeline'>
): Check[] {
  const { seat, from, objective } = scenario.task;
  const { player, tray } = endOf(timeline).sides[seat];
  const { field } = player.position;
  const [fired, made] = [shot?.turn.chain.links.length ?? 0, shot?.turn.chain.ojama ?? 0];
  switch (objective.kind) {
    case 'hold': {
      const spared = objective.shape === 'double' ? doubleOf(field) : undefined;
      return [
        ...(objective.shape === 'double' ? atLeast('double', 1, Number(spared !== undefined)) : []),
        ...(objective.shape === 'secondTurn' ? atLeast('turns', 2, turnsOf(field)) : []),
        ...atLeast('links', objective.links, Math.min(linksUnder(field, waitingIn(tray)), spared ?? Infinity))
      ];
    }
    case 'answer': {
      // Until the attack is offset, the figure tells of the chain that there is to keep.
      const left = atMost('left', objective.left, sufferedAfter(timeline, seat, from));
      const links = linksUnder(field, left[0].met ? waitingIn(tray) : 0);
      return [...left, ...atLeast('links', objective.links, links)];
    }
    case 'fire':
      return [
        ...atLeast('fired', Math.max(objective.links, objective.ojama ? 0 : 1), fired),
        ...atLeast('made', objective.ojama, made),
        ...(openingOf(scenario).incoming
          ? atMost('fallen', 0, takenAfter(timeline, seat, from, shot?.landed))
          : [])
      ];
    case 'attack':
      return [
        ...atLeast('through', Math.max(1, objective.ojama), Math.min(made, through)),
        ...atLeast('links', objective.links, mainLinks(shot?.turn.after.field ?? field))
      ];
    case 'finish':
      return [...atLeast('lethal', lethal, through), ...atMost('length', objective.longest, fired)];
  }
}

/** Whether a check is past mending by the pairs that are left. */
export function isLost(scenario: Scenario, timeline: Timeline, check: Check, pairsLeft: number): boolean {
  const { seat, from } = scenario.task;
  if (check.figure === 'left' || check.figure === 'fallen')
    return takenAfter(timeline, seat, from) > check.asked;
  const puyos = endOf(timeline).sides[seat].player.position.field.filter(isColour).length;
  return check.figure === 'links' && puyos + 2 * pairsLeft + MOST_IN_TRIGGER < POP_SIZE * check.asked;
}

import { otherSeat } from '$lib/engine/seat.ts';
import { waitingIn } from '$lib/game/tray.ts';
import { endOf, matchAt } from '$lib/match/timeline.ts';
import { sentences } from '$lib/platform/language/i18n.ts';
import type { Objective } from '$lib/study/task.ts';
import { judge, type Figure, type Play } from '$lib/training/scenarios/judge.ts';
import { pairsAfter, runningAgainst } from '$lib/training/scenarios/playing-out.ts';
import type { Scenario } from '$lib/training/scenarios/scenario.ts';
import { mainLinks } from '$lib/training/scenarios/shapes.ts';
import { t } from './text.ts';

/** What only a shot can reach. */
export const SHOT_FIGURES: readonly Figure[] = ['fired', 'made', 'through', 'lethal', 'length'];

function objectiveText(objective: Objective, incoming: number): string {
  const { aims } = t;
  switch (objective.kind) {
    case 'hold':
      return aims[objective.shape ?? (incoming ? 'absorb' : 'hold')](objective.links);
    case 'answer':
      return aims.answer(objective.left, objective.links);
    case 'attack':
      return aims.attack(objective.ojama, objective.links);
    case 'fire':
      return aims.fire(objective.links, objective.ojama, incoming > 0);
    case 'finish':
      return aims.finish(objective.longest);
  }
}

/** What is happening, and what the player must do about it. */
export function aimText(scenario: Scenario, { incoming, timeline }: Play = judge(scenario, [])): string {
  const { skill, seat, from, pairs, objective } = scenario.task;
  const { sides } = matchAt(timeline, from);
  const holdsAllClear = sides.map(({ player }) => player.position.allClearHeld && !player.scenes.length);
  const spendsAllClear = Boolean(runningAgainst(scenario, timeline)?.turn.chain.links[0].allClearBonus);
  return sentences(
    holdsAllClear[seat] && t.news.ownAllClear,
    holdsAllClear[otherSeat(seat)] && t.news.theirAllClear,
    spendsAllClear && t.news.spentAllClear,
    incoming > 0 && t.news[skill === 'second-chain' ? 'reply' : 'coming'](incoming),
    t.within(pairs, objectiveText(objective, incoming)),
    objective.kind !== 'hold' && objective.kind !== 'answer' && t.firstCounts
  );
}

/** What fell short. */
export function missText({ task }: Scenario, { checks, choked, shot, reply, timeline }: Play): string {
  if (choked) return t.choked;
  const unmet = checks.filter(({ met }) => !met);
  const isLate = unmet.some(({ figure }) => figure === 'fallen');
  const { player, tray } = endOf(timeline).sides[task.seat];
  const held = mainLinks(player.position.field);
  const hasPopped = pairsAfter(timeline, task.seat, task.from).some(({ turn }) => turn.chain.links.length);
  // The chain on the field may be longer than the one that counts, which is what a drop or a 2-double leaves.
  const isForDouble = task.objective.kind === 'hold' && task.objective.shape === 'double';
  const shortened = waitingIn(tray) ? 'buried' : isForDouble ? 'spent' : 'links';
  const told = unmet.filter(({ figure }) => shot || !SHOT_FIGURES.includes(figure));
  return sentences(
    told.length < unmet.length && !isLate && (hasPopped ? t.smallPop : t.noShot),
    ...told.map(({ figure, reached, asked }) =>
      t.misses[figure === 'links' && reached < held ? shortened : figure](reached, asked)
    ),
    reply &&
      told.some(({ figure }) => figure === 'through' || figure === 'lethal') &&
      t.replied(reply.links, reply.ojama)
  );
}

export const winText = ({ checks }: Play): string =>
  sentences(...checks.map(({ figure, reached, asked }) => t.wins[figure](reached, asked)));

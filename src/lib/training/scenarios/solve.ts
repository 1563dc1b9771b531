// The ways of winning a scenario with the pairs in view. Every line is screened, and a spread of those that pass is proved.
import type { Field } from '../../engine/field.ts';
import type { Placement } from '../../engine/pair.ts';
import { otherSeat } from '../../engine/seat.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { waitingIn } from '../../game/tray.ts';
import { matchAt } from '../../match/timeline.ts';
import { triggersOf } from '../../search/coach/triggers.ts';
import type { Kernel } from '../../search/kernel/load-kernel.ts';
import { LEAST_ATTACK, toChoke } from '../../search/race/drops.ts';
import { standingLinks } from '../../search/race/exchange.ts';
import { stepsTo, walkLines, type LineStep } from './lines.ts';
import { isSure } from './luck.ts';
import { openingOf } from './playing-out.ts';
import type { Scenario } from './scenario.ts';

export interface Solved {
  /** Proved ways, those with the fewest pairs first. */
  lines: Placement[][];
  /** An estimate of how often random play is a sure win. */
  share: number;
}

/** Four puyos, and then two groups of four of one colour. */
export const LEAST_DOUBLE_SCORE = 680;

/** Whether a line may win. It passes every one that does. */
function mayWin(kernel: Kernel, scenario: Scenario, step: LineStep, isLast: boolean): boolean {
  const { seat, objective } = scenario.task;
  const { links, ojama } = step.turn.chain;
  const holds = (field: Field, asked: number): boolean => !asked || standingLinks(kernel, field) >= asked;
  switch (objective.kind) {
    case 'hold': {
      const { position, taken } = step.next();
      if (!isLast && step.waiting > taken - step.taken) return false;
      const triggers = triggersOf(kernel, position.field);
      const hasShape =
        objective.shape !== 'double' ||
        triggers.some((one) => one.links === 2 && one.score >= LEAST_DOUBLE_SCORE);
      return hasShape && (triggers[0]?.links ?? 0) >= objective.links;
    }
    case 'answer':
      return (
        step.taken + step.waiting <= objective.left && holds(step.next().position.field, objective.links)
      );
    case 'fire':
      return !step.taken && links.length >= Math.max(1, objective.links) && ojama >= objective.ojama;
    case 'attack':
      return (
        ojama >= Math.max(LEAST_ATTACK, objective.ojama) && holds(step.turn.after.field, objective.links)
      );
    case 'finish': {
      if (ojama < LEAST_ATTACK || links.length > objective.longest) return false;
      const { player, tray } = matchAt(openingOf(scenario).timeline, step.landed).sides[otherSeat(seat)];
      return ojama + waitingIn(tray) >= toChoke(player.position.field);
    }
  }
}

/** The lines that pass the screen, by their number of pairs. */
function screened(kernel: Kernel, scenario: Scenario): Solved[] {
  const { seat, from, objective } = scenario.task;
  const { timeline, incoming } = openingOf(scenario);
  const pairs = Math.min(scenario.task.pairs, VISIBLE_PAIRS);
  const found: Solved[] = Array.from({ length: pairs }, () => ({ lines: [], share: 0 }));
  const endsWithShot = objective.kind !== 'hold' && objective.kind !== 'answer';
  walkLines(timeline, seat, {
    pairs,
    earliest: from + 1,
    begins: from,
    mustPop: endsWithShot || (objective.kind === 'answer' && incoming > objective.left),
    visit(step) {
      const steps = stepsTo(step);
      const passes = mayWin(kernel, scenario, step, steps.length === scenario.task.pairs);
      if (passes) {
        found[steps.length - 1].lines.push(steps.map(({ placement }) => placement));
        found[steps.length - 1].share += step.chance;
      }
      if (endsWithShot) return step.turn.chain.ojama >= LEAST_ATTACK ? 'enough' : 'deeper';
      // The screen knows shapes only roughly, so a longer line may win where this one does not.
      return passes && !('shape' in objective && objective.shape) ? 'enough' : 'deeper';
    }
  });
  return found;
}

/** Up to `most` of them, evenly apart. */
export function spread<T>(all: T[], most: number): T[] {
  const count = Math.min(all.length, most);
  return Array.from({ length: count }, (_, nth) => all[Math.floor(((nth + 0.5) * all.length) / count)]);
}

/** `proofs` is the most lines of each length that are tried, so a rare win can be missed. */
export function solve(kernel: Kernel, scenario: Scenario, proofs: number = 12): Solved {
  const solved: Solved = { lines: [], share: 0 };
  for (const { lines, share } of screened(kernel, scenario)) {
    const tried = spread(lines, proofs);
    const sure = tried.filter((line) => isSure(scenario, line));
    solved.lines.push(...sure);
    solved.share += sure.length && (share * sure.length) / tried.length;
  }
  return solved;
}

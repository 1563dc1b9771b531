import { isPair } from '../../engine/pair.ts';
import { isTsu } from '../../engine/rules.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import type { Match } from '../../game/match.ts';
import { KERNEL_CELLS } from '../kernel/limits.ts';

export type Unsearchable = 'over' | 'rules' | 'allClear' | 'cells' | 'queue';

/** Why neither the race nor the rival can tell anything of an instant, if that is so. */
export function whyUnsearchable({ sides, winner }: Match): Unsearchable | undefined {
  const players = sides.map(({ player }) => player);
  const { rules } = players[0].setup;
  if (winner !== undefined) return 'over';
  if (!isTsu(rules)) return 'rules';
  if (rules.allClearPaid === 'atOnce') return 'allClear';
  if (players.some(({ position }) => position.field.some((cell) => !KERNEL_CELLS.includes(cell))))
    return 'cells';
  const isPlain = players.every(({ setup, position: { next } }) =>
    setup.queue.slice(next, next + VISIBLE_PAIRS + 1).every(isPair)
  );
  return isPlain ? undefined : 'queue';
}

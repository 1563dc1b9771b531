// A person's mistakes, which the lower levels make.
import { COLUMNS, type Field } from '../../engine/field.ts';
import type { Placement } from '../../engine/pair.ts';
import type { Situation } from '../../game/situation.ts';
import { EMPTY_TRAY, waitingIn } from '../../game/tray.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { candidatesOf } from '../race/attacks.ts';
import { toChoke, trayDue } from '../race/drops.ts';
import type { Level } from './levels.ts';

/** An urge looks no further than the pair in hand and the next. */
const URGE_PAIRS = 2;
const PANIC = { ojama: 3, links: 2 };
/** With less room than this under the spawn point, every level takes care. */
const CAREFUL_WITHIN = 5 * COLUMNS;

/** What a level takes the situation to be. Where it does not look, it supposes a field like its own. */
export function asSeenBy({ watches, noticesAfter }: Level, situation: Situation): Situation {
  const { own, opponent } = situation;
  const { running } = opponent;
  const isUnnoticed = !!running?.pops?.length && running.links - running.pops.length < noticesAfter;
  if (watches === 'opponent' && !isUnnoticed) return situation;
  const unaware = { ...own.tray, coming: 0 };
  const tray = { nothing: EMPTY_TRAY, tray: own.tray, opponent: unaware }[watches];
  return { ...situation, own: { ...own, tray }, opponent: { ...own, tray: EMPTY_TRAY } };
}

/** The first moves to the chains that it cannot resist: the soonest, then the largest. In a panic it spends any on a few ojama. */
export function urgesOf(kernel: Kernel, { watches, firesAt }: Level, seen: Situation): Placement[] {
  const due = waitingIn(trayDue(seen));
  if (watches === 'opponent' && due) return [];
  const least = due >= PANIC.ojama ? PANIC.links : firesAt;
  const own = { ...seen.own, pairs: seen.own.pairs.slice(0, URGE_PAIRS) };
  return candidatesOf(kernel, { ...seen, own })
    .filter(({ links, fallen }) => links >= least && !fallen)
    .sort((a, b) => a.placements.length - b.placements.length || b.points - a.points)
    .map(({ placements }) => placements[0]);
}

/** The best of the other `wishes` that is the first one, a column off. */
export function misdropOf(field: Field, [wish, ...others]: Placement[]): Placement | undefined {
  if (toChoke(field) < CAREFUL_WITHIN) return undefined;
  return others.find(
    ({ column, direction }) => direction === wish.direction && Math.abs(column - wish.column) === 1
  );
}

// A person's mistakes, which the lower levels make.
import { COLUMNS, type Field } from '../../engine/field.ts';
import type { Situation } from '../../game/situation.ts';
import { EMPTY_TRAY } from '../../game/tray.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { candidatesOf, type Candidate } from '../race/attacks.ts';
import { toChoke } from '../race/drops.ts';
import type { Advice } from './advise.ts';
import type { Level } from './levels.ts';

const PAIRS_AT_HAND = 2;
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

/** The chains that a player sees without thinking: the soonest first, then the largest. */
export function chainsAtHand(kernel: Kernel, seen: Situation): Candidate[] {
  const own = { ...seen.own, pairs: seen.own.pairs.slice(0, PAIRS_AT_HAND) };
  return candidatesOf(kernel, { ...seen, own })
    .filter(({ fallen }) => !fallen)
    .sort((a, b) => a.placements.length - b.placements.length || b.points - a.points);
}

/** The links that a level cannot resist firing, with this much ojama due. One that watches the opponent keeps its head. */
export function irresistible({ watches, firesAt }: Level, due: number): number {
  if (watches === 'opponent') return due ? Infinity : firesAt;
  return due >= PANIC.ojama ? PANIC.links : firesAt;
}

/** The first of `others` that is the move it meant, a column off. */
export function misdropOf(field: Field, meant: Advice, others: Advice[]): Advice | undefined {
  if (toChoke(field) < CAREFUL_WITHIN) return undefined;
  return others.find(
    ({ placement: { column, direction } }) =>
      direction === meant.placement.direction && Math.abs(column - meant.placement.column) === 1
  );
}

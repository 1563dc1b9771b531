import { COLUMNS, columnOf, heightOf, heightsOf } from '../../engine/field.ts';
import { SPAWN } from '../../engine/movement.ts';
import { cellsOfPair, type Effect } from './effect.ts';

/** From this height, two more upright pairs choke. */
const CROWDED_FROM = SPAWN.row - 4;
/** A long chain fills every column, so only a third column this far above the others' mean is a pile. */
const STANDS_OUT = 3;

export type Crowding = { cells: number[] } & ({ kind: 'chokes' } | { kind: 'crowds'; height: number });

/** Whether a move fills the third column, or piles it up towards that. */
export function crowdingOf(effect: Effect): Crowding | undefined {
  if (effect.chokes) return { kind: 'chokes', cells: cellsOfPair(effect) };
  const cells = cellsOfPair(effect).filter((cell) => columnOf(cell) === SPAWN.column);
  const height = heightOf(effect.left, SPAWN.column);
  const others = (heightsOf(effect.left).reduce((sum, each) => sum + each) - height) / (COLUMNS - 1);
  const isPile = cells.length && !effect.fired.links.length && height >= others + STANDS_OUT;
  return isPile && height >= CROWDED_FROM ? { kind: 'crowds', height, cells } : undefined;
}

// The ojama that a side is due, and every way in which it can fall.
import { COLUMNS, COLUMN_NUMBERS, VISIBLE_ROWS, heightOf, type Field } from '../../engine/field.ts';
import { SPAWN } from '../../engine/movement.ts';
import type { OjamaDrop } from '../../engine/pair.ts';
import type { SideInView, Situation } from '../../game/situation.ts';
import { waitingIn, type Tray } from '../../game/tray.ts';

/** Up to a row of ojama is cheaper to take than to spend a chain on. */
export const BEARABLE = COLUMNS;

/** The ojama that would fill the cell where pairs appear. */
export const toChoke = (field: Field): number => COLUMNS * (VISIBLE_ROWS - heightOf(field, SPAWN.column));

/** Whether a tray chokes a field on which nothing pops, even if every odd ojama misses. Its two parts may fall apart. */
export const chokes = (field: Field, { final, coming }: Tray): boolean =>
  final - (final % COLUMNS) + coming >= toChoke(field);

const uncancelled = ({ tray, running }: SideInView): number => waitingIn(tray) - (running?.ojama ?? 0);

/** The tray of `own`, with all that the running chains have yet to make counted in. */
export function trayDue({ own, opponent }: Situation): Tray {
  const final = Math.max(0, own.tray.final - (own.running?.ojama ?? 0));
  const all = Math.max(0, uncancelled(own) + Math.max(0, -uncancelled(opponent)));
  return { final, coming: all - final };
}

/** For 0 to 5 odd ojama, each choice of columns. */
const ODD_OJAMA: number[][][] = COLUMN_NUMBERS.map((_, odd) =>
  Array.from({ length: 2 ** COLUMNS }, (_, bits) =>
    COLUMN_NUMBERS.map((column) => (bits >> (column - 1)) & 1)
  ).filter((columns) => columns.filter(Boolean).length === odd)
);

export const everyDrop = (count: number): OjamaDrop[] =>
  ODD_OJAMA[count % COLUMNS].map((odd) => ({ ojama: odd.map((one) => one + Math.floor(count / COLUMNS)) }));

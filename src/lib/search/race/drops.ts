// The ojama that a side is due, and every way in which it can fall.
import { COLUMNS, COLUMN_NUMBERS, VISIBLE_ROWS, heightOf, type Field } from '../../engine/field.ts';
import { SPAWN } from '../../engine/movement.ts';
import type { OjamaDrop } from '../../engine/pair.ts';
import { forBoth, otherSeat, type Both } from '../../engine/seat.ts';
import type { Pop, SideInView, Situation } from '../../game/situation.ts';
import { waitingIn, type Tray } from '../../game/tray.ts';

/** Up to a row of ojama is cheaper to take than to spend a chain on. */
export const BEARABLE = COLUMNS;
/** A pop that makes fewer ojama than this is no attack. */
export const LEAST_ATTACK = 3;

export const ojamaOn = (field: Field): number => field.filter((cell) => cell === 'O' || cell === 'H').length;

/** The ojama that would fill the cell where pairs appear. */
export const toChoke = (field: Field): number => COLUMNS * (VISIBLE_ROWS - heightOf(field, SPAWN.column));

/** Whether a tray chokes a field on which nothing pops, even if every odd ojama misses. Its two parts may fall apart. */
export const chokes = (field: Field, { final, coming }: Tray): boolean =>
  final - (final % COLUMNS) + coming >= toChoke(field);

const popsOf = ({ running }: SideInView): Pop[] =>
  running ? (running.pops ?? [{ frames: running.frames, ojama: running.ojama }]) : [];

/**
 * Both trays once the running chains are over, that of `own` first; or once `own` has also taken `fallen` and made `pops`.
 * Links that pop on the same frame do not offset each other, so both trays may be left with ojama.
 */
export function traysAfter(
  { own, opponent }: Situation,
  pops: Pop[] = popsOf(own),
  fallen: number = 0
): Both<Tray> {
  const [sides, chains] = [
    [own, opponent],
    [pops, popsOf(opponent)]
  ];
  let waiting: Both<number> = [waitingIn(own.tray) - fallen, waitingIn(opponent.tray)];
  const instants = new Set(chains.flatMap((chain) => chain.map(({ frames }) => frames)));
  for (const instant of [...instants].sort((a, b) => a - b)) {
    const made = forBoth((seat) => chains[seat].find(({ frames }) => frames === instant)?.ojama ?? 0);
    const sent = forBoth((seat) => made[seat] && Math.max(0, made[seat] - waiting[seat]));
    waiting = forBoth((seat) => waiting[seat] - made[seat] + sent[seat] + sent[otherSeat(seat)]);
  }
  return forBoth((seat) => {
    const gone = chains[seat].reduce((sum, { ojama }) => sum + ojama, seat ? 0 : fallen);
    const final = Math.max(0, sides[seat].tray.final - gone);
    return { final, coming: waiting[seat] - final };
  });
}

/** The tray of `own`, with all that the running chains have yet to make counted in. */
export const trayDue = (situation: Situation): Tray => traysAfter(situation)[0];

/** For 0 to 5 odd ojama, each choice of columns. */
const ODD_OJAMA: number[][][] = COLUMN_NUMBERS.map((_, odd) =>
  Array.from({ length: 2 ** COLUMNS }, (_, bits) =>
    COLUMN_NUMBERS.map((column) => (bits >> (column - 1)) & 1)
  ).filter((columns) => columns.filter(Boolean).length === odd)
);

export const everyDrop = (count: number): OjamaDrop[] =>
  ODD_OJAMA[count % COLUMNS].map((odd) => ({ ojama: odd.map((one) => one + Math.floor(count / COLUMNS)) }));

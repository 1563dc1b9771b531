// Puts a situation into the kernel's memory.
import { COLUMN_NUMBERS } from '../../engine/field.ts';
import type { Pair } from '../../engine/pair.ts';
import type { Random } from '../../engine/random.ts';
import { SEATS, otherSeat, type Both, type Seat } from '../../engine/seat.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { rateAfter, type SideInView, type Situation } from '../../game/situation.ts';
import { FIELD_WORDS, floatsAt, lanesAt, loadField, loadPairs, wordsAt } from '../kernel/codec.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { headStart } from '../race/attacks.ts';
import { traysAfter } from '../race/drops.ts';

const PAIRS_OFFSET = 96;

const addressOf = (kernel: Kernel, seat: Seat): number => kernel.SIDES.value + seat * kernel.SIDE_BYTES.value;
const busyFor = ({ running, settling }: SideInView): number => (running ?? settling)?.frames ?? 0;

/** `lags` are the frames that each side takes for a move beyond the best speed, `own` first. */
export function loadSides(
  kernel: Kernel,
  situation: Situation,
  network: ArrayLike<number>,
  lags: Both<number>
): void {
  const sides = [situation.own, situation.opponent];
  const trays = traysAfter(situation);
  floatsAt(kernel, kernel.NETWORK.value).set(network);
  lanesAt(kernel, kernel.ODD_TURNS.value).set([0, 1, 4, 5, 2, 3], 1);
  for (const seat of SEATS) {
    const [side, other] = [sides[seat], sides[otherSeat(seat)]];
    loadField(kernel, side.field, addressOf(kernel, seat));
    wordsAt(kernel, addressOf(kernel, seat)).set(
      [
        busyFor(side),
        headStart(side),
        trays[seat].final,
        trays[seat].coming,
        other.running?.frames ?? 0,
        Number(!!side.running || side.settling?.what === 'pair'),
        lags[seat],
        Math.min(VISIBLE_PAIRS, side.pairs.length),
        rateAfter(situation, busyFor(side))
      ],
      FIELD_WORDS
    );
  }
}

/** One guess at each side's pairs, and at where the odd ojama fall. */
export function loadGuess(kernel: Kernel, queues: Both<Pair[]>, random: Random): void {
  for (const seat of SEATS) loadPairs(kernel, queues[seat], addressOf(kernel, seat) + PAIRS_OFFSET);
  const turns = random.shuffled(COLUMN_NUMBERS).map((column) => column - 1);
  lanesAt(kernel, kernel.ODD_TURNS.value).set(turns, 1);
}

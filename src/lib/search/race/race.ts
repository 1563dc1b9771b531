// What each side of a match can fire at one instant, and what would come of it.
import { forBoth, otherSeat, type Both } from '../../engine/seat.ts';
import { turnedRound, type Situation } from '../../game/situation.ts';
import type { Tray } from '../../game/tray.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../kernel/slices.ts';
import { attacksOf } from './attacks.ts';
import { chokes, trayDue } from './drops.ts';
import { exchangeOf, standingLinks, type Exchange } from './exchange.ts';

export interface Racer {
  /** The longest chain that its field holds, whether or not the pairs in view fire it. */
  standing: number;
  /** Its tray, with the running chains counted in. */
  due: Tray;
  /** That tray chokes it unless it pops something. */
  endangered: boolean;
  exchanges: Exchange[];
}

/** The racers are `own`, then `opponent`. Rejects with a SearchError for cells that the kernel lacks. */
export async function race(situation: Situation, options: SearchOptions = {}): Promise<Both<Racer>> {
  const kernel = await sharedKernel();
  const views = [situation, turnedRound(situation)];
  const attacks = forBoth((seat) => attacksOf(kernel, views[seat]));
  await pause(options, 0.5);
  return forBoth((seat) => {
    const view = views[seat];
    const due = trayDue(view);
    return {
      standing: standingLinks(kernel, view.own.field),
      due,
      endangered: chokes(view.own.field, due),
      exchanges: attacks[seat].map((attack) => exchangeOf(kernel, view, attack, attacks[otherSeat(seat)]))
    };
  });
}

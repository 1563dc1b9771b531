// "Should I fire here?", answered from the race.
import { MAX_OJAMA_AT_ONCE } from '../../engine/landing.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { waitingIn } from '../../game/tray.ts';
import { BEARABLE } from './drops.ts';
import type { Exchange } from './exchange.ts';
import type { Racer } from './race.ts';

/** `exchange` is the one that the verdict rests on. For `extend` it is the opponent's. */
export type RaceVerdict =
  | { kind: 'build' | 'defenceless'; exchange?: undefined }
  | {
      kind: 'running' | 'finish' | 'ahead' | 'harass' | 'wait' | 'extend' | 'answer' | 'soften' | 'absorb';
      exchange: Exchange;
    };

function underAttack({ due, endangered, exchanges }: Racer, opponent: Racer): RaceVerdict {
  const running = opponent.exchanges.find(({ attack }) => attack.kind === 'running');
  if (running && !due.final && running.estimate.reply.pairs > VISIBLE_PAIRS)
    return { kind: 'extend', exchange: running };
  const offsetting = exchanges.filter(({ attack }) => attack.ojama && attack.fallen < waitingIn(due));
  const least = Math.min(...offsetting.map(({ attack }) => attack.fallen));
  const timely = offsetting.filter(({ attack }) => attack.fallen === least);
  // The shortest comes last, and spares the main chain.
  const exchange = timely.findLast(({ attack }) => !attack.left) ?? timely.at(0);
  if (!exchange) return { kind: 'defenceless' };
  const isSmall = !endangered && waitingIn(due) <= 2 * BEARABLE;
  if (isSmall && -exchange.estimate.balance > waitingIn(due) + BEARABLE) return { kind: 'absorb', exchange };
  return { kind: exchange.attack.left ? 'soften' : 'answer', exchange };
}

export function verdictFor(own: Racer, opponent: Racer): RaceVerdict {
  const [main] = own.exchanges;
  if (main?.attack.kind === 'running') return { kind: 'running', exchange: main };
  const finish = own.exchanges.findLast(({ estimate }) => estimate.lethal);
  const pressed = own.endangered || waitingIn(own.due) > BEARABLE;
  if (finish) return { kind: 'finish', exchange: finish };
  if (pressed) return underAttack(own, opponent);
  if (main && main.estimate.balance >= MAX_OJAMA_AT_ONCE) return { kind: 'ahead', exchange: main };
  const harass = own.exchanges.find(
    ({ attack, buries, estimate }) =>
      attack.kind === 'short' && buries === 'always' && !estimate.comeback && estimate.balance >= BEARABLE
  );
  if (harass) return { kind: 'harass', exchange: harass };
  return main?.attack.ojama ? { kind: 'wait', exchange: main } : { kind: 'build' };
}

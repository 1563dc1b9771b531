// "Should I fire here?", answered from the race.
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { waitingIn } from '../../game/tray.ts';
import { BEARABLE } from './drops.ts';
import type { Exchange } from './exchange.ts';
import type { Racer } from './race.ts';

/** `exchange` is the one that the verdict rests on. For `extend` it is the opponent's. */
export type RaceVerdict =
  | { kind: 'build' | 'defenceless'; exchange?: undefined }
  | {
      kind: 'running' | 'finish' | 'harass' | 'wait' | 'extend' | 'answer' | 'soften' | 'absorb';
      exchange: Exchange;
    };

function underAttack({ due, endangered, exchanges }: Racer, opponent: Racer): RaceVerdict {
  const [main] = exchanges;
  const running = opponent.exchanges.find(({ attack }) => attack.kind === 'running');
  if (running && !due.final && running.estimate.reply.pairs > VISIBLE_PAIRS)
    return { kind: 'extend', exchange: running };
  if (!main) return { kind: 'defenceless' };
  // The short attack comes last, and spares the main chain.
  const enough = exchanges.findLast(({ left, attack }) => !left && attack.fallen < waitingIn(due));
  const exchange = enough ?? main;
  const isSmall = !endangered && waitingIn(due) <= 2 * BEARABLE;
  if (isSmall && -exchange.estimate.balance > waitingIn(due) + BEARABLE) return { kind: 'absorb', exchange };
  if (enough) return { kind: 'answer', exchange };
  const softens = exchanges.find(({ attack }) => attack.ojama && attack.fallen < waitingIn(due));
  return softens ? { kind: 'soften', exchange: softens } : { kind: 'defenceless' };
}

export function verdictFor(own: Racer, opponent: Racer): RaceVerdict {
  const [main] = own.exchanges;
  if (main?.attack.kind === 'running') return { kind: 'running', exchange: main };
  const finish = own.exchanges.findLast(({ estimate }) => estimate.lethal);
  const pressed = own.endangered || waitingIn(own.due) > BEARABLE;
  if (finish) return { kind: 'finish', exchange: finish };
  if (pressed) return underAttack(own, opponent);
  const harass = own.exchanges.find(
    ({ attack, buries, estimate }) =>
      attack.kind === 'short' && buries === 'always' && !estimate.comeback && estimate.balance >= BEARABLE
  );
  if (harass) return { kind: 'harass', exchange: harass };
  return main?.attack.ojama ? { kind: 'wait', exchange: main } : { kind: 'build' };
}

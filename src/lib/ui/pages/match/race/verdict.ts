// "Should I fire here?" The call is the rival's, and the race says what firing comes to.
import { MAX_OJAMA_AT_ONCE } from '$lib/engine/landing.ts';
import { waitingIn } from '$lib/game/tray.ts';
import { sentences } from '$lib/platform/language/i18n.ts';
import type { Attack } from '$lib/search/race/attacks.ts';
import { LEAST_ATTACK } from '$lib/search/race/drops.ts';
import type { Exchange, Threat } from '$lib/search/race/exchange.ts';
import type { Racer } from '$lib/search/race/race.ts';
import type { HintChoice } from '$lib/state/match/match-hint.svelte.ts';
import { t as hintText } from '../hint/text.ts';
import { callOf, outlookOf } from '../hint/wording.ts';
import { t } from './text.ts';
import { outcome } from './wording.ts';

function effectOf({ links, ojama, left, sent }: Attack): string {
  if (sent || !ojama) return t.sends(links, sent);
  return left ? t.softens(links, ojama, left) : t.clears(links);
}

const sequelOf = (exchange: Exchange, opponent: Racer): string =>
  exchange.estimate.lethal ? t.probablyLethal : outcome(exchange, true, opponent);

/** The race has an estimate only for the chains that it lists. */
function strikeWords({ attack, lethal, buries }: Threat, own: Racer, opponent: Racer): string {
  const listed = own.exchanges.find(
    (one) => one.attack.links === attack.links && one.attack.sent === attack.sent
  );
  const isWinning = listed && (listed.estimate.lethal || listed.estimate.balance >= MAX_OJAMA_AT_ONCE);
  return sentences(
    effectOf(attack),
    isWinning ? sequelOf(listed, opponent) : lethal ? t.lethal(false) : buries === 'always' && t.covers
  );
}

/** What the side has in view, and leaves unfired. */
function holdingWords({ due, exchanges: [main] }: Racer): string {
  const least = waitingIn(due) ? 1 : LEAST_ATTACK;
  if (!main || main.attack.ojama < least) return waitingIn(due) ? t.noAnswer(waitingIn(due)) : t.noAttack;
  const { attack, estimate } = main;
  return sentences(
    waitingIn(due) && hintText.due(waitingIn(due)),
    t.inView(attack.links, attack.ojama),
    !waitingIn(due) && -estimate.balance >= MAX_OJAMA_AT_ONCE && t.backfires(-estimate.balance)
  );
}

function adviceWords({ intent, strikes, threat }: HintChoice['reason'], own: Racer, opponent: Racer): string {
  const [theirs] = opponent.exchanges;
  if (intent === 'extend' && theirs?.attack.kind === 'running')
    return t.against(theirs.estimate.reply.pairs, theirs.estimate.reply.ojama, theirs.attack.sent);
  return strikes ? strikeWords(threat!, own, opponent) : holdingWords(own);
}

/** There is no choice, and so no call, for a side that gets no further pair. */
export function verdictOf(
  choice: Pick<HintChoice, 'reason' | 'winChance'> | undefined,
  own: Racer,
  opponent: Racer
): { call: string; words: string } {
  const [main] = own.exchanges;
  if (main?.attack.kind === 'running') {
    const { attack } = main;
    const words = sentences(
      attack.left ? t.left(true, attack.left) : effectOf(attack),
      sequelOf(main, opponent)
    );
    return { call: hintText.call(t.fired), words };
  }
  if (!choice) return { call: '', words: holdingWords(own) };
  const { reason } = choice;
  const outlook = outlookOf(choice);
  const words = outlook
    ? sentences(outlook, reason.due && hintText.due(reason.due))
    : adviceWords(reason, own, opponent);
  return { call: callOf(reason), words };
}

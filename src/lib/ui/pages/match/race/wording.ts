// The race in sentences. `yours` says whether the attack is that of the side that is spoken to.
import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import { sentences } from '$lib/platform/language/i18n.ts';
import type { Attack } from '$lib/search/race/attacks.ts';
import type { Exchange } from '$lib/search/race/exchange.ts';
import type { Racer } from '$lib/search/race/race.ts';
import { t } from './text.ts';

export const inSeconds = (frames: number): string => (frames / FRAMES_PER_SECOND).toFixed(1);

/** A range, where the fall of the odd ojama makes a difference. */
export const timeOf = ({ over }: Attack): string => [...new Set(over.map(inSeconds))].join('–');

/** The largest chain in view is only called the main one if it is about as long as any that the field holds. */
export const nameOf = ({ kind, links }: Attack, { standing }: Racer): string =>
  kind === 'main' && links < Math.max(2, standing - 1) ? t.bestInView : t.kinds[kind];

/** An attack's size and time, and what the trays make of it. */
export function attackWords(attack: Attack, yours: boolean): string {
  const { left, sent } = attack;
  return sentences(
    t.chain(attack.links, attack.ojama, timeOf(attack)),
    attack.fallen && t.fallen(yours, attack.fallen),
    left && t.left(yours, left),
    sent ? sent !== attack.ojama && t.sent(sent) : attack.ojama && !left && t.cancelled
  );
}

export function exactWords({ attack, lethal, buries }: Exchange, yours: boolean, defender: Racer): string {
  return sentences(
    attack.kind === 'running' ? t.running(yours) : t.fire(yours, attack.placements.length),
    attackWords(attack, yours),
    lethal && t.lethal(!yours),
    buries && t[buries](!yours, defender.standing)
  );
}

/** The balance leaves out what is already sure to fall on the defender. */
export function outcome({ estimate: { balance } }: Exchange, yours: boolean, { due }: Racer): string {
  if (balance > 0 && due.final) return t.takesMore(!yours, balance);
  return balance ? t.takes(yours === balance < 0, Math.abs(balance)) : t.even;
}

function replyWords({ estimate }: Exchange, you: boolean, { standing }: Racer): string {
  const { pairs, links, ojama } = estimate.reply;
  if (!pairs) return t.noTime(you);
  if (!ojama) return t.noReply(you, pairs);
  return standing > 1 && links > standing
    ? t.grows(you, pairs, standing, links, ojama)
    : t.replies(you, pairs, links, ojama);
}

export function estimatedWords(exchange: Exchange, yours: boolean, defender: Racer): string {
  const { reply, comeback, balance, lethal } = exchange.estimate;
  // The balance then leaves both long chains out, and would not add up without a word.
  const accepts = comeback && comeback.ojama > reply.ojama && balance > 0 && !exchange.lethal;
  return sentences(
    replyWords(exchange, !yours, defender),
    comeback?.ojama && t.comeback(yours, comeback.links, comeback.ojama),
    accepts ? t.accepts(!yours, balance) : outcome(exchange, yours, defender),
    lethal && t.probablyLethal
  );
}

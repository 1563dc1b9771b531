// A reason in sentences: the call, then the side's own field, then the opponent's.
import { sentences } from '$lib/platform/language/i18n.ts';
import type { RivalReason, TheirSide } from '$lib/search/rival/reasons.ts';
import type { HintChoice } from '$lib/state/match/match-hint.svelte.ts';
import { t as raceText } from '../race/text.ts';
import { attackWords, inSeconds } from '../race/wording.ts';
import { t } from './text.ts';

/** Below this chance of winning, a hint does not pretend that its move will do. */
const SLIGHT_CHANCE = 0.05;

/** An attack that is planned, but not sure with the pairs in view, is only prepared. */
export function callOf({ intent, strikes, chokes, isLost }: RivalReason): string {
  if (isLost) return t.call(t.lost);
  const isAttack = intent === 'harass' || intent === 'answer' || intent === 'fire';
  return t.call(isAttack && !strikes && !chokes ? t.preparing[intent] : t.intents[intent]);
}

/** That nothing saves the round, which is proved, or that little is likely to. */
export const outlookOf = ({ reason, winChance }: Pick<HintChoice, 'reason' | 'winChance'>): string | false =>
  reason.isLost ? t.noWayOut : winChance < SLIGHT_CHANCE && t.slight;

function ownWords({ intent, threat, strikes, chokes, due, falls, cleared, holds }: RivalReason): string {
  if (!threat)
    return sentences(
      falls ? t.falls(falls, due) : due && t.due(due),
      chokes ? t.chokes[chokes] : t.holds(...holds)
    );
  const { attack, lethal, buries } = threat;
  const pairs = attack.placements.length;
  const digs = (intent === 'dig' || !strikes) && cleared > 0;
  return sentences(
    digs && t.cleared(cleared),
    pairs > 1 && t.later(pairs),
    (!digs || attack.ojama || due) && attackWords(attack, true),
    lethal && raceText.lethal(false),
    buries && (buries === 'always' ? raceText.covers : t.mayCover),
    pairs === 1 && (intent !== 'fire' || !strikes) && !lethal && !buries && t.holds(...holds)
  );
}

function theirWords(theirs: TheirSide): string {
  switch (theirs.kind) {
    case 'outgunned':
      return theirs.most ? t.outgunned(theirs.most) : t.noAnswer;
    case 'armed':
      return t.armed(theirs.links, theirs.ojama);
    case 'running':
      return t.running(theirs.links, inSeconds(theirs.frames));
    case 'holding':
      return t.holding(theirs.links);
  }
}

/** What follows the call. */
export function hintWords(choice: Pick<HintChoice, 'reason' | 'winChance'>): string {
  const { reason } = choice;
  const own = reason.isLost ? reason.due && t.due(reason.due) : ownWords(reason);
  return sentences(outlookOf(choice), own, theirWords(reason.theirs));
}

import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import { language } from '$lib/platform/language/i18n.ts';
import { LONG_CHAIN } from '$lib/search/race/exchange.ts';
import type { Comparison } from '$lib/search/review/round/faults.ts';
import { t } from './text.ts';

function sentencesOf({ fault, played: { fired }, better }: Comparison): string[] {
  switch (fault.kind) {
    case 'missedKill':
      return [t.couldSend(better.fired!.links, better.fired!.sent), t.wouldChoke(fault.room, fault.reply)];
    case 'missedAttack':
      return [t.couldSend(better.fired!.links, better.fired!.sent)];
    case 'missedAnswer':
      return [t.couldAnswer(fault.due, better.fired!.links, fault.taken)];
    case 'firedEarly': {
      const { links } = fired!;
      if (fault.frames) return [t.firedDuring(links, (fault.frames / FRAMES_PER_SECOND).toFixed(1))];
      return [fault.theirLinks >= LONG_CHAIN ? t.firedAgainst(links, fault.theirLinks) : t.firedAlone(links)];
    }
    case 'costlyAttack':
    case 'brokeChain':
      return [t.popped(fired!.links, fired!.ojama), t.shortened(fault.held, fault.left)];
    case 'blockedTrigger':
      return [t.shortened(fault.held, fault.left)];
    case 'choked':
      return [t.choked];
    case 'weaker':
      return [fault.kept > Math.max(1, fault.left) ? t.holdsLess(fault.left, fault.kept) : t.weaker];
  }
}

export const faultText = (point: Comparison): string =>
  sentencesOf(point).join(language() === 'ja' ? '' : ' ');

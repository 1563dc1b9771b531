import { COLUMNS } from '$lib/engine/field.ts';
import { sentences } from '$lib/platform/language/i18n.ts';
import { LONG_CHAIN } from '$lib/search/race/exchange.ts';
import type { ComparedMoves, Fault } from '$lib/search/review/round/faults.ts';
import { inSeconds } from '../race/wording.ts';
import type { Both } from '$lib/engine/seat.ts';
import type { Chance } from '$lib/state/match/chances.ts';
import { instantText } from '$lib/ui/parts/match/wording.ts';
import { t } from './text.ts';

/** With more free cells than this after any ojama has fallen, the third column is no worry. */
const TIGHT_ROWS = 4;

/** What sets the two moves apart, if anything can be seen to. */
function differences(
  { due, room, left, kept }: Extract<Fault, { kind: 'weaker' }>,
  { played, better }: ComparedMoves
): string[] {
  const [free, freer] = room.map((ojama) => ojama / COLUMNS);
  const isTighter = free < freer && room[0] - due <= TIGHT_ROWS * COLUMNS;
  const contrast = better.fired
    ? t.betterFires(better.fired.links, better.fired.ojama)
    : kept > Math.max(1, left)
      ? t.holdsLess(left, kept)
      : isTighter
        ? t.lessRoom(free, freer)
        : t.weaker;
  return [
    sentences(due && t.wereDue(due), played.fired && t.popped(played.fired.links, played.fired.ojama)),
    contrast
  ];
}

function sentencesOf(point: ComparedMoves): string[] {
  const { fault, better } = point;
  const { fired } = point.played;
  switch (fault.kind) {
    case 'missedKill':
      return [t.couldSend(better.fired!.links, better.fired!.sent), t.wouldChoke(fault.room, fault.reply)];
    case 'missedAttack':
      return [t.couldSend(better.fired!.links, better.fired!.sent)];
    case 'missedAnswer':
      return [t.couldAnswer(fault.due, better.fired!.links, fault.taken)];
    case 'firedEarly': {
      const { links } = fired!;
      if (fault.frames) return [t.firedDuring(links, inSeconds(fault.frames))];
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
      return differences(fault, point);
  }
}

export const faultText = (point: ComparedMoves): string => sentences(...sentencesOf(point));

/** It speaks of the side that gains, in the figures of the bar. */
export function swingText([before, after]: [Chance, Chance], names: Both<string>): string {
  const seat = after.chance > before.chance ? 0 : 1;
  const percent = ({ chance }: Chance): number => Math.abs(100 * seat - Math.round(100 * chance));
  const [from, to] = [before, after].map(({ frame }) => instantText(frame));
  return t.swing(from, to, names[seat], percent(before), percent(after));
}

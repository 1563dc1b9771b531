import { hundredths, type Sprint } from '$lib/training/sprint/sprint.ts';
import type { Use } from '$lib/training/sprint/time-spent.ts';
import { t } from './text.ts';

export const USE_COLOURS: Record<Use, string> = {
  thinking: '#7a6cf0',
  splits: '#e8960c',
  presses: '#e5486b',
  pops: '#1fa876',
  placing: 'var(--placing)'
};

export const timeText = (frames: number): string => t.seconds(hundredths(frames) / 100);

/** How a run ended, and for a win how it compares with the personal best before it. */
export function verdictOf(
  { end, links, player }: Sprint,
  timeToBeat: number | undefined
): { headline: string; standing?: string; isBest?: boolean } {
  const fired = player.lastTurn!.chain.links.length;
  if (end!.ending !== 'won') return { headline: end!.ending === 'short' ? t.short(fired, links) : t.choked };
  const headline = timeText(end!.frame);
  if (timeToBeat === undefined) return { headline, standing: t.first, isBest: true };
  const behind = hundredths(end!.frame) - Math.round(timeToBeat * 100);
  const gap = t.seconds(Math.abs(behind) / 100);
  return {
    headline,
    standing: behind < 0 ? t.faster(gap) : behind ? t.slower(gap) : t.level,
    isBest: behind < 0
  };
}

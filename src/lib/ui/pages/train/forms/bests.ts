import { progress } from '$lib/platform/storage/progress.svelte.ts';
import { standings, type Attempt } from '$lib/training/progress/progress.ts';
import { t as trainText } from '../text.ts';
import { t } from './text.ts';

/** What a card says of the player's best try, if there is one. */
export function bestLines({ kind, item }: Pick<Attempt, 'kind' | 'item'>): string[] {
  const best = standings(progress.attempts, kind).get(item)?.best;
  if (!best) return [];
  const time = trainText.seconds(best.seconds);
  return [t.best(best.moves ? t.record(best.moves, best.splits ?? 0, time) : time)];
}

import type { Both } from '$lib/engine/seat.ts';
import type { MatchRecord } from '$lib/platform/storage/match-record.ts';
import { versusText as t } from './text.ts';

/** Who plays each seat. */
export function namesIn(record: MatchRecord): Both<string> {
  const { opponent } = record.settings;
  const [first, second] = opponent === 'friend' ? [t.player(1), t.player(2)] : [t.you, t.opponents[opponent]];
  return record.version === 3 && record.from.seat === 1 ? [second, first] : [first, second];
}

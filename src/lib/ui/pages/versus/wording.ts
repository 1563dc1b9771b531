import type { Both } from '$lib/engine/seat.ts';
import type { Match } from '$lib/game/match.ts';
import type { LiveMatch } from '$lib/state/match/live-match.svelte.ts';
import { t } from './text.ts';

export function outcomeText({ winner }: Pick<Match, 'winner'>, names: Both<string>): string {
  return winner === undefined ? t.unfinished : winner === 'draw' ? t.draw : t.winner(names[winner]);
}

export function namesIn({ record }: LiveMatch): Both<string> {
  const { opponent } = record.settings;
  return opponent === 'friend' ? [t.player(1), t.player(2)] : [t.you, t.opponents[opponent]];
}

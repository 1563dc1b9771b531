import type { Both } from '$lib/engine/seat.ts';
import type { Match } from '$lib/game/match.ts';
import { t } from './text.ts';

export function outcomeText({ winner }: Pick<Match, 'winner'>, names: Both<string>): string {
  return winner === undefined ? t.unfinished : winner === 'draw' ? t.draw : t.winner(names[winner]);
}

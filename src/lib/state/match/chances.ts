import type { Match } from '$lib/game/match.ts';
import type { Analysed } from './round-analysis.svelte.ts';

/** The chance that seat 0 wins, from an instant until the next. */
export interface Chance {
  frame: number;
  chance: number;
  from: 'glance' | 'search' | 'result';
}

/** Only the result is ever certain. */
const LEAST = 0.01;

export function chancesOf(positions: readonly Analysed[], { frame: last, winner }: Match): Chance[] {
  const chances = positions.flatMap(({ frame, glance, searched }): Chance[] => {
    const chance = searched ?? glance;
    if (chance === undefined) return [];
    const from = searched === undefined ? 'glance' : 'search';
    return [{ frame, chance: Math.min(1 - LEAST, Math.max(LEAST, chance)), from }];
  });
  if (winner === undefined) return chances;
  return [...chances, { frame: last, chance: winner === 'draw' ? 0.5 : 1 - winner, from: 'result' }];
}

export const chanceAt = (chances: readonly Chance[], instant: number): Chance | undefined =>
  chances.findLast(({ frame }) => frame <= instant);

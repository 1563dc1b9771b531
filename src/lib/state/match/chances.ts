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

/** A position is worth what its best placement is. Where both pairs appear at once, the two views are averaged. */
export function chancesOf(positions: readonly Analysed[], { frame: last, winner }: Match): Chance[] {
  const chances: Chance[] = [];
  for (const { frame, seat, glance, advice } of positions) {
    const own = advice?.[0]?.winChance ?? glance;
    if (own === undefined) continue;
    const chance = Math.min(1 - LEAST, Math.max(LEAST, seat ? 1 - own : own));
    const twin = chances.at(-1)?.frame === frame ? chances.pop() : undefined;
    const from = advice && twin?.from !== 'glance' ? 'search' : 'glance';
    chances.push({ frame, chance: (chance + (twin?.chance ?? chance)) / 2, from });
  }
  if (winner === undefined) return chances;
  return [...chances, { frame: last, chance: winner === 'draw' ? 0.5 : 1 - winner, from: 'result' }];
}

export const chanceAt = (chances: readonly Chance[], instant: number): Chance | undefined =>
  chances.findLast(({ frame }) => frame <= instant);

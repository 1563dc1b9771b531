import type { Match } from '$lib/game/match.ts';
import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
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

/** About one exchange. */
const SWING_FRAMES = 10 * FRAMES_PER_SECOND;
const LEAST_SWING = 0.2;

/** Where the estimate moves most in a short time. There is none until every point has been searched. */
export function largestSwing(chances: readonly Chance[]): [before: Chance, after: Chance] | undefined {
  if (chances.some(({ from }) => from === 'glance')) return undefined;
  const searched = chances.filter(({ from }) => from === 'search');
  const size = ([before, after]: [Chance, Chance]): number => Math.abs(after.chance - before.chance);
  const length = ([before, after]: [Chance, Chance]): number => after.frame - before.frame;
  return searched
    .flatMap((before, nth) => searched.slice(nth + 1).map((after): [Chance, Chance] => [before, after]))
    .filter((swing) => length(swing) <= SWING_FRAMES && size(swing) >= LEAST_SWING)
    .sort((one, other) => size(other) - size(one) || length(one) - length(other))
    .at(0);
}

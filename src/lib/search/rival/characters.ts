import type { Level } from './levels.ts';

/** A way of playing. What it names takes the place of the level's own. */
export interface Character extends Pick<Level, 'leanings'>, Partial<Pick<Level, 'firesAt'>> {
  /** The chance of winning that it gives up to fire a short attack. A larger `short` would have it pop single groups too. */
  daring?: number;
}

export const CHARACTERS = {
  balanced: { leanings: {} },
  builder: { leanings: { short: -2, long: -2, shortAttack: -90 }, firesAt: Infinity },
  harasser: { leanings: { short: 0, shortAttack: 900 }, daring: 0.1 },
  rusher: { leanings: { short: -0.6, long: 0.5, delay: 0.1, need: -300, longTriggers: 300 }, firesAt: 5 }
} satisfies Record<string, Character>;

export type CharacterName = keyof typeof CHARACTERS;
export const CHARACTER_NAMES = Object.keys(CHARACTERS) as CharacterName[];

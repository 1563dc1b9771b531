import type { Level } from './levels.ts';

/** A way of playing. What it names takes the place of the level's own. */
export type Character = Pick<Level, 'leanings'> & Partial<Pick<Level, 'firesAt'>>;

export const CHARACTERS = {
  balanced: { leanings: {} },
  builder: { leanings: { short: -1.2, long: -1.2, shortAttack: -90 }, firesAt: Infinity },
  harasser: { leanings: { short: 0.25, shortAttack: 900 } },
  rusher: { leanings: { short: -0.6, long: 0.5, delay: 0.1, need: -300, longTriggers: 300 }, firesAt: 5 }
} satisfies Record<string, Character>;

export type CharacterName = keyof typeof CHARACTERS;
export const CHARACTER_NAMES = Object.keys(CHARACTERS) as CharacterName[];

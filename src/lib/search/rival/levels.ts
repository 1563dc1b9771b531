import { COLUMNS, type Field } from '../../engine/field.ts';
import type { Tempo } from '../../game/steering.ts';
import type { Budget } from '../coach/strengths.ts';
import { toChoke } from '../race/drops.ts';
import type { Temper } from './tempers.ts';

/** How fast and how far a level thinks, and which of a person's mistakes it makes. */
export interface Level extends Tempo {
  budget: Budget;
  /** What it looks at, beside its own field. One that sees ojama only in its tray panics at it. */
  watches: 'nothing' | 'tray' | 'opponent';
  /** How many links of the opponent's chain pop before it notices. */
  noticesAfter: number;
  /** Added to the learnt temper while it is not under attack. Below 0, `short` and `long` pass up chances to attack. */
  leanings: Partial<Temper>;
  /** It cannot resist firing a chain of this many links. */
  firesAt: number;
  /** Of a hundred pairs, how many it drops one column off. */
  misdrops: number;
}

export const LEVELS = {
  beginner: {
    reaction: 45,
    press: 12,
    softDrop: false,
    budget: { width: 2, depth: 2, queues: 1 },
    watches: 'nothing',
    noticesAfter: 0,
    leanings: {},
    firesAt: 2,
    misdrops: 10
  },
  casual: {
    reaction: 60,
    press: 12,
    softDrop: true,
    budget: { width: 4, depth: 4, queues: 1 },
    watches: 'tray',
    noticesAfter: 0,
    leanings: { short: -1.5 },
    firesAt: 4,
    misdrops: 6
  },
  club: {
    reaction: 36,
    press: 8,
    softDrop: true,
    budget: { width: 8, depth: 6, queues: 2 },
    watches: 'opponent',
    noticesAfter: 2,
    leanings: { short: -0.6, long: -0.6 },
    firesAt: 7,
    misdrops: 3
  },
  expert: {
    reaction: 20,
    press: 5,
    softDrop: true,
    budget: { width: 16, depth: 8, queues: 4 },
    watches: 'opponent',
    noticesAfter: 1,
    leanings: { short: -0.3, long: -0.3 },
    firesAt: 10,
    misdrops: 0
  },
  coach: {
    reaction: 8,
    press: 2,
    softDrop: true,
    budget: { width: 40, depth: 10, queues: 6 },
    watches: 'opponent',
    noticesAfter: 0,
    leanings: {},
    firesAt: Infinity,
    misdrops: 0
  }
} satisfies Record<string, Level>;

export type LevelName = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as LevelName[];

/** A way of playing the opponent takes a level that watches the opponent. */
export const hasCharacter = (name: LevelName): boolean => LEVELS[name].watches === 'opponent';

const HURRIES_WITHIN = 3 * COLUMNS;

export const isStackedHigh = (field: Field): boolean => toChoke(field) <= HURRIES_WITHIN;

/** The search counts on best speed to get over a high stack. The levels that build so high hurry there, or they would choke. */
export const tempoOf = (name: LevelName, field: Field): Tempo =>
  LEVELS[hasCharacter(name) && isStackedHigh(field) ? 'coach' : name];

import type { Tempo } from '../../game/steering.ts';
import { STRENGTHS, type Budget } from '../coach/strengths.ts';

export interface Level extends Tempo {
  budget: Budget;
  /** It fires once it has a chain of this score. */
  ambition: number;
  /** It reads the opponent's field and running chain, and not only its own tray. */
  reads: boolean;
}

export const LEVELS = {
  beginner: {
    reaction: 45,
    press: 12,
    softDrop: false,
    budget: { width: 2, depth: 2, queues: 1 },
    ambition: 300,
    reads: false
  },
  casual: {
    reaction: 60,
    press: 12,
    softDrop: true,
    budget: { width: 4, depth: 4, queues: 1 },
    ambition: 2200,
    reads: false
  },
  club: {
    reaction: 36,
    press: 8,
    softDrop: true,
    budget: { width: 8, depth: 6, queues: 2 },
    ambition: 13_000,
    reads: true
  },
  expert: { reaction: 20, press: 5, softDrop: true, budget: STRENGTHS.quick, ambition: 36_000, reads: true },
  coach: { reaction: 8, press: 2, softDrop: true, budget: STRENGTHS.normal, ambition: 100_000, reads: true }
} satisfies Record<string, Level>;

export type LevelName = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as LevelName[];

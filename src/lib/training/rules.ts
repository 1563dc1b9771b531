import { TSU_RULES, type Rules } from '../engine/rules.ts';

/** Lessons, forms, drills and generated puzzles are always Tsu. Only an authored puzzle brings its own rules. */
export const TRAINING_RULES: Rules = TSU_RULES;

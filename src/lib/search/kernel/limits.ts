import type { Cell } from '../../engine/field.ts';
import { TSU_RULES, type Rules } from '../../engine/rules.ts';

/** The kernel pops and scores by no others. */
export const KERNEL_RULES: Rules = TSU_RULES;

export const MAX_SOLVER_PAIRS = 64;
export const MAX_SOLUTIONS = 10_000;
/** The kernel's room for a form to aim at. */
export const MAX_AIMED_LAYOUTS = 32;
export const MAX_AIMED_GROUPS = 6;

const MESSAGES = {
  noSimd: 'The search needs WebAssembly with SIMD, which is not available here.',
  notCompiled: 'The search could not be compiled. A content security policy may forbid WebAssembly here.',
  unsupportedCells:
    'The search knows colours, ojama and hard ojama, but not point puyos, suns, iron or walls.',
  tooManyPairs: `The solver takes at most ${MAX_SOLVER_PAIRS} pairs.`,
  popSize: 'The search plays with a pop size of 4 only.',
  formTooLarge: 'This form is too large for the search.',
  noGoal: 'A puzzle needs a goal.'
};

export class SearchError extends Error {
  constructor(readonly code: keyof typeof MESSAGES) {
    super(MESSAGES[code]);
    this.name = 'SearchError';
  }
}

/** The cells that the kernel knows, by their codes. */
export const KERNEL_CELLS: readonly Cell[] = ['.', 'O', 'H', 'R', 'G', 'B', 'Y', 'P'];

// The kind of game in which each skill is most often met.
import type { Random } from '../../../engine/random.ts';
import { SEED_COUNT, pairSequence } from '../../../engine/sequence.ts';
import { POP_SIZE } from '../../../engine/groups.ts';
import type { Budget } from '../../../search/coach/strengths.ts';
import type { RivalOptions } from '../../../search/rival/advise.ts';
import type { Skill } from '../../../study/task.ts';
import { groupBy } from '../../progress/group-by.ts';
import type { ScenarioGrade } from '../grades.ts';
import type { GamePlan } from './rival-game.ts';

export interface Wanted {
  skill: Skill;
  grade: ScenarioGrade;
  /** `dig` and `all-clear` each have two faces: with ojama on its way, and without. */
  isAttacked: boolean;
}

const budget: Budget = { width: 8, depth: 6, queues: 1 };
const STEADY: RivalOptions = { budget };
const EAGER: RivalOptions = { budget, temper: { short: 0, shortAttack: 900 } };
const BUILDER: RivalOptions = { budget, temper: { short: -2.5, long: -2.5, shortAttack: 0 } };
/** It keeps short attacks ready, and holds them back. */
const ARMED: RivalOptions = { budget, temper: { short: -2.5, long: -2.5, shortAttack: 1300 } };
/** It harasses and holds its main chain back, so that a buried opponent lingers. */
const BULLY: RivalOptions = { budget, temper: { short: 0.3, long: -3, shortAttack: 1200 } };
/** It builds flat with its trigger low, where ojama covers it. */
const FLAT: RivalOptions = {
  budget,
  temper: { ...ARMED.temper, edges: 0, lean: 0, triggerRow: -60, shoulders: 0 }
};
/** It is often caught with no chain to fire. */
const UNWARY: RivalOptions = {
  budget: { width: 2, depth: 2, queues: 1 },
  temper: { short: -4, long: -4, need: 0, triggerRoom: 0, shortAttack: -300, longTriggers: 0 }
};

/** All end before margin time, so the rate is always the usual one. */
const WHOLE_ROUND = { players: [STEADY, EAGER], seconds: 80 } as const;
const STAND_OFF = { players: [ARMED, FLAT], seconds: 19 } as const;
const FLAT_BUILDING = { players: [FLAT, FLAT], seconds: 15 } as const;
const PLANS: Record<Skill, Omit<GamePlan, 'seed'>> = {
  'second-turn': { players: [BUILDER, BUILDER], seconds: 20 },
  'sub-chain': STAND_OFF,
  harass: { players: [ARMED, UNWARY], seconds: 22 },
  answer: STAND_OFF,
  dig: FLAT_BUILDING,
  extend: FLAT_BUILDING,
  'second-chain': WHOLE_ROUND,
  finish: { players: [BULLY, FLAT], seconds: 42 },
  'all-clear': { ...WHOLE_ROUND, seconds: 14 }
};

/** Its first few pairs bring no colour that is too few to pop. */
function mayClear(seed: number): boolean {
  const pairs = pairSequence(seed);
  return [2, 4, 5].some((count) =>
    [...groupBy([...pairs.slice(0, count).join('')], (colour) => colour).values()].every(
      ({ length }) => length >= POP_SIZE
    )
  );
}

export function planFor({ skill, isAttacked }: Wanted, random: Random): GamePlan {
  let seed = random.below(SEED_COUNT);
  while (skill === 'all-clear' && !mayClear(seed)) seed = random.below(SEED_COUNT);
  return { ...(skill === 'dig' && isAttacked ? STAND_OFF : PLANS[skill]), seed };
}

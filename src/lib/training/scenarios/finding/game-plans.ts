// The kind of game in which each skill is most often met.
import type { Random } from '../../../engine/random.ts';
import { SEED_COUNT, pairSequence } from '../../../engine/sequence.ts';
import { POP_SIZE } from '../../../engine/groups.ts';
import type { Budget } from '../../../search/coach/strengths.ts';
import type { RivalOptions } from '../../../search/rival/advise.ts';
import type { Skill } from '../../../study/task.ts';
import { groupBy } from '../../progress/group-by.ts';
import type { GamePlan } from './rival-game.ts';

const budget: Budget = { width: 8, depth: 6, queues: 1 };
const STEADY: RivalOptions = { budget };
const EAGER: RivalOptions = { budget, temper: { short: 0, shortAttack: 900 } };
const BUILDER: RivalOptions = { budget, temper: { short: -2.5, long: -2.5, shortAttack: 0 } };
/** It keeps short attacks ready, and holds them back. */
const ARMED: RivalOptions = { budget, temper: { short: -2.5, long: -2.5, shortAttack: 2000 } };
/** It harasses and holds its main chain back, so that a buried opponent lingers. */
const BULLY: RivalOptions = { budget, temper: { short: 0.3, long: -3, shortAttack: 1200 } };
const UNWARY: RivalOptions = {
  budget: { width: 2, depth: 2, queues: 1 },
  temper: { short: -4, long: -4, need: 0, triggerRoom: 0, shortAttack: -300, longTriggers: 0 }
};

/** All end before margin time, so the rate is always the usual one. */
const WHOLE_ROUND = { players: [STEADY, EAGER], seconds: 80 } as const;
const STAND_OFF = { players: [ARMED, ARMED], seconds: 26 } as const;
const PLANS: Record<Skill, Omit<GamePlan, 'seed'>> = {
  'second-turn': { players: [BUILDER, BUILDER], seconds: 24 },
  'sub-chain': STAND_OFF,
  harass: STAND_OFF,
  answer: STAND_OFF,
  dig: WHOLE_ROUND,
  extend: WHOLE_ROUND,
  'second-chain': WHOLE_ROUND,
  finish: { players: [BULLY, UNWARY], seconds: 60 },
  'all-clear': { ...WHOLE_ROUND, seconds: 14 }
};

/** Its first few pairs bring no colour that is too few to pop. */
function mayClear(seed: number): boolean {
  const pairs = pairSequence(seed);
  return [2, 4, 5].some((count) =>
    [...groupBy([...pairs.slice(0, count).join('')], (colour) => colour).values()].every(({ length }) => length >= POP_SIZE)
  );
}

export function planFor(skill: Skill, random: Random): GamePlan {
  let seed = random.below(SEED_COUNT);
  while (skill === 'all-clear' && !mayClear(seed)) seed = random.below(SEED_COUNT);
  return { ...PLANS[skill], seed };
}

import { resolveChain, type Chain } from '../../engine/chain.ts';
import { COLOURS, isEmptyField, type Field } from '../../engine/field.ts';
import { makeGoal, type Goal, type GoalKind } from '../../engine/puzzle/goal.ts';
import { amountsFor, meetsGoal } from '../../engine/puzzle/judge.ts';
import type { Pair } from '../../engine/pair.ts';
import { scatteredRandom, type Random } from '../../engine/random.ts';
import { TRAINING_RULES } from '../rules.ts';
import { sharedKernel } from '../../search/kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../../search/kernel/slices.ts';
import { solve } from '../../search/solver/solve.ts';
import { between, buildChain, takeBack, withSparesAs } from './built-chains.ts';
import { GRADES, type Grade } from './grades.ts';

export interface MadePuzzle {
  field: Field;
  queue: Pair[];
  goal: Goal;
}

/** Chains are what players come for, so they take a larger share. */
export const GOAL_MIX: readonly GoalKind[] = [
  'chain',
  'clear',
  'chain',
  'coloursAtOnce',
  'chainAndClear',
  'chain',
  'countAtOnce',
  'clear',
  'chain',
  'groupSize',
  'totalCount',
  'chain',
  'groupsAtOnce',
  'chainAndClear',
  'totalColours'
];
/** With four pairs or five, the other goals seldom have few solutions, and a player would wait too long for one. */
const QUICK_TO_FIND: readonly GoalKind[] = ['chain', 'chain', 'chainAndClear', 'clear'];
/** Below these, a goal asks for nothing that any pop would not give. */
const WORTH_ASKING: Record<GoalKind, number> = {
  clear: 0,
  chain: 2,
  chainAndClear: 2,
  totalColours: 3,
  totalCount: 7,
  coloursAtOnce: 2,
  countAtOnce: 7,
  groupsAtOnce: 2,
  groupSize: 6
};
const TRIES_FOR_A_CHAIN = 4;

/** A goal of this kind that the chain meets, if it is worth asking for. */
function goalFor(kind: GoalKind, chain: Chain, random: Random): Goal | undefined {
  const { field } = chain.start;
  const single = random.pick(COLOURS.filter((colour) => field.includes(colour)));
  const clears = kind === 'clear' || kind === 'chainAndClear';
  let colour: Goal['colour'] = kind === 'totalCount' || kind === 'groupSize' ? single : 'coloured';
  if (clears)
    colour =
      isEmptyField(chain.field) && !field.includes('O') ? 'all' : field.includes('O') ? 'ojama' : single;
  const n = Math.max(...amountsFor({ kind, colour }, [chain]));
  const goal = makeGoal({ kind, colour, n, compare: 'atLeast' });
  return n >= WORTH_ASKING[kind] && chain.links.length > 1 && meetsGoal(goal, [chain]) ? goal : undefined;
}

/** The same seed, grade and kind always give the same puzzle. It needs all of its pairs, and has few solutions. */
export async function makePuzzle(
  { seed, grade, kind }: { seed: number; grade: Grade; kind?: GoalKind },
  options: SearchOptions = {}
): Promise<MadePuzzle> {
  const kernel = await sharedKernel();
  const random = scatteredRandom(seed * 8 + grade);
  const { builtFrom, mostSolutions } = GRADES[grade];
  const wanted = kind ?? random.pick(grade <= 3 ? GOAL_MIX : QUICK_TO_FIND);
  for (let chains = 0; ; chains++) {
    await pause(options, chains / (chains + 40));
    const built = buildChain(kernel, random, between(random, builtFrom));
    const spares = random.pick([undefined, '.', '.', 'O'] as const);
    const popping = spares ? withSparesAs(built, spares) : built;
    const goal = goalFor(wanted, resolveChain(popping, TRAINING_RULES), random);
    for (let tries = 0; goal && tries < TRIES_FOR_A_CHAIN; tries++) {
      const start = takeBack(popping, grade, random, TRAINING_RULES);
      if (!start || isEmptyField(start.field)) continue;
      const solutions = await solve({ ...start, goal }, { limit: mostSolutions + 1, signal: options.signal });
      if (
        solutions.length &&
        solutions.length <= mostSolutions &&
        solutions.every(({ length }) => length === grade)
      )
        return { ...start, goal };
    }
  }
}

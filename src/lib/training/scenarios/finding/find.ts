// Scenarios from the rival's own games.
import { isEmptyField } from '../../../engine/field.ts';
import type { Random } from '../../../engine/random.ts';
import { SEED_COUNT, pairSequence } from '../../../engine/sequence.ts';
import { sharedKernel } from '../../../search/kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../../../search/kernel/slices.ts';
import type { RivalOptions } from '../../../search/rival/advise.ts';
import { TEMPER } from '../../../search/rival/tempers.ts';
import type { Skill } from '../../../study/task.ts';
import { groupBy } from '../../progress/group-by.ts';
import type { ScenarioGrade } from '../grades.ts';
import type { Scenario } from '../scenario.ts';
import { checkedScenario, hasLeeway, isTight } from './checked.ts';
import { momentsOf, type Moment } from './moments.ts';
import { isRace, proposalOf, type Proposal } from './proposals.ts';
import { RECIPES } from './recipes.ts';
import { rivalGame, type GamePlan } from './rival-game.ts';

const budget = { width: 8, depth: 6, queues: 1 };
const STEADY: RivalOptions = { budget };
const EAGER: RivalOptions = { budget, temper: { short: TEMPER.short + 0.4, shortAttack: 900 } };
/** Before margin time, so that the rate is always the usual one. */
const ROUND_SECONDS = 80;
const OPENING_SECONDS = 14;

/** Its first four or five pairs bring no colour that is too few to pop. */
function mayClear(seed: number): boolean {
  const pairs = pairSequence(seed);
  return [2, 4, 5].some((count) =>
    [...groupBy([...pairs.slice(0, count).join('')], (colour) => colour).values()].every(
      ({ length }) => length >= 4
    )
  );
}

function planFor(skill: Skill, random: Random): GamePlan {
  let seed = random.below(SEED_COUNT);
  if (skill !== 'all-clear') return { seed, players: [STEADY, EAGER], seconds: ROUND_SECONDS };
  while (!mayClear(seed)) seed = random.below(SEED_COUNT);
  return { seed, players: [STEADY, EAGER], seconds: OPENING_SECONDS };
}

/** The moments of one new game of the kind in which a skill is met, in no order. */
export async function newMoments(
  skill: Skill,
  random: Random,
  options: SearchOptions = {}
): Promise<Moment[]> {
  const chapter = await rivalGame(planFor(skill, random), options);
  const moments = momentsOf(await sharedKernel(), chapter, chapter.tree);
  return random.shuffled(
    moments.filter(({ situation }) => !isEmptyField(situation.own.field) || situation.own.allClear)
  );
}

/** A grade is a number of pairs. A race takes two at least, and is a grade harder if it asks for two more links, not one. */
function gradeOf({ links }: Moment, { skill, objective, solution }: Proposal): number {
  if (!isRace(skill) || objective.kind !== 'fire') return solution.length;
  return solution.length - 2 + Math.min(2, objective.links - links);
}

const pairsFor = (skill: Skill, grade: ScenarioGrade): number[] =>
  isRace(skill) ? [grade, grade + 1].filter((pairs) => pairs === 2 || pairs === 3) : [grade];

export async function findScenario(
  moments: readonly Moment[],
  skill: Skill,
  grade: ScenarioGrade,
  { signal }: SearchOptions = {}
): Promise<Scenario | undefined> {
  const recipe = RECIPES[skill];
  for (const moment of moments.filter((one) => (recipe.teaches?.(one) ?? true) && recipe.suits(one)))
    for (const pairs of pairsFor(skill, grade)) {
      await pause({ signal }, 0);
      const proposal = proposalOf(moment, skill, pairs);
      if (!proposal || gradeOf(moment, proposal) !== grade) continue;
      // Most moments that have an easier way show it here, at far less cost than by solving.
      if (pairs > 1 && !isRace(skill) && proposalOf(moment, skill, pairs - 1)) continue;
      const scenario = checkedScenario(moment, proposal);
      if (scenario && hasLeeway(scenario) && isTight(moment.kernel, scenario)) return scenario;
    }
}

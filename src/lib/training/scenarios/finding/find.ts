// Scenarios from the rival's own games.
import type { Random } from '../../../engine/random.ts';
import { otherSeat } from '../../../engine/seat.ts';
import { VISIBLE_PAIRS } from '../../../engine/supply.ts';
import type { Kernel } from '../../../search/kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../../../search/kernel/slices.ts';
import { BEARABLE, toChoke } from '../../../search/race/drops.ts';
import type { Skill } from '../../../study/task.ts';
import type { ScenarioGrade } from '../grades.ts';
import type { Scenario } from '../scenario.ts';
import { checkedScenario, hasLeeway, isTight } from './checked.ts';
import { planFor } from './game-plans.ts';
import { momentAfter, momentsOf, withOpponentWaiting, type Moment } from './moments.ts';
import { isRace, proposalOf, shortAttackIn, type Proposal } from './proposals.ts';
import { RECIPES } from './recipes.ts';
import { rivalGame } from './rival-game.ts';

/** The moments of one new game of the kind in which a skill is met, in no order. */
export function newMoments(kernel: Kernel, skill: Skill, random: Random): Moment[] {
  const chapter = rivalGame(kernel, planFor(skill, random), random);
  return random.shuffled(momentsOf(kernel, chapter, chapter.tree));
}

function isExample(moment: Moment, skill: Skill): boolean {
  const { teaches, suits } = RECIPES[skill];
  return toChoke(moment.situation.own.field) > 2 * BEARABLE && (teaches?.(moment) ?? true) && suits(moment);
}

/** A game has few attacks, so those that the rival held back are fired as well. */
function* underAttack(moments: readonly Moment[]): Generator<Moment> {
  for (const moment of moments) {
    const attack = shortAttackIn(moment);
    const attacked = attack && momentAfter(moment, attack, otherSeat(moment.seat));
    if (attacked) yield attacked;
  }
}

/** The pair in hand seldom fires the right shot, so a longer way to one is played until only `pairs` are left. */
function nearerTheShot(moment: Moment, skill: Skill, pairs: number): Moment | undefined {
  const { solution } = proposalOf(moment, skill, VISIBLE_PAIRS) ?? {};
  return solution && momentAfter(moment.isCalm ? withOpponentWaiting(moment) : moment, solution.slice(0, -pairs), moment.seat);
}

function* examplesIn(moments: readonly Moment[], skill: Skill, grade: ScenarioGrade): Generator<Moment> {
  const examples: Moment[] = [];
  for (const source of skill === 'answer' || skill === 'dig' ? [moments, underAttack(moments)] : [moments])
    for (const moment of source)
      if (isExample(moment, skill)) {
        examples.push(moment);
        yield moment;
      }
  if ('built' in RECIPES[skill] || isRace(skill) || grade === VISIBLE_PAIRS) return;
  for (const moment of examples) {
    const nearer = nearerTheShot(moment, skill, grade);
    if (nearer && isExample(nearer, skill)) yield nearer;
  }
}

/** A grade is a number of pairs. A race takes two at least, and is a grade harder if it asks for two more links, not one. */
function gradeOf({ links }: Moment, { skill, objective, solution }: Proposal): number {
  if (!isRace(skill) || objective.kind !== 'fire') return solution.length;
  return solution.length - 2 + Math.min(2, objective.links - links);
}

const pairsFor = (skill: Skill, grade: ScenarioGrade): number[] =>
  isRace(skill) ? [grade, grade + 1].filter((pairs) => pairs === 2 || pairs === VISIBLE_PAIRS) : [grade];

/** The first checked scenario of a grade among a game's moments. */
export async function findScenario(
  moments: readonly Moment[],
  skill: Skill,
  grade: ScenarioGrade,
  { signal }: SearchOptions = {}
): Promise<Scenario | undefined> {
  for (const moment of examplesIn(moments, skill, grade))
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

// Scenarios from the rival's own games.
import { heightOf, isColour, rowOf } from '../../../engine/field.ts';
import { SPAWN } from '../../../engine/movement.ts';
import type { Random } from '../../../engine/random.ts';
import { VISIBLE_PAIRS } from '../../../engine/supply.ts';
import type { Kernel } from '../../../search/kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../../../search/kernel/slices.ts';
import type { Skill } from '../../../study/task.ts';
import type { ScenarioGrade } from '../grades.ts';
import type { Scenario } from '../scenario.ts';
import { mainLinks } from '../shapes.ts';
import { checkedScenario, hasLeeway, isSurvived, isTight } from './checked.ts';
import { planFor, type Wanted } from './game-plans.ts';
import { underHeldAttacks } from './held-attacks.ts';
import { momentsAfter, momentsOf, withOpponentWaiting, type GameMoment } from './moments.ts';
import { isRace, proposalOf, type Proposal } from './proposals.ts';
import { RECIPES } from './recipes.ts';
import { rivalGame } from './rival-game.ts';

/** The moments of one new game of the kind in which a skill is met, in no order. */
export function newMoments(kernel: Kernel, wanted: Wanted, random: Random): GameMoment[] {
  const chapter = rivalGame(kernel, planFor(wanted, random), random);
  return random.shuffled(momentsOf(kernel, chapter, chapter.tree));
}

/** Fuller or higher fields are hard to read. */
const MOST_PUYOS = 56;
const HIGHEST = { anywhere: 11, atSpawn: 9 };

/** The player looks for the right shot, and not for a shape or for more links. */
const seeksShot = (skill: Skill): boolean => 'fired' in RECIPES[skill] && !isRace(skill);

function isExample(moment: GameMoment, { skill, isAttacked }: Wanted): boolean {
  const { teaches, suits } = RECIPES[skill];
  const { field } = moment.situation.own;
  return (
    ((skill !== 'dig' && skill !== 'all-clear') || isAttacked === moment.incoming > 0) &&
    field.filter(isColour).length <= MOST_PUYOS &&
    rowOf(field.findLastIndex(isColour)) <= HIGHEST.anywhere &&
    heightOf(field, SPAWN.column) <= HIGHEST.atSpawn &&
    (teaches?.(moment) ?? true) &&
    suits(moment) &&
    // The aim speaks of the main chain, which is the one that scores most. It should be the longest too.
    mainLinks(field) === moment.links
  );
}

/** The pair in hand seldom fires the right shot, so a longer way to one is played until only `pairs` are left. */
function nearerTheShot(moment: GameMoment, skill: Skill, pairs: number): GameMoment[] {
  const { solution } = proposalOf(moment, skill, VISIBLE_PAIRS) ?? {};
  if (!solution) return [];
  return momentsAfter(
    moment.isCalm ? withOpponentWaiting(moment) : moment,
    solution.slice(0, -pairs),
    moment.seat,
    1
  );
}

function* examplesIn(moments: readonly GameMoment[], wanted: Wanted): Generator<GameMoment> {
  const { skill, grade } = wanted;
  const examples: GameMoment[] = [];
  for (const source of [moments, underHeldAttacks(moments, wanted)])
    for (const moment of source)
      if (isExample(moment, wanted)) {
        examples.push(moment);
        yield moment;
      }
  const endsWithPop = seeksShot(skill) || (skill === 'dig' && !wanted.isAttacked);
  if (!endsWithPop || grade === VISIBLE_PAIRS) return;
  for (const moment of examples)
    yield* nearerTheShot(moment, skill, grade).filter((nearer) => isExample(nearer, wanted));
}

/** A grade is a number of pairs. A race takes two at least, and is a grade harder if it asks for two more links, not one. */
function gradeOf({ links }: GameMoment, { skill, objective, solution }: Proposal): number {
  if (!isRace(skill) || objective.kind !== 'fire') return solution.length;
  return solution.length - 2 + Math.min(2, objective.links - links);
}

const pairsFor = (skill: Skill, grade: ScenarioGrade): number[] =>
  isRace(skill) ? [grade, grade + 1].filter((pairs) => pairs === 2 || pairs === VISIBLE_PAIRS) : [grade];

/** The first checked scenario of a grade among a game's moments. */
export async function findScenario(
  moments: readonly GameMoment[],
  wanted: Wanted,
  { signal }: SearchOptions = {}
): Promise<Scenario | undefined> {
  const { skill, grade } = wanted;
  for (const moment of examplesIn(moments, wanted))
    for (const pairs of pairsFor(skill, grade)) {
      await pause({ signal }, 0);
      const proposal = proposalOf(moment, skill, pairs);
      if (!proposal || gradeOf(moment, proposal) !== grade) continue;
      // Most moments that have an easier way show it here, at far less cost than by solving.
      if (pairs > 1 && seeksShot(skill) && proposalOf(moment, skill, pairs - 1)) continue;
      const scenario = checkedScenario(moment, proposal);
      if (scenario && hasLeeway(scenario) && isSurvived(scenario) && isTight(moment.kernel, scenario))
        return scenario;
    }
}

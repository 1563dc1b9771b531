import { scatteredRandom } from '../../../engine/random.ts';
import { sharedKernel } from '../../../search/kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../../../search/kernel/slices.ts';
import { SKILLS, type Skill } from '../../../study/task.ts';
import type { ScenarioGrade } from '../grades.ts';
import type { Scenario } from '../scenario.ts';
import { findScenario, newMoments } from './find.ts';

export interface ScenarioOrder {
  skill: Skill;
  grade: ScenarioGrade;
  seed: number;
}

/** The number of games after which the wait is shown as half over. */
const USUAL_GAMES = 4;

/** Has the rival play until one turns up. The same skill, grade and seed always give the same scenario. */
export async function makeScenario(
  { skill, grade, seed }: ScenarioOrder,
  options: SearchOptions = {}
): Promise<Scenario> {
  const kernel = await sharedKernel();
  const wanted = { skill, grade, isAttacked: seed % 2 === 1 };
  const random = scatteredRandom(scatteredRandom(seed).state + 4 * SKILLS.indexOf(skill) + grade);
  for (let games = 0; ; games++) {
    await pause(options, games / (games + USUAL_GAMES));
    const scenario = await findScenario(newMoments(kernel, wanted, random), wanted, options);
    if (scenario) return scenario;
  }
}

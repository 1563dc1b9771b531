// Writes the book of scenarios: `npx tsx scripts/make-scenarios.ts [SKILL…]`, which takes some minutes for all nine skills.
// Each scenario comes from a game of its own. Progress knows it by its content, not its number.
import { writeFileSync } from 'node:fs';
import { puyosIn } from '../src/lib/engine/field.ts';
import { SKILLS } from '../src/lib/study/task.ts';
import written from '../src/lib/training/scenarios/book.json' with { type: 'json' };
import { makeScenario } from '../src/lib/training/scenarios/finding/make-scenario.ts';
import { SCENARIO_GRADES } from '../src/lib/training/scenarios/grades.ts';
import { scenarioId } from '../src/lib/training/scenarios/scenario-id.ts';
import type { Scenario } from '../src/lib/training/scenarios/scenario.ts';

const IN_A_GRADE = 8;
const size = ({ sides }: Scenario): number => puyosIn(sides[0].field);

const asked = process.argv.slice(2);
const book: Record<string, string[][]> = { ...written };
const seconds: number[] = [];
for (const skill of SKILLS.filter((one) => !asked.length || asked.includes(one))) {
  book[skill] = [];
  for (const grade of SCENARIO_GRADES) {
    const scenarios: Scenario[] = [];
    for (let seed = 0; seed < IN_A_GRADE; seed++) {
      const began = performance.now();
      scenarios.push(await makeScenario({ skill, grade, seed }));
      seconds.push((performance.now() - began) / 1000);
    }
    book[skill].push(scenarios.sort((a, b) => size(a) - size(b)).map(scenarioId));
    console.log(
      `${skill}, grade ${grade}: ${seconds
        .slice(-IN_A_GRADE)
        .map((one) => one.toFixed(1))
        .join(' ')} s`
    );
  }
  writeFileSync('src/lib/training/scenarios/book.json', `${JSON.stringify(book, null, 2)}\n`);
}
seconds.sort((a, b) => a - b);
const [median, most, longest] = [0.5, 0.95, 1].map((share) =>
  seconds[Math.ceil(share * seconds.length) - 1].toFixed(1)
);
console.log(`One took a median of ${median} s, ${most} s at the 95th percentile, and ${longest} s at most.`);

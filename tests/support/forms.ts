import { legalPlacements } from '../../src/lib/engine/movement.ts';
import { pairSequence } from '../../src/lib/engine/sequence.ts';
import { judge, startOf, stepOf } from '../../src/lib/training/forms/form-build.ts';
import { familyOf } from '../../src/lib/training/forms/form-text.ts';

export const stepNamed = (name, seed) => stepOf(familyOf(name) ?? name, seed);

/** Placements that build a form's base from a real sequence, found by a narrow beam. */
export function formSolution(name, seed) {
  const task = stepNamed(name, seed);
  let lines = [{ build: startOf(task), placements: [] }];
  for (const pair of pairSequence(seed).slice(0, 24)) {
    lines = lines
      .flatMap(({ build, placements }) =>
        legalPlacements(build.field).map((placement) => ({
          build: judge(task, build, pair, placement),
          placements: [...placements, placement]
        }))
      )
      .filter(({ build }) => !build.fault)
      .sort((a, b) => a.build.plan.missing - b.build.plan.missing)
      .slice(0, 6);
    if (lines[0]?.build.done) return lines[0].placements;
  }
}

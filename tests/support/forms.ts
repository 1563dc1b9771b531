import { EMPTY_FIELD } from '../../src/lib/engine/field.ts';
import { landPair } from '../../src/lib/engine/landing.ts';
import { legalPlacements, pairSequence, resolveChain } from '../../src/lib/index.ts';
import { planFor } from '../../src/lib/training/forms.ts';

/** Placements that build a form from a real sequence, found by a narrow beam. */
export function formSolution(name, seed) {
  const pairs = pairSequence(seed);
  const palette = [...new Set(pairs.join(''))];
  let lines = [{ field: EMPTY_FIELD, placements: [] }];
  for (const pair of pairs.slice(0, 24)) {
    lines = lines
      .flatMap(({ field, placements }) =>
        legalPlacements(field).map((placement) => {
          const after = resolveChain(landPair(field, pair, placement).field).field;
          return {
            field: after,
            placements: [...placements, placement],
            plan: planFor(name, after, palette)
          };
        })
      )
      .filter(({ plan }) => plan)
      .sort((a, b) => a.plan.missing - b.plan.missing)
      .slice(0, 6);
    if (lines[0]?.plan.missing === 0) return lines[0].placements;
  }
}

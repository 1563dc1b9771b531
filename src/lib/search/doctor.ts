import { resolveChain, type Chain } from '../engine/chain.ts';
import type { Colour, Field } from '../engine/field.ts';
import { settle } from '../engine/gravity.ts';
import { POP_SIZE, findGroups, type Group } from '../engine/groups.ts';
import { popOrder } from '../engine/pop-order.ts';
import { DEFAULT_RULES } from '../engine/rules.ts';
import { edited, fixesOf, type Fix } from './fixes.ts';
import type { SearchOptions } from './slices.ts';

/** Something that keeps a chain short. `cells` are those of the field after `step` links. */
export interface Symptom {
  kind: 'oneShort' | 'together' | 'early';
  step: number;
  cells: number[];
  colours: Colour[];
}

export interface Diagnosis {
  links: number;
  /** Coloured puyos that never pop. */
  left: number;
  symptoms: Symptom[];
  fixes: Fix[];
}

const symptom = (kind: Symptom['kind'], step: number, groups: readonly Group[]): Symptom => ({
  kind,
  step,
  cells: groups.flatMap(({ cells }) => cells),
  colours: groups.map(({ colour }) => colour)
});

/** The groups of three at the end. Where the last fall moved any of them, those are the ones that were meant to pop. */
function oneShort(chain: Chain): Symptom[] {
  const fallen = chain.links.at(-1)?.falls.map(({ to }) => to) ?? [];
  const threes = findGroups(chain.field, POP_SIZE - 1);
  const moved = threes.filter(({ cells }) => cells.some((cell) => fallen.includes(cell)));
  return (moved.length ? moved : threes)
    .slice(0, 3)
    .map((group) => symptom('oneShort', chain.links.length, [group]));
}

/** A group is early if, once the chain is fixed, it waits for a puyo that now pops later or never. */
function early(chain: Chain, fix: Fix): Symptom[] {
  const { field } = chain.start;
  const origins = edited([...field.keys()], fix.edits, () => -1);
  const [now, mended] = [popOrder(chain, 0), popOrder(resolveChain(fix.field, DEFAULT_RULES), 0)];
  const fixed = new Map([...mended].map(([index, link]) => [origins[index], link]));
  for (const { number, groups } of chain.links)
    for (const group of groups) {
      const own = [...now.keys()].filter(
        (index) => now.get(index) === number && field[index] === group.colour
      );
      const due = Math.min(...own.map((index) => fixed.get(index) ?? Infinity));
      const overtakes = [...fixed].some(
        ([index, link]) =>
          index >= 0 && link < due && (now.get(index) ?? Infinity) > number && field[index] !== group.colour
      );
      if (due < Infinity && overtakes) return [symptom('early', number - 1, [group])];
    }
  return [];
}

export async function diagnose(painted: Field, options: SearchOptions = {}): Promise<Diagnosis> {
  const chain = resolveChain(settle(painted).field, DEFAULT_RULES);
  const fixes = await fixesOf(chain.start.field, options);
  const together = chain.links
    .filter(({ groups }) => groups.length > 1)
    .map(({ number, groups }) => symptom('together', number - 1, groups));
  return {
    links: chain.links.length,
    left: findGroups(chain.field, 1).flatMap(({ cells }) => cells).length,
    symptoms: [...(fixes.length ? early(chain, fixes[0]) : []), ...together, ...oneShort(chain)],
    fixes
  };
}

// Chains as a player would build them: the coach's beam builds one, and pairs are then taken back off its top.
import { resolveChain } from '../../engine/chain.ts';
import {
  COLUMN_NUMBERS,
  EMPTY_FIELD,
  heightOf,
  indexAt,
  isColour,
  withCell,
  type Cell,
  type Field
} from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { findGroups } from '../../engine/groups.ts';
import { PLACEMENTS, type Pair } from '../../engine/pair.ts';
import { landPair } from '../../engine/landing.ts';
import { popOrder } from '../../engine/pop-order.ts';
import type { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import { TRAINING_RULES } from '../rules.ts';
import { SEED_COUNT, pairSequence } from '../../engine/sequence.ts';
import { findingFor, runBeam, shotFor } from '../../search/coach/beam.ts';
import type { Kernel } from '../../search/kernel/load-kernel.ts';
import { WEIGHTS } from '../../search/coach/weights.ts';
import { mirrorField } from '../../study/edits/field-edits.ts';

export const between = (random: Random, [least, most]: readonly [number, number]): number =>
  least + random.below(most - least + 1);

/** A field that pops, built from this many real pairs. Flat and leaning builders take turns, for variety. */
export function buildChain(kernel: Kernel, random: Random, pairs: number): Field {
  const queue = pairSequence(random.below(SEED_COUNT), random.pick([3, 4, 4, 4, 4, 5] as const)).slice(
    0,
    pairs
  );
  const weights = {
    ...WEIGHTS,
    waste: -1000,
    lean: random.below(80),
    edges: random.below(100) - 40,
    unevenness: -100 - random.below(150)
  };
  runBeam(kernel, EMPTY_FIELD, queue, { width: 12, enough: 1e6, patience: 1, weights });
  const first = PLACEMENTS.reduce((best, other) =>
    findingFor(kernel, other).worth > findingFor(kernel, best).worth ? other : best
  );
  const { links, depth } = findingFor(kernel, first);
  if (!links) return buildChain(kernel, random, pairs + 1);
  const shot = shotFor(kernel, first);
  const { field } = landPair(shot.field, queue[depth], shot.placement);
  return random.below(2) ? mirrorField(field) : field;
}

/** Replaces the puyos that never pop, one at a time from the top, wherever the chain stays as long. */
export function withSparesAs(field: Field, cell: Cell): Field {
  const { length } = resolveChain(field, TRAINING_RULES).links;
  for (let index = field.length - 1; index >= 0; index--) {
    if (!isColour(field[index]) || popOrder(resolveChain(field, TRAINING_RULES)).has(index)) continue;
    const changed = settle(withCell(field, index, cell)).field;
    if (resolveChain(changed, TRAINING_RULES).links.length === length) field = changed;
  }
  return field;
}

/** The cells of every pair that could have been the last to land. */
function topPairs(field: Field): [number, number][] {
  const top = (column: number, below: number = 0): number => indexAt(column, heightOf(field, column) - below);
  return COLUMN_NUMBERS.flatMap((column): [number, number][] => [
    [top(column, 1), top(column)],
    [top(column), column < 6 ? top(column + 1) : -1]
  ]).filter((cells) => cells.every((index) => isColour(field[index])));
}

/** Takes pairs back off a field that pops, so that nothing pops until the last of them is placed again. */
export function takeBack(
  popping: Field,
  count: number,
  random: Random,
  rules: Rules
): { field: Field; queue: Pair[] } | undefined {
  const used = popOrder(resolveChain(popping, rules));
  const queue: Pair[] = [];
  let field = popping;
  const without = (cells: number[]): Field =>
    field.map((cell, index) => (cells.includes(index) ? '.' : cell));
  while (queue.length < count) {
    const choices = topPairs(field).filter((cells) => !findGroups(without(cells), rules.popSize).length);
    // A pair that the chain has no use for could go anywhere.
    const useful = choices.filter((cells) => cells.some((index) => used.has(index)));
    if (!useful.length) return undefined;
    const cells = random.shuffled(random.pick(useful));
    queue.unshift(cells.map((index) => field[index]).join('') as Pair);
    field = without(cells);
  }
  return { field, queue };
}

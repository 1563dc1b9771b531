// Follows a build move by move: how far it has come, or which puyo broke it.
import { poppedCells, resolveChain } from '../../engine/chain.ts';
import {
  EMPTY_FIELD,
  columnOf,
  withCells,
  type Colour,
  type Field,
  type PlacedCell
} from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import type { PairMove } from '../../engine/move.ts';
import { isChoked, legalPlacements } from '../../engine/movement.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import type { Turn } from '../../engine/play.ts';
import { TRAINING_RULES } from '../rules.ts';
import { paletteOf } from '../../engine/sequence.ts';
import type { Family } from '../../reading/forms.ts';
import { layoutsToBuild, type Layout } from '../../reading/layouts.ts';
import { INERT, canReach, plansFor, type Plan } from './plans.ts';
import { growthOf, stillRuns, tailBase } from './tails.ts';

/** A place is given up once another is this many puyos ahead of it. */
const HOLDING_LEAD = 3;
/** A form in a corner keeps its side once this many of its puyos stand. */
const BEGUN = 4;
export const TAIL_DRILL_LINKS = 2;

export type FormPhase = 'base' | 'tail' | 'turn' | 'longer';

export interface FormStep {
  field: Field;
  layouts: Layout[];
  palette: Colour[];
  stages: FormPhase[];
}

export interface Fault {
  kind: 'colour' | 'covers' | 'unreachable' | 'misfires' | 'tail' | 'noPlace' | 'pops' | 'chokes';
  puyos: PlacedCell[];
}

export interface FormProgress {
  field: Field;
  /** The layouts that are still in the running. */
  layouts: Layout[];
  plan: Plan;
  /** How many of the task's stages are behind it. */
  done: number;
  fault?: Fault;
}

export function stepOf(family: Family | 'tail', seed: number): FormStep {
  const palette = paletteOf(seed);
  if (family !== 'tail')
    return {
      field: EMPTY_FIELD,
      layouts: layoutsToBuild(family.forms),
      palette,
      stages: ['base', 'tail', 'turn']
    };
  const { field, layout } = tailBase(seed);
  return { field, layouts: [layout], palette, stages: ['longer'] };
}

export const startOf = ({ field, layouts, palette }: FormStep): FormProgress => ({
  field,
  layouts,
  plan: plansFor(field, layouts, palette)[0],
  done: 0
});

const placeOf = ({ form, mirrored, groups }: Layout): string =>
  `${mirrored} ${form.kind === 'run' ? columnOf(groups[1][0]) : ''}`;

function heldLayouts(layouts: Layout[], plans: Plan[]): Layout[] {
  const [{ layout: shown, standing }] = plans;
  if (shown.form.kind !== 'run' && standing >= BEGUN)
    return layouts.filter(({ mirrored }) => mirrored === shown.mirrored);
  const lead = Math.max(...plans.map(({ standing }) => standing));
  const close = plans.filter(({ standing }) => lead - standing < HOLDING_LEAD);
  return layouts.filter((layout) => close.some((plan) => placeOf(plan.layout) === placeOf(layout)));
}

function isMet(stage: FormPhase | undefined, { field, plan }: Pick<FormProgress, 'field' | 'plan'>): boolean {
  if (!stage || plan.missing) return false;
  const { turn = 0, tail = 0 } = growthOf(field, plan.layout) ?? {};
  return { base: true, tail: tail > 0, turn: tail > 0 && turn > 0, longer: turn + tail >= TAIL_DRILL_LINKS }[
    stage
  ];
}

/** A half is to blame if the form breaks with it alone. If neither does so alone, both are. */
function faultOf(before: FormProgress, halves: PlacedCell[], holds: (field: Field) => boolean): Fault {
  const inert = (half: PlacedCell): PlacedCell => ({ ...half, cell: INERT });
  const holdsWith = (cells: PlacedCell[]): boolean => holds(withCells(before.field, cells));
  const isUnder = (one: PlacedCell, other: PlacedCell): boolean =>
    one.index < other.index && columnOf(one.index) === columnOf(other.index);
  const first = halves.find((half) => !holdsWith([...halves.filter((other) => isUnder(other, half)), half]));
  const puyos = first ? [first] : halves;
  const { layout, trigger } = before.plan;
  const misplaced = puyos.filter(({ index }) => layout.groups.flat().includes(index));
  if (misplaced.length) return { kind: 'colour', puyos: misplaced };
  if (!canReach(withCells(before.field, halves), columnOf(trigger))) return { kind: 'unreachable', puyos };
  const spares = halves.filter((half) => puyos.some((puyo) => puyo === half || isUnder(half, puyo)));
  const harmless = holdsWith(spares.map((half) => (puyos.includes(half) ? inert(half) : half)));
  const onTrigger = puyos.some(({ index }) => columnOf(index) === columnOf(trigger));
  return { kind: !harmless && onTrigger ? 'covers' : 'misfires', puyos };
}

/** One placement, taken by itself. */
export function judge(
  { palette, stages }: FormStep,
  before: FormProgress,
  pair: Pair,
  placement: Placement
): FormProgress {
  const { field: landed, halves } = landPair(before.field, pair, placement);
  const { field, links } = resolveChain(landed, TRAINING_RULES);
  const failed = (fault: Fault): FormProgress => ({ ...before, fault });
  const { layout, missing, standing } = before.plan;

  const popped = links.flatMap(poppedCells);
  const own = layout.groups.flat().filter((index) => before.field[index] !== '.');
  if (standing >= HOLDING_LEAD && own.some((index) => popped.includes(index))) {
    const popping = halves.filter(({ index }) => poppedCells(links[0]).includes(index));
    return failed({ kind: 'pops', puyos: popping });
  }
  if (isChoked(field)) return failed({ kind: 'chokes', puyos: halves });

  const mayCover = !missing && !['base', 'tail'].includes(stages[before.done]);
  const isInReach = (cells: Field): boolean =>
    canReach(cells, columnOf(before.plan.trigger)) || Boolean(growthOf(cells, layout, 3));
  const holds = (cells: Field): boolean =>
    mayCover
      ? stillRuns(cells, layout) && isInReach(cells)
      : plansFor(cells, before.layouts, palette).length > 0;
  const plans = mayCover ? [before.plan] : plansFor(field, before.layouts, palette);
  if (mayCover ? !holds(field) : !plans.length) return failed(faultOf(before, halves, holds));

  const keepsTail = (cells: Field): boolean => stillRuns(cells, layout, 1);
  if (stages[before.done] === 'turn' && !keepsTail(field))
    return failed({ ...faultOf(before, halves, keepsTail), kind: 'tail' });

  // Between equals, the guide stays where it is.
  const isShown = (other: Plan): number => Number(placeOf(other.layout) === placeOf(layout));
  const [plan] = plans.sort((a, b) => a.missing - b.missing || isShown(b) - isShown(a));
  let { done } = before;
  while (isMet(stages[done], { field, plan })) done++;
  return { field, plan, done, layouts: plan.missing ? heldLayouts(before.layouts, plans) : [plan.layout] };
}

/** A pair that breaks the form wherever it goes is not blamed for it. */
export function advance(
  task: FormStep,
  before: FormProgress,
  pair: Pair,
  placement: Placement
): FormProgress {
  if (before.fault) return before;
  const after = judge(task, before, pair, placement);
  const hasPlace =
    !after.fault || legalPlacements(before.field).some((other) => !judge(task, before, pair, other).fault);
  return hasPlace ? after : { ...before, fault: { kind: 'noPlace', puyos: [] } };
}

/** Judges the lines of one task. Each turn is judged once. */
export function follower(task: FormStep): (turns: readonly Turn[]) => FormProgress {
  const start = startOf(task);
  const known = new WeakMap<Turn, FormProgress>();
  return (turns) =>
    turns.reduce((before, turn) => {
      if (!known.has(turn))
        known.set(turn, advance(task, before, turn.pair!, (turn.move as PairMove).placement));
      return known.get(turn)!;
    }, start);
}

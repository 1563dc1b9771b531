// Follows a build move by move: how far it has come, or which puyo broke it.
import { poppedCells, resolveChain, type Chain } from '../../engine/chain.ts';
import {
  EMPTY_FIELD,
  columnOf,
  indexAt,
  type Colour,
  type Field,
  type PlacedCell
} from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import { placementIn } from '../../engine/move.ts';
import { SPAWN, isChoked, legalPlacements } from '../../engine/movement.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import type { Turn } from '../../engine/play.ts';
import { TRAINING_RULES } from '../rules.ts';
import { paletteOf } from '../../engine/sequence.ts';
import { standsAnywhere, type Family } from '../../reading/forms.ts';
import { layoutsToBuild, type Layout } from '../../reading/layouts.ts';
import { originsOf } from '../../search/repair/followed-chain.ts';
import { culpritsOf, faultOf, type Drop, type FormFault } from './blame.ts';
import { canReach, plansFor, type Plan } from './plans.ts';
import { growthOf, stillRuns, tailBase } from './tails.ts';

/** A place is given up once another is this many puyos ahead of it. */
const HOLDING_LEAD = 3;
/** A form in a corner keeps its side once this many of its puyos stand. */
const BEGUN = 4;
const TAIL_DRILL_LINKS = 2;

export type FormPhase = 'base' | 'tail' | 'turn' | 'longer';

export interface FormStep {
  field: Field;
  layouts: Layout[];
  palette: Colour[];
  stages: FormPhase[];
}

/** The guide has left a layout for another. */
export interface Shift {
  from: Layout;
  /** What can no longer be finished: that layout, or every one on its side. With nothing lost, the new one is nearer. */
  lost?: 'layout' | 'side';
  puyos: PlacedCell[];
}

export interface FormProgress {
  field: Field;
  /** The layouts that are still in the running. */
  layouts: Layout[];
  plan: Plan;
  /** How many of the task's stages are behind it. */
  done: number;
  /** The puyos of a fault or a shift are where they came to rest, or where they landed if they popped. */
  fault?: FormFault;
  /** What the last move did to the guide. */
  shift?: Shift;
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
  `${mirrored} ${standsAnywhere(form) ? columnOf(groups[1][0]) : ''}`;

function heldLayouts(layouts: Layout[], plans: Plan[]): Layout[] {
  const [{ layout: shown, standing }] = plans;
  if (!standsAnywhere(shown.form) && standing >= BEGUN)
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

function atRest(chain: Chain, puyos: PlacedCell[]): PlacedCell[] {
  const origins = originsOf(chain).at(-1)!;
  return puyos.map((puyo) =>
    origins.includes(puyo.index) ? { ...puyo, index: origins.indexOf(puyo.index) } : puyo
  );
}

const poppingHalves = ({ halves }: Drop, { links }: Chain): PlacedCell[] =>
  halves.filter(({ index }) => poppedCells(links[0]).includes(index));

function shiftOf(before: FormProgress, to: Layout, drop: Drop, chain: Chain, palette: Colour[]): Shift {
  const from = before.plan.layout;
  const side = before.layouts.filter(({ mirrored }) => mirrored === from.mirrored);
  const stakes = { side, layout: [from] };
  // What may stand anywhere has no side to lose.
  for (const lost of standsAnywhere(from.form) ? (['layout'] as const) : (['side', 'layout'] as const)) {
    const holds = (field: Field): boolean => plansFor(field, stakes[lost], palette).length > 0;
    if (!holds(chain.field)) return { from, lost, puyos: atRest(chain, culpritsOf(drop, holds)) };
  }
  const puyos = chain.links.length
    ? poppingHalves(drop, chain)
    : drop.halves.filter(({ index }) => to.groups.flat().includes(index));
  return { from, puyos };
}

const brokenBy = (before: FormProgress, fault: FormFault): FormProgress => ({
  ...before,
  fault,
  shift: undefined
});

/** One placement, taken by itself. */
export function judge(
  { palette, stages }: FormStep,
  before: FormProgress,
  pair: Pair,
  placement: Placement
): FormProgress {
  const { field: landed, halves } = landPair(before.field, pair, placement);
  const drop = { field: before.field, halves };
  const chain = resolveChain(landed, TRAINING_RULES);
  const { field, links } = chain;
  const failed = ({ kind, puyos }: FormFault): FormProgress =>
    brokenBy(before, { kind, puyos: atRest(chain, puyos) });
  const { layout, missing, standing } = before.plan;

  const popped = links.flatMap(poppedCells);
  const own = layout.groups.flat().filter((index) => before.field[index] !== '.');
  if (standing >= HOLDING_LEAD && own.some((index) => popped.includes(index)))
    return failed({ kind: 'pops', puyos: poppingHalves(drop, chain) });
  if (isChoked(field)) {
    const choking = originsOf(chain).at(-1)![indexAt(SPAWN.column, SPAWN.row)];
    return failed({ kind: 'chokes', puyos: halves.filter(({ index }) => index === choking) });
  }

  const mayCover = !missing && !['base', 'tail'].includes(stages[before.done]);
  const isInReach = (cells: Field): boolean =>
    canReach(cells, columnOf(before.plan.trigger)) || Boolean(growthOf(cells, layout, 3));
  const holds = (cells: Field): boolean =>
    mayCover
      ? stillRuns(cells, layout) && isInReach(cells)
      : plansFor(cells, before.layouts, palette).length > 0;
  const plans = mayCover ? [before.plan] : plansFor(field, before.layouts, palette);
  if (mayCover ? !holds(field) : !plans.length) return failed(faultOf(drop, before.plan, palette, holds));

  const keepsTail = (cells: Field): boolean => stillRuns(cells, layout, 1);
  if (stages[before.done] === 'turn' && !keepsTail(field))
    return failed({ kind: 'tail', puyos: culpritsOf(drop, keepsTail) });

  // Between equals, the guide stays where it is.
  const isShown = (other: Plan): number =>
    Number(other.layout === layout) + Number(placeOf(other.layout) === placeOf(layout));
  const [plan] = plans.sort((a, b) => a.missing - b.missing || isShown(b) - isShown(a));
  let { done } = before;
  while (isMet(stages[done], { field, plan })) done++;
  if (!plan.missing) return { field, plan, done, layouts: [plan.layout] };
  const shift = plan.layout === layout ? undefined : shiftOf(before, plan.layout, drop, chain, palette);
  return { field, plan, done, shift, layouts: heldLayouts(before.layouts, plans) };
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
  return hasPlace ? after : brokenBy(before, { kind: 'noPlace', puyos: [] });
}

/** Judges the lines of one task. Each turn is judged once. */
export function follower(task: FormStep): (turns: readonly Turn[]) => FormProgress {
  const start = startOf(task);
  const known = new WeakMap<Turn, FormProgress>();
  return (turns) =>
    turns.reduce((before, turn) => {
      if (!known.has(turn)) known.set(turn, advance(task, before, turn.pair!, placementIn(turn)));
      return known.get(turn)!;
    }, start);
}

import type { Chain } from '../../engine/chain.ts';
import { COLUMNS, ROWS, columnOf, heightOf, isColour, type Colour, type Field } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { findGroups, type Group } from '../../engine/groups.ts';
import { edited, fixesOf, type Fix } from './fixes.ts';
import { followedChain, originsOf, tracedGroups, type ChainQuestion } from './followed-chain.ts';
import type { SearchOptions } from '../kernel/slices.ts';

/** Something that keeps a chain short. Cells are those that the board shows after `step` links. */
export interface Symptom {
  kind: 'oneShort' | 'together' | 'early';
  step: number;
  cells: number[];
  /** One for each group. */
  colours: Colour[];
  /** The puyos that should have gone before an early group. */
  first?: Group;
}

export interface Diagnosis {
  links: number;
  /** Coloured puyos that never pop. */
  left: number;
  symptoms: Symptom[];
  /** The edits name cells of the painted field, floating puyos included. */
  fixes: Fix[];
}

const symptom = (kind: Symptom['kind'], step: number, groups: readonly Group[]): Symptom => ({
  kind,
  step,
  cells: groups.flatMap(({ cells }) => cells),
  colours: groups.map(({ colour }) => colour)
});

/** The groups that are one short at the end. Where the last fall moved any of them, those are the ones that were meant to pop. */
function oneShort(chain: Chain): Symptom[] {
  const fallen = chain.links.at(-1)?.falls.map(({ to }) => to) ?? [];
  const short = findGroups(chain.field, chain.rules.popSize - 1);
  const moved = short.filter(({ cells }) => cells.some((cell) => fallen.includes(cell)));
  return (moved.length ? moved : short)
    .slice(0, 3)
    .map((group) => symptom('oneShort', chain.links.length, [group]));
}

/** A group is early if, once the chain is fixed, it waits for puyos that now pop no sooner than it does. */
function early(question: ChainQuestion, chain: Chain, fix: Fix): Symptom[] {
  const labels = question.field.map((cell, index) => (cell === '.' ? -1 : index));
  const sources = edited(labels, fix.edits, () => -1);
  const mended = tracedGroups(followedChain({ ...question, field: fix.field }).chain).map((group) => ({
    ...group,
    origins: group.origins.map((at) => sources[at]).filter((at) => question.field[at] === group.colour)
  }));
  const steps = originsOf(chain);
  for (const group of tracedGroups(chain)) {
    const due = mended.find(({ origins }) => origins.some((at) => group.origins.includes(at)));
    if (!due || due.link <= group.link) continue;
    const first = mended.findLast(
      ({ link, origins }) =>
        link < due.link && origins.length > 1 && origins.every((at) => steps[group.link - 1].includes(at))
    );
    if (!first) continue;
    const cells = first.origins.map((at) => steps[group.link - 1].indexOf(at));
    return [{ ...symptom('early', group.link - 1, [group]), first: { colour: first.colour, cells } }];
  }
  return [];
}

const namedCells = ({ cells, first }: Symptom): number[] => [...cells, ...(first?.cells ?? [])];

/** Drops a symptom if an earlier one has named any of its puyos. */
function eachGroupOnce(chain: Chain, symptoms: Symptom[]): Symptom[] {
  const steps = originsOf(chain);
  const named = new Set<number>();
  return symptoms.filter((one) => {
    const puyos = namedCells(one).map((cell) => steps[one.step][cell]);
    if (puyos.some((puyo) => named.has(puyo))) return false;
    for (const puyo of puyos) named.add(puyo);
    return true;
  });
}

/** Where a cell of the settled field, or one above its stack, is while the floating puyos have not yet fallen. */
function paintedCell(painted: Field, index: number): number {
  const { field, falls } = settle(painted);
  if (field[index] !== '.') return falls.find(({ to }) => to === index)?.from ?? index;
  const lifted = index + COLUMNS * (heightOf(painted, columnOf(index)) - heightOf(field, columnOf(index)));
  return lifted < painted.length ? lifted : index;
}

export async function diagnose(asked: ChainQuestion, options: SearchOptions = {}): Promise<Diagnosis> {
  const question = { ...asked, field: settle(asked.field).field };
  const main = followedChain(question);
  const { chain, trigger } = main;
  const fixes = await fixesOf(question, main, options);
  const together = chain.links
    .filter(({ groups }) => groups.length > 1)
    .map(({ number, groups }) => symptom('together', number - 1, groups));
  const symptoms = [
    ...(fixes.length ? early(question, chain, fixes[0]) : []),
    ...together,
    ...oneShort(chain)
  ];

  const fellForTrigger = trigger && heightOf(asked.field, trigger.column) + trigger.count > ROWS;
  const shown = (index: number): number => (fellForTrigger ? index : paintedCell(asked.field, index));
  const onBoard = (one: Symptom): Symptom =>
    one.step
      ? one
      : {
          ...one,
          cells: one.cells.map(shown),
          first: one.first && { ...one.first, cells: one.first.cells.map(shown) }
        };
  return {
    links: chain.links.length,
    left: chain.field.filter(isColour).length,
    symptoms: eachGroupOnce(chain, symptoms).map(onBoard),
    fixes: fixes.map((fix) => ({
      ...fix,
      edits: fix.edits.map((edit) => ({ ...edit, index: shown(edit.index) }))
    }))
  };
}

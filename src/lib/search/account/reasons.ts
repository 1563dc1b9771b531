// Why a placement is good. Each finder names one thing that is true of the board, and the first that finds one speaks.
import { clearedCells, poppedCells, resolveChain } from '../../engine/chain.ts';
import { columnOf, heightsOf, type Colour } from '../../engine/field.ts';
import { findGroups, type Group } from '../../engine/groups.ts';
import { landPair } from '../../engine/landing.ts';
import { legalPlacements } from '../../engine/movement.ts';
import { childColumn, type Placement } from '../../engine/pair.ts';
import { popOrder } from '../../engine/pop-order.ts';
import { fitOf, stands } from '../../reading/fit.ts';
import { keyed } from '../../reading/key-puyos.ts';
import { withAdded, withTrigger, type Trigger } from '../../reading/main-chain.ts';
import { readField } from '../../reading/read-field.ts';
import type { Form } from '../../reading/forms.ts';
import { propsOf, type Layout } from '../../reading/layouts.ts';
import { WORTH_FIRING, cellsOfPair, lengthOf, ojamaDug, type Effect } from './effect.ts';
import { harmOf } from './harm.ts';
import { sizeOf, type ChainSize, type Outlook } from './outlook.ts';
import { netLinks } from '../intended-chain.ts';
import { originsOf } from '../repair/followed-chain.ts';
import { builtIn, openLayouts } from '../coach/form-aim.ts';
import { bookSide } from '../coach/opening-book.ts';
import type { Suggestion } from '../coach/rank.ts';
import { movesForeseen } from '../coach/sight.ts';
import { tuningOf, type StyleOrForm } from '../coach/styles.ts';

/** With one more pair, these make two groups. */
const FEW_PUYOS = 6;

/** `cells` are those to light, on the field as the pair lands. */
export type Reason = { cells: number[] } & (
  | { kind: 'chokes' | 'mustChoke' | 'allClear' | 'trims' | 'levels' | 'noSplit' | 'readiesClear' }
  | { kind: 'upright'; column: number }
  | { kind: 'places'; columns: number[] }
  | { kind: 'key'; colour: Colour; size: ChainSize }
  | { kind: 'fires' | 'pops' | 'readies' | 'covers'; links: number }
  | { kind: 'digs'; count: number }
  | { kind: 'opens' | 'completes' | 'spares' | 'props'; form: Form }
  | { kind: 'fills'; form: Form; link: number; colour: Colour }
  | { kind: 'front' | 'turn' | 'tail' | 'middle'; links: number; colour: Colour }
  | { kind: 'startsTail' | 'joins'; colour: Colour; count: number }
  | { kind: 'extends' | 'nears' | 'keeps'; links: number; trigger: Trigger }
);

export interface Case {
  outlook: Outlook;
  style: StyleOrForm;
  effect: Effect;
  leadsTo: Suggestion['leadsTo'];
  everyMoveChokes: boolean;
}

type Finder = (move: Case) => Reason | undefined;

const groupAt = (groups: Group[], cell: number): Group | undefined =>
  groups.find(({ cells }) => cells.includes(cell));

const choking: Finder = ({ effect, everyMoveChokes }) =>
  effect.chokes ? { kind: everyMoveChokes ? 'mustChoke' : 'chokes', cells: [] } : undefined;

const popping: Finder = ({ outlook, effect }) => {
  const { fired, held } = effect;
  const before = outlook.main;
  const links = fired.links.length;
  if (!links) return;
  const cells = poppedCells(fired.links[0]);
  const count = ojamaDug(effect);
  if (links >= WORTH_FIRING) return { kind: 'fires', links, cells };
  if (fired.allClear) return { kind: 'allClear', cells };
  if (count) return { kind: 'digs', count, cells: clearedCells(fired.links[0]) };
  const inMain = popOrder(before.chain);
  const isSpare =
    [...popOrder(fired).keys()].every((cell) => !inMain.has(cell)) && lengthOf(held) >= lengthOf(before);
  return isSpare && !harmOf(outlook, effect) ? { kind: 'trims', cells } : { kind: 'pops', links, cells };
};

const readying: Finder = ({ outlook: { sight }, leadsTo: { links, moves } }) => {
  const isInView = moves <= Math.min(sight.pairs.length, movesForeseen(sight));
  return links >= WORTH_FIRING && isInView && sight.field.some((cell) => cell !== '.')
    ? { kind: 'readies', links, cells: [] }
    : undefined;
};

/** On a nearly empty field, where the next pair can pop all that there is. */
const readyingClear: Finder = ({ outlook: { sight }, effect: { left } }) => {
  const next = sight.pairs[1];
  const cells = left.flatMap((cell, index) => (cell === '.' ? [] : index));
  if (!next || movesForeseen(sight) < 2 || cells.length > FEW_PUYOS) return;
  const clears = (placement: Placement): boolean =>
    resolveChain(landPair(left, next, placement).field, sight.rules).allClear;
  return legalPlacements(left).some(clears) ? { kind: 'readiesClear', cells } : undefined;
};

const opening: Finder = ({ outlook: { sight }, style, effect }) => {
  const form = tuningOf(style)?.book;
  if (!form || !bookSide(form, sight.field, sight.pairs, effect.placement)) return;
  return { kind: 'opens', form, cells: builtIn(effect.landed, style) };
};

const layoutAfter = ({ style, effect }: Case): Layout | undefined => openLayouts(effect.left, style)[0];

const forming: Finder = (move) => {
  const { effect } = move;
  const { sight } = move.outlook;
  const layout = layoutAfter(move);
  if (!layout || stands(sight.field, layout)) return;
  const { form } = layout;
  if (stands(effect.left, layout)) return { kind: 'completes', form, cells: layout.groups.flat() };
  const { colours, standing } = fitOf(effect.left, layout);
  const placed = cellsOfPair(effect);
  const group = layout.groups.findIndex((cells) => cells.some((cell) => placed.includes(cell)));
  if (group >= 0 && group < layout.links) {
    const cells = layout.groups[group].filter((cell) => standing.includes(cell));
    return { kind: 'fills', form, link: group + 1, colour: colours[group]!, cells };
  }
  const props = propsOf(layout).filter((cell) => placed.includes(cell));
  return props.length ? { kind: 'props', form, cells: props } : undefined;
};

const extending: Finder = ({ outlook: { main: before }, effect }) => {
  const { held, left } = effect;
  const links = lengthOf(held);
  if (!held.trigger || links <= Math.max(1, lengthOf(before))) return;
  const order = popOrder(held.chain);
  const cellsOfLink = (link: number): number[] =>
    [...order.keys()].filter((cell) => order.get(cell) === link && left[cell] !== '.');
  const older = popOrder(before.chain);
  const isNew = (link: number): boolean =>
    cellsOfLink(link).every((cell) => !older.has(cell) || cellsOfPair(effect).includes(cell));
  const half = effect.halves.find(({ index }) => order.has(index) && isNew(order.get(index)!));
  if (!half) return { kind: 'extends', links, trigger: held.trigger, cells: cellsOfLink(1) };
  const link = order.get(half.index)!;
  const role = readField(left, held, held.chain.rules).roles.get(half.index);
  const part = link === 1 ? 'front' : link === links ? 'tail' : role === 'turn' ? 'turn' : 'middle';
  return { kind: part, links, colour: half.cell as Colour, cells: cellsOfLink(link) };
};

/** A half that the chain leaves, and that its falls bring to others of its colour. */
const startingTail: Finder = ({ effect: { held, left, halves } }) => {
  if (lengthOf(held) < 2) return;
  const origins = originsOf(held.chain).at(-1)!;
  const now = findGroups(left, 1);
  for (const { colour, cells: fallen } of findGroups(held.chain.field, 2).sort(
    (a, b) => b.cells.length - a.cells.length
  )) {
    const cells = fallen.map((cell) => origins[cell]);
    const half = halves.find(({ index }) => cells.includes(index));
    const isMade = half && cells.length > (groupAt(now, half.index)?.cells.length ?? 1);
    if (isMade && cells.every((cell) => left[cell] === colour))
      return { kind: 'startsTail', colour, count: cells.length, cells };
  }
};

const nearing: Finder = ({ outlook: { main: before }, effect }) => {
  const { held } = effect;
  const links = lengthOf(held);
  if (
    !held.trigger ||
    !before.trigger ||
    links < 2 ||
    links < lengthOf(before) ||
    held.trigger.count >= before.trigger.count
  )
    return;
  return {
    kind: 'nears',
    links,
    trigger: held.trigger,
    cells: withTrigger(effect.left, held.trigger).added.map(({ index }) => index)
  };
};

/** A half that the chain being built was waiting for. */
const keying: Finder = ({ outlook, effect }) => {
  const { intended, sight } = outlook;
  const keys = keyed(sight.field, intended.added, sight.rules)?.keys ?? [];
  const wanted = withAdded(sight.field, keys).added;
  const half = effect.halves.find(({ index, cell }) =>
    wanted.some((key) => key.index === index && key.cell === cell)
  );
  const next = half && lengthOf(intended) >= WORTH_FIRING && outlook.carriedOn(effect.left, effect);
  return next && netLinks(next) > netLinks(intended)
    ? { kind: 'key', colour: half.cell as Colour, size: sizeOf(effect.left, next), cells: [half.index] }
    : undefined;
};

const joining: Finder = ({ effect }) => {
  const placed = cellsOfPair(effect);
  const [group] = findGroups(effect.landed, 2)
    .filter(
      ({ cells }) =>
        cells.some((cell) => placed.includes(cell)) && cells.some((cell) => !placed.includes(cell))
    )
    .sort((a, b) => b.cells.length - a.cells.length);
  return group && { kind: 'joins', colour: group.colour, count: group.cells.length, cells: group.cells };
};

const keeping: Finder = ({ outlook, effect }) => {
  const { sight, main: before } = outlook;
  const { held } = effect;
  const links = lengthOf(before);
  if (links < 2 || !before.trigger) return;
  const cells = withTrigger(sight.field, before.trigger).added.map(({ index }) => index);
  const isInColumn = cellsOfPair(effect).some((cell) => columnOf(cell) === before.trigger!.column);
  if (lengthOf(held) < links) {
    // What ojama is about to fall on is not being built on.
    const buildsOn = isInColumn && sight.ojama?.after !== 1 && !harmOf(outlook, effect);
    return buildsOn ? { kind: 'covers', links, cells: [] } : undefined;
  }
  const isSame = held.trigger?.column === before.trigger.column && lengthOf(held) === links;
  return isSame && !isInColumn ? { kind: 'keeps', links, trigger: held.trigger!, cells } : undefined;
};

const sparing: Finder = (move) => {
  const layout = layoutAfter(move);
  const fit = layout && fitOf(move.effect.left, layout);
  return fit?.missing.length && fit.standing.length
    ? { kind: 'spares', form: layout!.form, cells: fit.standing }
    : undefined;
};

/** A pair of one colour that lands together is a group by itself, unless it reaches row 13. */
const pairing: Finder = ({ effect }) => {
  const group = groupAt(findGroups(effect.landed, 2), cellsOfPair(effect)[0]);
  return group && { kind: 'joins', count: 2, ...group };
};

const levelling: Finder = ({ outlook: { sight }, effect }) => {
  const heights = heightsOf(sight.field);
  const lowest = Math.min(...heights);
  const { placement } = effect;
  const isLow = [placement.column, childColumn(placement)].some((column) => heights[column - 1] === lowest);
  if (isLow && Math.max(...heights) - lowest >= 2) return { kind: 'levels', cells: [] };
  return childColumn(placement) !== placement.column && !effect.split
    ? { kind: 'noSplit', cells: [] }
    : undefined;
};

const FINDERS = [
  choking,
  popping,
  opening,
  readyingClear,
  forming,
  readying,
  extending,
  startingTail,
  nearing,
  joining,
  keying,
  keeping,
  sparing,
  pairing,
  levelling
];

export function reasonFor(move: Case): Reason {
  for (const find of FINDERS) {
    const reason = find(move);
    if (reason) return reason;
  }
  const { placement } = move.effect;
  const columns = [placement.column, childColumn(placement)].sort();
  return move.effect.split
    ? { kind: 'places', columns, cells: [] }
    : { kind: 'upright', column: placement.column, cells: [] };
}

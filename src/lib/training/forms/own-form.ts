// Makes a form of the puyos that a player has picked.
import { poppedCells, resolveChain, type Chain } from '../../engine/chain.ts';
import {
  COLUMNS,
  COLUMN_NUMBERS,
  EMPTY_FIELD,
  columnOf,
  heightOf,
  indexAt,
  isColour,
  rowOf,
  rowsOfField,
  withCells,
  type Cell,
  type Field
} from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { NEIGHBOURS, POP_SIZE, findGroups } from '../../engine/groups.ts';
import { popOrder } from '../../engine/pop-order.ts';
import type { Form } from '../../reading/forms.ts';
import { LETTERS } from '../../reading/layouts.ts';
import { mainChain, triggersOf, withTrigger } from '../../reading/main-chain.ts';
import { originsOf } from '../../search/repair/followed-chain.ts';
import { mirrorField } from '../../study/edits/field-edits.ts';
import { TRAINING_RULES } from '../rules.ts';
import { MAX_FORM_ROWS, canBeBuilt, ownForm } from './form-text.ts';
import { INERT } from './plans.ts';

export { MAX_FORM_ROWS };
export const MAX_FORM_GROUPS = LETTERS.length;

export type ShapeFault =
  'empty' | 'noChain' | 'popsAlready' | 'twoAtOnce' | 'tooMany' | 'tooTall' | 'fiveColours';

/** A form where it was picked. */
interface Parts {
  ok: true;
  /** The first `links` of them pop, in order. The others stay. */
  groups: number[][];
  links: number;
  fillers: number[];
  /** Pairs of groups that may not share a colour. */
  differ: number[][];
  trigger: number;
  /** The shape alone, with its trigger in. */
  fired: Field;
}

interface Refusal {
  ok: false;
  fault: ShapeFault;
  cells: number[];
}

export type PickedShape = (Parts & { form: Form }) | Refusal;

const refusal = (fault: ShapeFault, cells: number[] = []): Refusal => ({ ok: false, fault, cells });
const cellsOf = (field: Field): number[] => field.flatMap((cell, index) => (cell === '.' ? [] : index));
const mirrored = (cell: number): number => indexAt(COLUMNS + 1 - columnOf(cell), rowOf(cell));
const beneath = (cell: number): number[] =>
  Array.from({ length: rowOf(cell) - 1 }, (_, row) => indexAt(columnOf(cell), row + 1));

/** The picked puyos by themselves. What holds them up joins nothing. */
const byThemselves = (field: Field, picked: number[]): Field =>
  withCells(EMPTY_FIELD, [
    ...picked.flatMap(beneath).map((index) => ({ index, cell: INERT })),
    ...picked.map((index) => ({ index, cell: isColour(field[index]) ? field[index] : INERT }))
  ]);

/** A shape has to stand before it is fired, so a group that pops already gives up its top puyos. */
function unfired(field: Field, picked: number[]): Field | Refusal {
  const shape = byThemselves(field, picked);
  const [group, other] = findGroups(shape);
  if (!group) return shape;
  if (other) return refusal('twoAtOnce', [...group.cells, ...other.cells]);
  const top = Math.max(...group.cells.filter((cell) => (shape[cell + COLUMNS] ?? '.') === '.'));
  if (top < 0) return refusal('popsAlready', group.cells);
  return unfired(
    field,
    picked.filter((cell) => cell !== top)
  );
}

/** The trigger that pops the most of a shape, and adds the least to it. It may stand on what `field` has in its column. */
function bestShot(shape: Field, field: Field): { chain: Chain; trigger: number } | undefined {
  const shots = COLUMN_NUMBERS.flatMap((column) => {
    const [least, most] = [heightOf(shape, column), heightOf(field, column)];
    return Array.from({ length: most - least + 1 }, (_, lift) => {
      const props = beneath(indexAt(column, least + lift + 1)).slice(least);
      const propped = withCells(
        shape,
        props.map((index) => ({ index, cell: INERT }))
      );
      const triggers = triggersOf(propped, TRAINING_RULES).filter((trigger) => trigger.column === column);
      return triggers.map((trigger) => {
        const chain = resolveChain(withTrigger(propped, trigger).field, TRAINING_RULES);
        const { count } = trigger;
        const popped = popOrder(chain).size - count;
        return { chain, trigger: indexAt(column, least + lift + count), popped, count, lift };
      });
    }).flat();
  });
  return shots.sort((a, b) => b.popped - a.popped || a.count - b.count || a.lift - b.lift)[0];
}

/** Every two puyos that touch, before the chain or after any link, by the cells that they started in. */
const touchesIn = (chain: Chain): number[][] =>
  originsOf(chain).flatMap((origins) =>
    NEIGHBOURS.flatMap((others, cell) =>
      others
        .filter((other) => other > cell && origins[cell] >= 0 && origins[other] >= 0)
        .map((other) => [origins[cell], origins[other]])
    )
  );

/** The twos and threes that puyos which never pop make, as they stand or as they fall. */
function stayingGroups(fired: Field, staying: number[], touches: number[][]): number[][] {
  const groups = new Map(staying.map((cell) => [cell, [cell]]));
  for (const [one, other] of touches) {
    const [first, second] = [groups.get(one), groups.get(other)];
    if (!first || !second || first === second || fired[one] !== fired[other]) continue;
    const joined = [...first, ...second];
    if (joined.length < POP_SIZE) for (const cell of joined) groups.set(cell, joined);
  }
  return [...new Set(groups.values())].filter(({ length }) => length > 1);
}

/**
 * Groups of different colours that ever touch must differ. So in no colouring that is allowed does a puyo join one that
 * it does not join here, and the chain is the same.
 */
function partsOf(field: Field, picked: number[]): Parts | Refusal {
  if (!picked.some((cell) => isColour(field[cell]))) return refusal('empty');
  const tooHigh = (cells: number[]): number[] => cells.filter((cell) => rowOf(cell) > MAX_FORM_ROWS);
  if (tooHigh(picked).length) return refusal('tooTall', tooHigh(picked));
  const shape = unfired(field, picked);
  if ('fault' in shape) return shape;
  const shot = bestShot(shape, field);
  if (!shot || shot.chain.links.length < 2) return refusal('noChain');
  const { chain, trigger } = shot;
  if (tooHigh([trigger]).length)
    return refusal(
      'tooTall',
      poppedCells(chain.links[0]).filter((cell) => picked.includes(cell))
    );

  const [fired, origins] = [chain.start.field, originsOf(chain)];
  const popping = chain.links.map((link, nth) => poppedCells(link).map((cell) => origins[nth][cell]));
  const double = chain.links.findIndex(({ groups }) => groups.length > 1);
  if (double >= 0) return refusal('twoAtOnce', popping[double]);
  const touches = touchesIn(chain);
  const staying = origins.at(-1)!.filter((cell) => isColour(fired[cell]));
  const groups = [...popping, ...stayingGroups(fired, staying, touches)];
  if (groups.length > MAX_FORM_GROUPS) return refusal('tooMany', groups.slice(MAX_FORM_GROUPS).flat());

  const groupOf = (cell: number): number => groups.findIndex((cells) => cells.includes(cell));
  const unlike = touches.filter(([one, other]) => fired[one] !== fired[other]).map((two) => two.map(groupOf));
  const differ = [...groups.keys()]
    .flatMap((one) => [...groups.keys()].slice(one + 1).map((other) => [one, other]))
    .filter((pair) => unlike.some((met) => pair.every((group) => met.includes(group))));
  return {
    ok: true,
    groups: groups.map((cells) => cells.filter((cell) => cell !== trigger)),
    links: popping.length,
    fillers: cellsOf(fired).filter((cell) => groupOf(cell) < 0),
    differ,
    trigger,
    fired
  };
}

/** One that touches no wall may stand in any columns, and is drawn from column 2. */
function formOf({ groups, fillers, differ, trigger }: Parts): Form {
  const columns = [...groups.flat(), ...fillers].map(columnOf);
  const shift = columns.includes(1) || columns.includes(COLUMNS) ? 0 : Math.min(...columns) - 2;
  const signs = [...groups, fillers, [trigger]].flatMap((cells, nth) => {
    const sign = [...LETTERS.slice(0, groups.length), '*', '+'][nth];
    return cells.map((cell) => ({ index: cell - shift, cell: sign as Cell }));
  });
  return ownForm(
    rowsOfField(withCells(EMPTY_FIELD, signs)).join('/'),
    differ.map(([one, other]) => LETTERS[one] + LETTERS[other]).join(' ')
  );
}

/** Lower for a shape at the left wall, and then for one whose chain runs to the right. */
function leanOf({ groups, fillers, links }: Parts): number {
  const middle = (cells: number[]): number =>
    cells.reduce((sum, cell) => sum + columnOf(cell), 0) / cells.length;
  const isAtWall = [...groups.flat(), ...fillers].some((cell) => columnOf(cell) === 1);
  return middle(groups[0]) - middle(groups[links - 1]) - (isAtWall ? 2 * COLUMNS : 0);
}

/** The form of some cells of a field, or why they make none. Floating puyos are read where they land. */
export function shapeOf(painted: Field, picked: Iterable<number>): PickedShape {
  const { field, falls } = settle(painted);
  const cells = [...picked]
    .filter((cell) => painted[cell] !== '.')
    .map((cell) => falls.find(({ from }) => from === cell)?.to ?? cell);
  const shown = (cell: number): number => falls.find(({ to }) => to === cell)?.from ?? cell;
  const asPicked = partsOf(field, cells);
  if (!asPicked.ok) return { ...asPicked, cells: asPicked.cells.map(shown) };

  // It is read from both sides, so that a shape and its mirror image make one form.
  const [{ parts, form }] = [asPicked, partsOf(mirrorField(field), cells.map(mirrored))]
    .flatMap((parts) => (parts.ok ? { parts, form: formOf(parts) } : []))
    .sort((a, b) => leanOf(a.parts) - leanOf(b.parts) || (a.form.drawing < b.form.drawing ? -1 : 1));
  if (!canBeBuilt(form)) return refusal('fiveColours');
  const back = (cell: number): number => shown(parts === asPicked ? cell : mirrored(cell));
  return {
    ...parts,
    form,
    groups: parts.groups.map((group) => group.map(back)),
    fillers: parts.fillers.map(back),
    trigger: back(parts.trigger),
    fired: parts === asPicked ? parts.fired : mirrorField(parts.fired)
  };
}

/** The puyos of as many links of the main chain as make a form. If none do, all of them, so that the refusal says why. */
export function firstPick(field: Field): number[] {
  const { chain } = mainChain(field, TRAINING_RULES);
  const order = [...popOrder(chain)].filter(([cell]) => isColour(field[cell]));
  const upTo = (links: number): number[] => order.filter(([, link]) => link <= links).map(([cell]) => cell);
  for (let links = Math.min(chain.links.length, MAX_FORM_GROUPS); links > 1; links--) {
    const shape = shapeOf(field, upTo(links));
    if (shape.ok && shape.links === links) return upTo(links);
  }
  return chain.links.length > 1 ? upTo(MAX_FORM_GROUPS) : [];
}

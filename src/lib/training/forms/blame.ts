// Which puyo of a pair spoiled a form, and how.
import { resolveChain } from '../../engine/chain.ts';
import {
  columnOf,
  withCells,
  type Cell,
  type Colour,
  type Field,
  type PlacedCell
} from '../../engine/field.ts';
import { TRAINING_RULES } from '../rules.ts';
import { INERT, canReach, type Plan } from './plans.ts';

export interface FormFault {
  kind: 'colour' | 'covers' | 'unreachable' | 'misfires' | 'tail' | 'noPlace' | 'pops' | 'chokes';
  puyos: PlacedCell[];
}

/** A pair's halves, the lower first, and the field that they land on. */
export interface Drop {
  field: Field;
  halves: PlacedCell[];
}

type Test = (field: Field) => boolean;

const afterPops = (field: Field, puyos: PlacedCell[]): Field =>
  resolveChain(withCells(field, puyos), TRAINING_RULES).field;

/** These halves, and any half that one of them rests on. */
const withSupport = ({ halves }: Drop, puyos: PlacedCell[]): PlacedCell[] =>
  halves.filter((half) =>
    puyos.some(({ index }) => half.index <= index && columnOf(half.index) === columnOf(index))
  );

/** A half is to blame if the test fails with it alone. If it fails with neither alone, both are. */
export function culpritsOf(drop: Drop, holds: Test): PlacedCell[] {
  const first = drop.halves.find((half) => !holds(afterPops(drop.field, withSupport(drop, [half]))));
  return first ? [first] : drop.halves;
}

/** Why a drop leaves the form that `holds` tests for broken. */
export function faultOf(
  drop: Drop,
  { layout, trigger }: Plan,
  palette: readonly Colour[],
  holds: Test
): FormFault {
  const puyos = culpritsOf(drop, holds);
  const landed = withSupport(drop, puyos);
  const holdsAs = (changed: PlacedCell[], cell: Cell): boolean =>
    holds(
      afterPops(
        drop.field,
        landed.map((half) => (changed.includes(half) ? { ...half, cell } : half))
      )
    );

  const miscoloured = puyos.filter(
    (puyo) => layout.groups.flat().includes(puyo.index) && palette.some((colour) => holdsAs([puyo], colour))
  );
  if (miscoloured.length) return { kind: 'colour', puyos: miscoloured };
  if (!canReach(afterPops(drop.field, landed), columnOf(trigger))) return { kind: 'unreachable', puyos };
  const covering = puyos.filter(({ index }) => index >= trigger && columnOf(index) === columnOf(trigger));
  const isCover = covering.length > 0 && !holdsAs(covering, INERT);
  return isCover ? { kind: 'covers', puyos: covering } : { kind: 'misfires', puyos };
}

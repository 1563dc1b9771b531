import {
  COLUMNS,
  COLUMN_NUMBERS,
  EMPTY_FIELD,
  VISIBLE_ROWS,
  columnOf,
  indexAt,
  isColour,
  rowOf
} from '../../engine/field.ts';
import type { Pair } from '../../engine/pair.ts';
import type { Guess } from './puyo-look.ts';
import type { ReadField } from './samples.ts';

export const CHOKE = indexAt(3, VISIBLE_ROWS);

const spanOf = (values: readonly number[]): number => Math.max(...values) - Math.min(...values) + 1;

function cellsInAir(guesses: readonly Guess[]): number[] {
  return COLUMN_NUMBERS.flatMap((column) => {
    const cells = Array.from({ length: VISIBLE_ROWS }, (_, row) => indexAt(column, row + 1));
    const gap = cells.findIndex((index) => guesses[index].cell === '.');
    return gap < 0 ? [] : cells.slice(gap).filter((index) => guesses[index].cell !== '.');
  });
}

/** Between two rows, an upright pair touches three cells and a level one four. In the top row, half of it is hidden. */
function couldBePair(cells: readonly number[]): boolean {
  if (cells.length < 2) return cells.every((index) => rowOf(index) === VISIBLE_ROWS);
  const [wide, tall] = [spanOf(cells.map(columnOf)), spanOf(cells.map(rowOf))];
  return wide === 1 ? tall === cells.length && tall <= 3 : wide === 2 && tall <= 2;
}

/** A picture does not show which half is the axis, so it is taken to be the lower, or the left. */
function pairIn(cells: readonly number[], guesses: readonly Guess[]): Pair | undefined {
  const [first, second, ...rest] = cells.toSorted((a, b) => a - b);
  if (second === undefined) return undefined;
  const isUpright = spanOf(cells.map(columnOf)) === 1;
  if (!isUpright && rowOf(first) !== rowOf(second)) return undefined;
  const [axis, child] = [guesses[first], guesses[isUpright ? (rest[0] ?? second) : second]];
  if (!axis.sure || !child.sure || !isColour(axis.cell) || !isColour(child.cell)) return undefined;
  return `${axis.cell}${child.cell}`;
}

/** The falling pair is left out, and anything else in the air is kept. Both are doubtful. */
export function withoutPair(guesses: readonly Guess[]): ReadField {
  const inAir = cellsInAir(guesses);
  const coloured = inAir.filter((index) => isColour(guesses[index].cell));
  // The pale half of a puyo looks like ojama, where the rest is in the next row or out of sight.
  const isHalf = (index: number): boolean =>
    rowOf(index) === VISIBLE_ROWS || coloured.some((other) => Math.abs(other - index) === COLUMNS);
  const ojama = inAir.filter((index) => !coloured.includes(index));
  const edges = ojama.every(isHalf) ? ojama : [];
  const pair = [[...coloured, ...edges], coloured].find(couldBePair) ?? [];
  const leftOut = [...pair, ...inAir.filter((index) => index === CHOKE)];
  const inHand = pairIn(pair, guesses);
  return {
    field: EMPTY_FIELD.map((empty, index) =>
      leftOut.includes(index) ? empty : (guesses[index]?.cell ?? empty)
    ),
    doubtful: [...guesses.keys()].filter((index) => inAir.includes(index) || !guesses[index].sure),
    ...(inHand && { inHand })
  };
}

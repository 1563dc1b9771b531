import { COLUMNS, COLUMN_NUMBERS, ROWS, heightOf, indexAt, type Cell, type Field } from './field.ts';
import type { Fall, Settled } from './gravity.ts';
import type { OjamaMove } from './move.ts';
import { childColumn, coloursOf, type OjamaDrop, type Pair, type Placement } from './pair.ts';
import type { Random } from './random.ts';

export const MAX_OJAMA_AT_ONCE = 30;

export interface Landing extends Settled {
  /** Where each half comes to rest. A half that is lost is not listed. */
  halves: { index: number; cell: Cell }[];
  split: boolean;
}

export function landPair(field: Field, pair: Pair, placement: Placement): Landing {
  const [axis, child] = coloursOf(pair);
  const lowerFirst = [
    { column: placement.column, cell: axis },
    { column: childColumn(placement), cell: child }
  ];
  if (placement.direction === 'down') lowerFirst.reverse();
  const [first, second] = lowerFirst.map(({ column }) => heightOf(field, column));
  const landingRow = Math.max(first, second) + 1;

  const landing: Landing & { field: Cell[] } = {
    field: [...field],
    falls: [],
    halves: [],
    split: first !== second
  };
  for (const { column, cell } of lowerFirst) {
    const row = heightOf(landing.field, column) + 1;
    if (row > ROWS) continue;
    const index = indexAt(column, row);
    landing.field[index] = cell;
    landing.halves.push({ index, cell });
    if (row < landingRow) landing.falls.push({ from: indexAt(column, landingRow), to: index });
  }
  return landing;
}

/** Ojama falls from above the field. What would rest above row 13 is lost. */
export function landOjama(field: Field, { ojama }: OjamaDrop): Settled {
  const cells = [...field];
  const falls: Fall[] = [];
  for (const column of COLUMN_NUMBERS) {
    const height = heightOf(field, column);
    for (let nth = 1; nth <= ojama[column - 1] && height + nth <= ROWS; nth++) {
      const to = indexAt(column, height + nth);
      cells[to] = 'O';
      falls.push({ from: indexAt(column, ROWS + nth), to });
    }
  }
  return { field: cells, falls };
}

/** Whole rows, and the rest in different columns. */
export function spreadOjama(count: number, random: Random): OjamaMove {
  const extra = random.shuffled(COLUMN_NUMBERS).slice(0, count % COLUMNS);
  return {
    kind: 'ojama',
    ojama: COLUMN_NUMBERS.map((column) => Math.floor(count / COLUMNS) + Number(extra.includes(column)))
  };
}

import type { Field } from './field.ts';
import { STANDARD_GRID, type Grid } from './grid.ts';

/** Cell indices. A puyo that enters from above starts at an index beyond the field. */
export interface Fall {
  from: number;
  to: number;
}

export interface Settled {
  field: Field;
  falls: Fall[];
}

/** Lets everything fall. Walls stay, and hold up what lies on them. */
export function settle(field: Field, { columns, cellCount, check }: Grid = STANDARD_GRID): Settled {
  check(field);
  const cells = [...field];
  const falls: Fall[] = [];
  for (let bottom = 0; bottom < columns; bottom++) {
    let to = bottom;
    for (let from = bottom; from < cellCount; from += columns) {
      if (cells[from] === '.') continue;
      if (cells[from] === 'W') to = from;
      if (to !== from) {
        cells[to] = cells[from];
        cells[from] = '.';
        falls.push({ from, to });
      }
      to += columns;
    }
  }
  return { field: falls.length ? cells : field, falls };
}

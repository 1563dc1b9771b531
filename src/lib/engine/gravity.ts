import { CELL_COUNT, COLUMNS, type Field } from './field.ts';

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
export function settle(field: Field): Settled {
  const cells = [...field];
  const falls: Fall[] = [];
  for (let bottom = 0; bottom < COLUMNS; bottom++) {
    let to = bottom;
    for (let from = bottom; from < CELL_COUNT; from += COLUMNS) {
      if (cells[from] === '.') continue;
      if (cells[from] === 'W') to = from;
      if (to !== from) {
        cells[to] = cells[from];
        cells[from] = '.';
        falls.push({ from, to });
      }
      to += COLUMNS;
    }
  }
  return { field: falls.length ? cells : field, falls };
}

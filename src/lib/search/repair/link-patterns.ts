import { COLOURS, COLUMNS, COLUMN_NUMBERS, type Colour } from '../../engine/field.ts';
import type { Trigger } from '../../reading/main-chain.ts';

/** Stands for a puyo that only lifts those above it, whose colour is chosen later. */
export const PROP = 'I';
/** The columns that a new group may spread over. */
const WIDEST = 4;

/** Puyos to drop in order, each into its column. `colour` is that of the new link. */
export interface LinkPattern {
  colour: Colour;
  drops: { column: number; cell: Colour | typeof PROP }[];
}

const stack = (column: number, cell: Colour | typeof PROP, length: number): LinkPattern['drops'] =>
  Array(length).fill({ column, cell });

/** Up to `most` puyos of one colour in nearby columns, on props. */
function* heaps(
  colour: Colour,
  size: number,
  columns: readonly number[],
  most: number
): Generator<LinkPattern['drops']> {
  if (!size) return yield [];
  for (const column of columns) {
    const further = columns.filter((other) => other > column && other < column + WIDEST);
    for (let count = 1; count <= Math.min(size, most); count++)
      for (let props = 0; props <= size - count; props++)
        for (const rest of heaps(colour, size - count - props, further, most - count))
          yield [...stack(column, PROP, props), ...stack(column, colour, count), ...rest];
  }
}

const knownTails = new Map<string, LinkPattern[]>();

/** They are the same for every field, so they are listed once. */
export function tailPatterns(size: number, popSize: number): LinkPattern[] {
  const key = `${size} ${popSize}`;
  const shapes =
    knownTails.get(key) ??
    COLOURS.flatMap((colour) =>
      [...heaps(colour, size, COLUMN_NUMBERS, popSize)].map((drops) => ({ colour, drops }))
    );
  knownTails.set(key, shapes);
  return shapes;
}

/** The old trigger's puyos, some of them held up by a new colour, which may spread to the next columns. */
export function* frontPatterns(size: number, old: Trigger, popSize: number): Generator<LinkPattern> {
  const { column, count } = old;
  const beside = [column - 1, column + 1].filter((other) => other >= 1 && other <= COLUMNS);
  for (const colour of COLOURS.filter((other) => other !== old.colour))
    for (let below = count - 1; below >= 0; below--)
      for (let between = Math.min(popSize - 1, size - count); between >= 1; between--) {
        const tower = [
          ...stack(column, old.colour, below),
          ...stack(column, colour, between),
          ...stack(column, old.colour, count - below)
        ];
        const spare = size - tower.length;
        for (const drops of heaps(colour, spare, beside, popSize - 1 - between))
          yield { colour, drops: [...tower, ...drops] };
        // Props alone lift the new trigger to where it touches the tower.
        if (spare)
          for (const other of beside) yield { colour, drops: [...tower, ...stack(other, PROP, spare)] };
      }
}

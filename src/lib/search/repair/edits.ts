import {
  COLOURS,
  COLUMNS,
  COLUMN_NUMBERS,
  ROWS,
  columnOf,
  heightsOf,
  rowOf,
  type Cell,
  type Field
} from '../../engine/field.ts';

/** `index` is a cell of the settled field. An added puyo lies on top of its column; an inserted one pushes up what was there. */
export interface Edit {
  kind: 'add' | 'paint' | 'insert' | 'remove';
  index: number;
  cell: Cell;
}

/** Applies edits in order to anything laid out like a field: its cells, or labels that follow them. */
export function edited<T>(items: readonly T[], edits: readonly Edit[], make: (cell: Cell) => T): T[] {
  const stacks = COLUMN_NUMBERS.map((column) => items.filter((_, index) => columnOf(index) === column));
  for (const { kind, index, cell } of edits)
    stacks[columnOf(index) - 1].splice(
      rowOf(index) - 1,
      Number(kind !== 'insert'),
      ...(kind === 'remove' ? [] : [make(cell)])
    );
  return items.map((_, index) => stacks[columnOf(index) - 1][rowOf(index) - 1] ?? make('.'));
}

export const editedField = (field: Field, edits: readonly Edit[]): Field =>
  edited(field, edits, (cell) => cell);

/** The edited field with any puyo that is taken out still in it, and the cells there that the edits speak of. */
export function previewOf(field: Field, edits: readonly Edit[]): { field: Field; cells: number[] } {
  const shown = edits.map((edit): Edit =>
    edit.kind === 'remove' ? { ...edit, kind: 'paint', cell: field[edit.index] } : edit
  );
  const touched = edited(
    field.map(() => false),
    shown,
    (cell) => cell !== '.'
  );
  return { field: editedField(field, shown), cells: [...touched.keys()].filter((index) => touched[index]) };
}

/** Every change of one puyo in a settled field. The colours that are not on it all act alike, so one stands for them. */
export function editsOf(field: Field): Edit[] {
  const fresh = COLOURS.find((colour) => !field.includes(colour));
  const colours = COLOURS.filter((colour) => field.includes(colour) || colour === fresh);
  const heights = heightsOf(field);
  return field.flatMap((old, index): Edit[] => {
    const height = heights[columnOf(index) - 1];
    const each = (kind: Edit['kind']): Edit[] =>
      colours.filter((cell) => cell !== old).map((cell) => ({ kind, index, cell }));
    if (old === '.') return rowOf(index) === height + 1 ? each('add') : [];
    return [...each('paint'), ...(height < ROWS ? each('insert') : []), { kind: 'remove', index, cell: '.' }];
  });
}

/** Adding comes first and the rest goes from the top down, so that no edit moves the cell of a later one. */
const turnOf = ({ kind, index }: Edit): number =>
  kind === 'add' ? -Infinity : Number(kind === 'insert') - 2 * index;

/** Two of `editsOf` as they are made together, if they can be. */
export function paired(one: Edit, other: Edit, heights: readonly number[]): [Edit, Edit] | undefined {
  const [first, second] = turnOf(one) <= turnOf(other) ? [one, other] : [other, one];
  const column = columnOf(first.index);
  if (column !== columnOf(second.index)) return [first, second];
  const grows = ({ kind }: Edit): boolean => kind === 'add' || kind === 'insert';
  if (grows(first) && grows(second) && heights[column - 1] + 2 > ROWS) return;
  if (second.kind === 'add') return [first, { ...second, index: second.index + COLUMNS }];
  if (first.index !== second.index || second.kind === 'insert') return [first, second];
}

// What the edits of a whole field do to its marks.
import type { Colour } from '../../engine/field.ts';
import type { Grid } from '../../engine/grid.ts';
import type { Mark } from '../../engine/mark.ts';

/** What is pushed over an edge is lost, as puyos are. */
export function movedMarks(
  marks: readonly Mark[],
  target: (column: number, row: number) => [number, number],
  from: Grid,
  onto: Grid = from
): Mark[] {
  function cellFor(index: number): number | undefined {
    const [column, row] = target(from.columnOf(index), from.rowOf(index));
    return onto.isInField(column, row) ? onto.indexAt(column, row) : undefined;
  }

  return marks.flatMap((mark): Mark[] => {
    const index = cellFor(mark.index);
    if (index === undefined) return [];
    if (mark.kind !== 'arrow') return [{ ...mark, index }];
    const to = cellFor(mark.to);
    return to === undefined ? [] : [{ ...mark, index, to }];
  });
}

export const shiftMarks = (marks: readonly Mark[], columns: number, rows: number, grid: Grid): Mark[] =>
  movedMarks(marks, (column, row) => [column + columns, row + rows], grid);

export const mirrorMarks = (marks: readonly Mark[], grid: Grid): Mark[] =>
  movedMarks(marks, (column, row) => [grid.columns + 1 - column, row], grid);

export const swapGhosts = (marks: readonly Mark[], a: Colour, b: Colour): Mark[] =>
  marks.map((mark) =>
    mark.kind === 'ghost' && (mark.cell === a || mark.cell === b)
      ? { ...mark, cell: mark.cell === a ? b : a }
      : mark
  );

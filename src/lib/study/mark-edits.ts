// What the edits of a whole field do to its marks.
import { COLUMNS, columnOf, indexAt, isInField, rowOf, type Colour } from '../engine/field.ts';
import type { Mark } from '../engine/mark.ts';

/** What is pushed over an edge is lost, as puyos are. */
function moved(marks: readonly Mark[], target: (column: number, row: number) => [number, number]): Mark[] {
  function cellFor(index: number): number | undefined {
    const [column, row] = target(columnOf(index), rowOf(index));
    return isInField(column, row) ? indexAt(column, row) : undefined;
  }

  return marks.flatMap((mark): Mark[] => {
    const index = cellFor(mark.index);
    if (index === undefined) return [];
    if (mark.kind !== 'arrow') return [{ ...mark, index }];
    const to = cellFor(mark.to);
    return to === undefined ? [] : [{ ...mark, index, to }];
  });
}

export const shiftMarks = (marks: readonly Mark[], columns: number, rows: number): Mark[] =>
  moved(marks, (column, row) => [column + columns, row + rows]);

export const mirrorMarks = (marks: readonly Mark[]): Mark[] =>
  moved(marks, (column, row) => [COLUMNS + 1 - column, row]);

export const swapGhosts = (marks: readonly Mark[], a: Colour, b: Colour): Mark[] =>
  marks.map((mark) =>
    mark.kind === 'ghost' && (mark.cell === a || mark.cell === b)
      ? { ...mark, cell: mark.cell === a ? b : a }
      : mark
  );

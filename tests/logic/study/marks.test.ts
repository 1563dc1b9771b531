import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawingShapes } from '$lib/board/drawing-shapes.ts';
import { resolveChain } from '$lib/engine/chain.ts';
import { EMPTY_FIELD, withCell } from '$lib/engine/field.ts';
import { STANDARD_GRID } from '../../../src/lib/engine/grid.ts';
import { lettersOf } from '$lib/reading/letters.ts';
import { mirrorField, shiftField } from '$lib/study/edits/field-edits.ts';
import { mirrorMarks, shiftMarks, swapGhosts } from '$lib/study/edits/mark-edits.ts';
import { spotOf } from '$lib/ui/parts/notes/spot.ts';
import { anyStudy, board } from '../../support/boards.ts';
import { flatStudy } from '../../support/flat.ts';

test('letters follow the main chain, then position, then the pairs', () => {
  const study = flatStudy({ field: board('B...../YYY.../BBBG..'), queue: ['PR'] });
  expect(lettersOf(study)).toEqual({ Y: 'A', B: 'B', G: 'C', P: 'D', R: 'E' });
});

test('every colour has a letter of its own', () => {
  fc.assert(
    fc.property(anyStudy, (study) => {
      expect(Object.values(lettersOf(study)).join('')).toBe('ABCDE');
    })
  );
});

test('a letter is centred on an empty cell, and in the corner of a puyo or a ghost', () => {
  const letters = [0, 1, 2].map((index) => ({ kind: 'letter', index, letter: 'A', ink: 'red' }));
  const shapes = drawingShapes([...letters, { kind: 'ghost', index: 2, cell: 'G' }], board('R.....'));
  expect(shapes.map(({ kind, x, shapes }) => [kind, (x + shapes.at(-1).x) % 100 === 50])).toEqual([
    ['ghost', true],
    ['letter', false],
    ['letter', true],
    ['letter', false]
  ]);
});

test('a link lights where its puyos lie before the chain, and as it pops afterwards', () => {
  const chain = resolveChain(board('B...../YYYY../BBBG..'), flatStudy().rules);
  expect(new Set(spotOf({ link: 2 }, chain, 0).cells)).toEqual(new Set([0, 1, 2, 12]));
  expect(spotOf({ link: 2 }, chain, 3).field).toBe(chain.links[1].before);
  expect(spotOf({ link: 3 }, chain, 0)).toBeUndefined();
});

test('a mark goes where its puyo goes, or over the edge with it', () => {
  const [anyCell, anyShift] = [fc.nat(77), fc.integer({ min: -1, max: 1 })];
  fc.assert(
    fc.property(anyCell, anyCell, anyShift, anyShift, (index, to, columns, rows) => {
      const arrow = { kind: 'arrow', index, to, ink: 'red', step: 0 };
      for (const [edit, marks] of [
        [mirrorField, mirrorMarks([arrow], STANDARD_GRID)],
        [(field) => shiftField(field, columns, rows), shiftMarks([arrow], columns, rows, STANDARD_GRID)]
      ]) {
        const ends = [index, to].map((cell) => edit(withCell(EMPTY_FIELD, cell, 'R')).indexOf('R'));
        expect(marks).toEqual(ends.includes(-1) ? [] : [{ ...arrow, index: ends[0], to: ends[1] }]);
      }
    })
  );
});

test('ghosts swap colours with the field', () => {
  const ghosts = (cells) => [...cells].map((cell, index) => ({ kind: 'ghost', index, cell, step: 0 }));
  expect(swapGhosts(ghosts('RGB'), 'R', 'G')).toEqual(ghosts('GRB'));
});

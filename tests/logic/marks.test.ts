import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawingShapes } from '$lib/board/drawing-shapes.ts';
import { resolveChain } from '$lib/engine/chain.ts';
import { lettersOf } from '$lib/reading/letters.ts';
import { makeStudy } from '$lib/study/study.ts';
import { spotOf } from '$lib/ui/parts/notes/spot.ts';
import { anyStudy, board } from '../support/boards.ts';

test('letters follow the main chain, then position, then the pairs', () => {
  const study = makeStudy({ field: board('B...../YYY.../BBBG..'), queue: ['PR'] });
  expect(lettersOf(study)).toBeUndefined();
  expect(lettersOf({ ...study, letters: true })).toEqual({ Y: 'A', B: 'B', G: 'C', P: 'D', R: 'E' });
});

test('every colour has a letter of its own', () => {
  fc.assert(
    fc.property(anyStudy, (study) => {
      expect(Object.values(lettersOf({ ...study, letters: true })).join('')).toBe('ABCDE');
    })
  );
});

test('a letter is centred on an empty cell, and in the corner of a puyo or a ghost', () => {
  const letters = [0, 1, 2].map((index) => ({ kind: 'letter', index, letter: 'A', ink: 'red' }));
  const shapes = drawingShapes([...letters, { kind: 'ghost', index: 2, cell: 'G' }], board('R.....'));
  expect(shapes.map(({ kind, x }) => [kind, x % 100 === 50])).toEqual([
    ['ghost', true],
    ['letter', false],
    ['letter', true],
    ['letter', false]
  ]);
});

test('a link lights where its puyos lie before the chain, and as it pops afterwards', () => {
  const chain = resolveChain(board('B...../YYYY../BBBG..'), makeStudy().rules);
  expect(new Set(spotOf({ link: 2 }, chain, 0).cells)).toEqual(new Set([0, 1, 2, 12]));
  expect(spotOf({ link: 2 }, chain, 3).field).toBe(chain.links[1].before);
  expect(spotOf({ link: 3 }, chain, 0)).toBeUndefined();
});

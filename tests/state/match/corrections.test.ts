import { expect, test } from 'vitest';
import { Corrections } from '$lib/state/study/corrections.svelte.ts';
import { matchOfPicture, soloOfPicture } from '$lib/state/study/picture-study.ts';
import { board, drawn } from '../../support/boards.ts';

const frame = { x: 100, y: 50, width: 60, height: 120 };

test('a correction settles its doubt, and “all like this” can swap two colours', () => {
  const corrections = new Corrections({ frame, field: board('RRGGB.'), doubtful: [0, 1, 4] });
  corrections.correct(0, 'G');
  expect([drawn(corrections.field), corrections.doubtful]).toEqual(['GRGGB.', [1, 4]]);
  corrections.correctAllAlike();
  corrections.correct(2, 'R');
  corrections.correctAllAlike();
  expect([drawn(corrections.field), corrections.doubtful]).toEqual(['GGRRB.', [4]]);
});

test('filling one empty cell does not offer to fill them all', () => {
  const corrections = new Corrections({ frame, field: board('R.....'), doubtful: [] });
  corrections.correct(1, 'R');
  expect([drawn(corrections.field), corrections.offer]).toEqual(['RR....', undefined]);
});

test('corrections are carried to a new reading, and the rest is read anew', () => {
  const corrections = new Corrections({ frame, field: board('RRG...'), doubtful: [] });
  corrections.correct(0, 'S');
  const carried = corrections.carriedTo({ frame, field: board('BBBB..'), doubtful: [0, 3] });
  expect([drawn(carried.field), carried.doubtful]).toEqual(['SBBB..', [3]]);
});

test('each side opens with the pair in the air and NEXT, or with what was typed', () => {
  const left = new Corrections({
    frame,
    field: board('R.....'),
    doubtful: [],
    inHand: 'YG',
    next: ['BB', 'RY']
  });
  const right = new Corrections({ frame, field: board('G.....'), doubtful: [], next: ['BB', 'RY'] });
  right.typeQueue('gg bb');
  expect(soloOfPicture(left).sides).toEqual([{ field: left.field, queue: ['YG', 'BB', 'RY'] }]);
  const { sides } = matchOfPicture([left, right.carriedTo(right.found)], 0);
  expect(sides.map(({ queue }) => queue.join(' '))).toEqual(['YG BB RY', 'GG BB']);
});

test('a correction stays with its puyo when the frame moves, even out of the frame and back', () => {
  const moved = (from, right, down, rows) =>
    from.carriedTo({ frame: { ...frame, x: 100 + right, y: 50 + down }, field: board(rows), doubtful: [] });
  const corrections = new Corrections({ frame, field: board('RRG...'), doubtful: [] });
  corrections.correct(2, 'Y');
  expect(drawn(moved(corrections, 0, 11, 'RRG.../BBBP..').field)).toBe('RRY.../BBBP..');
  expect(drawn(moved(corrections, 9, -2, 'RG....').field)).toBe('RY....');
  const above = moved(corrections, 0, -10, 'P.....');
  expect(drawn(above.field)).toBe('P.....');
  expect(drawn(moved(above, 0, 0, 'RRG...').field)).toBe('RRY...');
});

test('undo takes back one tap or one “all like this”, and the doubt returns', () => {
  const corrections = new Corrections({ frame, field: board('RRR...'), doubtful: [0, 2] });
  corrections.correct(0, 'G');
  corrections.correct(0, 'G');
  corrections.correctAllAlike();
  corrections.undo();
  expect([drawn(corrections.field), corrections.doubtful]).toEqual(['GRR...', [2]]);
  corrections.undo();
  expect([drawn(corrections.field), corrections.doubtful, corrections.isChanged]).toEqual([
    'RRR...',
    [0, 2],
    false
  ]);
});

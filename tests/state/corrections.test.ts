import { expect, test } from 'vitest';
import { Corrections } from '$lib/state/study/corrections.svelte.ts';
import { matchOfPicture, soloOfPicture } from '$lib/state/study/picture-study.ts';
import { board, drawn } from '../support/boards.ts';

test('a correction settles its doubt, and “all like this” can swap two colours', () => {
  const corrections = new Corrections({ field: board('RRGGB.'), doubtful: [0, 1, 4] });
  corrections.correct(0, 'G');
  expect([drawn(corrections.field), corrections.doubtful]).toEqual(['GRGGB.', [1, 4]]);
  corrections.correctAllAlike();
  corrections.correct(2, 'R');
  corrections.correctAllAlike();
  expect([drawn(corrections.field), corrections.doubtful]).toEqual(['GGRRB.', [4]]);
});

test('filling one empty cell does not offer to fill them all', () => {
  const corrections = new Corrections({ field: board('R.....'), doubtful: [] });
  corrections.correct(1, 'R');
  expect([drawn(corrections.field), corrections.offer]).toEqual(['RR....', undefined]);
});

test('corrections are carried to a new reading, and the rest is read anew', () => {
  const corrections = new Corrections({ field: board('RRG...'), doubtful: [] });
  corrections.correct(0, 'S');
  const carried = corrections.carriedTo({ field: board('BBBB..'), doubtful: [0, 3] });
  expect([drawn(carried.field), carried.doubtful]).toEqual(['SBBB..', [3]]);
});

test('each side opens with the pair in the air and NEXT, or with what was typed', () => {
  const left = new Corrections({ field: board('R.....'), doubtful: [], inHand: 'YG', next: ['BB', 'RY'] });
  const right = new Corrections({ field: board('G.....'), doubtful: [], next: ['BB', 'RY'] });
  right.typeQueue('gg bb');
  expect(soloOfPicture(left).sides).toEqual([{ field: left.field, queue: ['YG', 'BB', 'RY'] }]);
  const { sides } = matchOfPicture([left, right.carriedTo(right.found)], 0);
  expect(sides.map(({ queue }) => queue.join(' '))).toEqual(['YG BB RY', 'GG BB']);
});

import { expect, test } from 'vitest';
import { withCell } from '$lib/engine/field.ts';
import { annotate } from '$lib/study/commands/line-commands.ts';
import { changeSetup, paint } from '$lib/study/commands/chapter-commands.ts';
import { ROOT } from '$lib/study/tree.ts';
import { board, columns, drawn, moveTo } from '../support/boards.ts';
import { heard, opened } from '../support/services.ts';

const FULL_SIXTH = columns(['', '', '', '', '', 'O'.repeat(13)]);

/** Moves 1 to 3 go in columns 1, 6 and 2. Move 4 branches from the start. The cursor is on move 3. */
function game(parts = {}) {
  const open = opened({ queue: ['RG', 'BY', 'RR'], ...parts });
  for (const place of ['1u', '6u', '2u']) open.play(moveTo(place));
  open.go(ROOT);
  open.play(moveTo('4u'));
  open.go(3);
  return open;
}

test.each([
  ['a harmless start field', { field: board('..O...') }, [1, 2, 3, 4], 3, []],
  ['a longer queue', { queue: ['RG', 'BY', 'RR', 'GG'] }, [1, 2, 3, 4], 3, []],
  ['a full column', { field: FULL_SIXTH }, [1, 4], 1, [{ cut: 2, recoloured: 0 }]],
  ['a shorter queue', { queue: ['RG', 'BY'] }, [1, 2, 4], 2, [{ cut: 1, recoloured: 0 }]],
  ['another first pair', { queue: ['GR', 'BY', 'RR'] }, [1, 2, 3, 4], 3, [{ cut: 0, recoloured: 2 }]],
  ['one other pair alone', { queue: ['PP'] }, [1, 4], 1, [{ cut: 2, recoloured: 2 }]]
])('%s keeps what can be played, and says what it changed', (_, parts, kept, cursor, said) => {
  const open = game();
  const before = open.study;
  const notices = heard(open, 'replanted');
  open.run(changeSetup(parts));
  expect([open.tree.map(({ id }) => id), open.node, notices]).toEqual([kept, cursor, said]);
  open.undo();
  expect(open.study).toEqual(before);
});

test('an imported move that was never legal stays', () => {
  const open = game({ field: FULL_SIXTH });
  open.run(changeSetup({ field: withCell(FULL_SIXTH, 2, 'O') }));
  expect(open.tree).toHaveLength(4);
});

test('repainting an edit replays what follows it, and cuts only there', () => {
  const open = game();
  open.go(1);
  open.run(paint(board('G...../R.O...')));
  const edit = open.node;
  open.play(moveTo('6u'));
  const move = open.node;
  open.go(edit);
  open.run(paint(board('G...../R....O')));
  expect(drawn(open.replay.positionAt(open.tree, move).field)).toBe('.....Y/G....B/R....O');
  open.run(paint(FULL_SIXTH));
  expect(open.tree.map(({ id }) => id)).toEqual([1, 2, 3, 4, edit]);
});

test.each([
  ['goes', '', 4],
  ['stays if it has a note', 'Why', 5]
])('an edit that is painted back %s', (_, note, length) => {
  const open = game();
  const { field } = open.position;
  open.run(paint(withCell(field, 2, 'O')));
  open.run(annotate(note));
  open.run(paint(field));
  expect(open.tree).toHaveLength(length);
});

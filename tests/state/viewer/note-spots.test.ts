import { expect, test } from 'vitest';
import { ROWS, indexAt } from '../../../src/lib/engine/field.ts';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { NO_CHAIN } from '../../../src/lib/engine/play.ts';
import { fieldsOf } from '../../../src/lib/match/positions.ts';
import { matchAt } from '../../../src/lib/match/timeline.ts';
import { MatchClip } from '../../../src/lib/state/viewer/match-clip.ts';
import { Reader } from '../../../src/lib/state/viewer/reader.svelte.ts';
import { Replay } from '../../../src/lib/study/replay.ts';
import { makeChapter, setupOf } from '../../../src/lib/study/study.ts';
import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { START_VIEW, newStudy } from '../../../src/lib/study/view.ts';
import { spotInMatch } from '../../../src/lib/ui/parts/notes/match-spot.ts';
import { rowsInUse } from '../../../src/lib/ui/parts/notes/rows-in-use.ts';
import { spotInLine, spotInPuzzle } from '../../../src/lib/ui/parts/notes/spot.ts';
import { at, board } from '../../support/boards.ts';

const GTR = board('RG..../RRG.../GGB...');
const lineOf = (moves) => treeOfLine(moves.split(' ').map((move) => pairMove(at(move))));
const coloursAt = (field, cells) => cells.map((cell) => field[cell]).join('');

// In each the second link is four greens, which the note may name at any step.
test.each([
  [
    'that the field holds, and a later move fires',
    { field: GTR, queue: ['YY', 'RY', 'BB'], tree: lineOf('6u 1u 6u') }
  ],
  ['that the field holds, and no move fires', { field: GTR, queue: ['YY', 'BB'], tree: lineOf('6u 6u') }],
  [
    'that the line builds and fires',
    { queue: ['GG', 'RR', 'GY', 'RG', 'RY', 'BB'], tree: lineOf('2u 1u 3u 1u 2u 6u') }
  ],
  ['that the line builds and leaves', { queue: ['GG', 'RR', 'GY', 'RG'], tree: lineOf('2u 1u 3u 1u') }]
])('[link 2] lights, at every step, a chain %s', (_, parts) => {
  const reader = new Reader(newStudy([makeChapter(parts)]));
  for (let more = true; more; reader.next()) {
    const { player, shown } = reader;
    const { cells, field = player.shown(shown.beneath, shown.end) } = spotInLine({ link: 2 }, player, reader);
    expect(coloursAt(field, cells)).toBe('GGGG');
    expect(spotInLine({ link: 3 }, player, reader)).toBeUndefined();
    more = reader.ahead;
  }
});

test('in a puzzle it lights the start’s chain before any is fired', () => {
  const { cells, field } = spotInPuzzle(
    { link: 2 },
    { chain: NO_CHAIN, step: 0 },
    makeChapter({ field: GTR })
  );
  expect(coloursAt(field, cells)).toBe('GGGG');
});

test('in a match it lights the same link before, during and after the chain', () => {
  const solo = makeChapter({ field: GTR, queue: ['RY', 'BB'], tree: lineOf('1u 6u') });
  const chapter = { ...solo, sides: [solo.sides[0], { field: board('B.....'), queue: ['BB'] }] };
  const { playback } = new MatchClip(chapter, START_VIEW, {});
  expect(playback.chains).toHaveLength(1);
  for (let frame = 0; frame < playback.end + 10; frame += 10) {
    playback.seek(frame);
    const { cells, instant = playback.instant } = spotInMatch({ link: 2 }, playback, 0);
    expect(coloursAt(fieldsOf(matchAt(playback.timeline, instant))[0], cells)).toBe('GGGG');
    expect(spotInMatch({ link: 2 }, playback, 1)).toBeUndefined();
  }
  expect(spotInMatch({ cells: [indexAt(6, 12)] }, playback, 1)).toEqual({ seat: 1, cells: [indexAt(6, 12)] });
});

test('no cell that a note names is cropped away', () => {
  const rowsOf = (parts) => {
    const chapter = makeChapter({ queue: ['RG'], ...parts });
    return rowsInUse(chapter, new Replay(setupOf(chapter)));
  };
  expect(rowsOf({ note: '[link 12] [7,12]' })).toBe(7);
  for (let row = 1; row <= ROWS; row++) {
    expect(rowsOf({ note: `**[6,${row}]**` })).toBeGreaterThanOrEqual(row);
    const tree = lineOf('1u').map((node) => ({ ...node, note: `「6、${row}」` }));
    expect(rowsOf({ tree })).toBeGreaterThanOrEqual(row);
  }
});

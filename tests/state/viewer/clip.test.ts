import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { makeGoal } from '../../../src/lib/engine/puzzle/goal.ts';
import { asCaption, boardOnlyUrl, captionIn } from '../../../src/lib/formats/embed.ts';
import { Clip } from '../../../src/lib/state/viewer/clip.svelte.ts';
import { MatchClip } from '../../../src/lib/state/viewer/match-clip.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { START_VIEW } from '../../../src/lib/study/view.ts';
import { at, board } from '../../support/boards.ts';

const field = board('RG..../RRG.../GGB...');
const chapterOf = (moves, parts) =>
  makeChapter({
    field,
    queue: ['YY', 'RY'],
    tree: treeOfLine(moves.map((move) => pairMove(at(move)))),
    ...parts
  });
const placeOf = (clip) => `${clip.node},${clip.player.step}`;

/** Presses it, and lists where it has been by the time that it stops. */
function played(clip) {
  clip.toggle();
  const places = new Set([placeOf(clip)]);
  while (clip.playing) {
    vi.advanceTimersToNextTimer();
    places.add(placeOf(clip));
  }
  return [...places].join(' ');
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('one press plays the moves and their chain, and another plays them again', () => {
  const clip = new Clip(chapterOf(['6u', '1u']), START_VIEW);
  expect(played(clip)).toBe('1,0 2,0 2,1 2,2 2,3');
  expect(played(clip)).toBe('0,0 1,0 2,0 2,1 2,2 2,3');
  expect(vi.getTimerCount()).toBe(0);
});

test('a chain that no move fires is played where the line ends', () => {
  const clip = new Clip(chapterOf(['6u']), START_VIEW);
  expect(clip.shown.ghosts).toEqual([]);
  expect(played(clip)).toBe('1,0 1,1 1,2 1,3');
  expect(new Clip(makeChapter({ field }), START_VIEW).plays).toBe(true);
  expect(new Clip(makeChapter(), START_VIEW).plays).toBe(false);
});

test('it starts again where it was shared, or from the start if that was the end', () => {
  const chapter = chapterOf(['6u', '1u']);
  const midway = new Clip(chapter, { ...START_VIEW, node: 1 });
  played(midway);
  expect(played(midway)).toMatch(/^1,0 /);
  expect(played(new Clip(chapter, { ...START_VIEW, node: 2, step: 3 }))).toMatch(/^0,0 /);
});

test('however it is paused, it goes on to the same end', () => {
  fc.assert(
    fc.property(fc.nat(2500), (milliseconds) => {
      const clip = new Clip(chapterOf(['6u', '1u']), START_VIEW);
      clip.toggle();
      vi.advanceTimersByTime(milliseconds);
      clip.pause();
      expect(vi.getTimerCount()).toBe(0);
      expect(played(clip)).toMatch(/2,3$/);
    }),
    { numRuns: 25, seed: 27 }
  );
});

test.each([
  { kind: 'moves' },
  { kind: 'goal', goal: makeGoal({ kind: 'chain', n: 2 }) },
  { kind: 'build', pairs: 2, aim: { links: 2 } }
])('a $kind task shows its start alone, wherever it was shared', (task) => {
  const clip = new Clip(chapterOf(['6u', '1u'], { task }), { ...START_VIEW, node: 2, step: 1 });
  expect([placeOf(clip), clip.plays, clip.shown.ghosts, clip.shown.beneath]).toEqual([
    '0,0',
    false,
    [],
    field
  ]);
});

test('a scenario stands where the player takes over, wherever it was shared', () => {
  const solo = chapterOf(['6u', '1u']);
  const match = { ...solo, sides: [solo.sides[0], solo.sides[0]] };
  const objective = { kind: 'fire', ojama: 0, links: 2 };
  const task = { kind: 'scenario', skill: 'finish', seat: 0, from: 5, pairs: 2, objective, solution: [] };
  const instantOf = (chapter) =>
    new MatchClip(chapter, { ...START_VIEW, node: 2, frame: 200 }, {}).playback.instant;
  expect([instantOf(match), instantOf({ ...match, task })]).toEqual([200, 5]);
});

test('any caption comes back from the URL, which keeps its study', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 100, size: 'max' }), (typed) => {
      const caption = asCaption(typed);
      const { search, hash } = new URL(boardOnlyUrl('https://example.com/view/#r2-a', caption));
      expect([captionIn(search), hash]).toEqual([caption, '#r2-a']);
    }),
    { seed: 27 }
  );
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { heightOf } from '../../../src/lib/engine/field.ts';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { childColumn } from '../../../src/lib/engine/pair.ts';
import { pairSequence } from '../../../src/lib/engine/sequence.ts';
import { placementFrames, splitFrames } from '../../../src/lib/engine/timing.ts';
import { writePuyop } from '../../../src/lib/formats/foreign/puyop.ts';
import { readStudy } from '../../../src/lib/formats/read-study.ts';
import { compareLines } from '../../../src/lib/game/comparison.ts';
import { lineEnds, nearestLineEnd } from '../../../src/lib/study/lines.ts';
import { mergeGames } from '../../../src/lib/study/edits/merge-games.ts';
import { Replay } from '../../../src/lib/study/replay.ts';
import { MAX_NOTE, makeChapter, setupOf } from '../../../src/lib/study/study.ts';
import { withNote } from '../../../src/lib/study/edits/tree-edits.ts';
import { ROOT, addMove, lineThrough, pathTo, treeOfLine } from '../../../src/lib/study/tree.ts';
import { newStudy } from '../../../src/lib/study/view.ts';
import { anyDrop, anyPlacement, board, drawn, moveTo, valueOf } from '../../support/boards.ts';

const deal = { seed: 7, colours: 4 };
const dealt = (count, seed = 7) => pairSequence(seed).slice(0, count);
const line = (text) => treeOfLine(text.split(' ').map(moveTo));
const game = (text, parts = { deal }) => makeChapter({ tree: line(text), ...parts });

function turnsTo(chapter, id) {
  const replay = new Replay(setupOf(chapter));
  return pathTo(chapter.tree, id).map((node) => replay.turnAt(chapter.tree, node.id));
}
const positionsOf = (chapter) => {
  const replay = new Replay(setupOf(chapter));
  return chapter.tree.map(({ id, note }) => ({ note, ...replay.positionAt(chapter.tree, id) }));
};
const compared = (chapter) =>
  compareLines(
    new Replay(setupOf(chapter)).start,
    [0, -1].map((end) => turnsTo(chapter, lineEnds(chapter.tree).at(end).id))
  );

describe('a game on the same pairs', () => {
  const anyMove = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom('1u', '2u').map(moveTo) },
    { weight: 4, arbitrary: anyPlacement.map(pairMove) },
    anyDrop.map((drop) => ({ kind: 'ojama', ...drop })),
    fc.constant({ kind: 'edit', cells: [{ index: 0, cell: 'R' }] })
  );
  const anyTree = fc
    .array(fc.tuple(fc.nat(2), anyMove, fc.constantFrom('', '', 'good', 'not good')), {
      minLength: 1,
      maxLength: 12
    })
    .map((steps) =>
      steps.reduce((before, [back, move, note]) => {
        const { tree, id } = addMove(before, Math.max(ROOT, before.length - back), move);
        return withNote(tree, id, note);
      }, [])
    );
  /** The seed itself, or its pairs written out as far as the moves need or further. */
  const anyGame = fc.tuple(anyTree, fc.option(fc.nat(3))).map(([tree, spare]) => {
    const whole = makeChapter({ tree, deal });
    const used = Math.max(1, ...positionsOf(whole).map(({ moves }) => moves));
    return spare === null ? whole : makeChapter({ tree, queue: dealt(used + spare) });
  });

  test('brings every position and note, changes no move that was there, and adds nothing a second time', () =>
    fc.assert(
      fc.property(anyGame, anyGame, (open, other) => {
        const { chapter, added } = mergeGames(open, other);
        const positions = positionsOf(chapter);
        for (const { note, field, moves, score } of [open, other].flatMap(positionsOf))
          expect(
            positions.some(
              (at) =>
                drawn(at.field) === drawn(field) &&
                at.moves === moves &&
                at.score === score &&
                (!note || at.note.split('\n\n').includes(note))
            )
          ).toBe(true);
        const bare = (nodes) => nodes.map(({ id, parent, move }) => ({ id, parent, move }));
        expect(bare(chapter.tree)).toEqual(bare([...open.tree, ...added]));
        expect(mergeGames(chapter, other)).toEqual({ chapter, added: [] });
      }),
      { numRuns: 100 }
    ));

  test('may come from another site, whose ojama then falls in its own line only', () => {
    const ojama = { kind: 'ojama', ojama: [1, 1, 1, 1, 1, 1] };
    const theirs = makeChapter({ deal, tree: treeOfLine([moveTo('1u'), ojama, moveTo('2u')]) });
    const { url } = writePuyop(newStudy([theirs]));
    const [pasted] = valueOf(readStudy(url)).study.chapters;
    expect(pasted.sides[0].queue).toContainEqual({ ojama: ojama.ojama });
    const open = game('1u 2u');
    const { chapter, added } = mergeGames(open, pasted);
    expect(chapter.sides).toEqual(open.sides);
    expect(added.map(({ parent, move }) => [parent, move])).toEqual([
      [1, ojama],
      [3, moveTo('2u')]
    ]);
    expect(mergeGames(theirs, pasted).added).toEqual([]);
    expect(mergeGames(pasted, open)).toBeUndefined();
  });

  test('lengthens a queue that runs out, unless a task is set on it', () => {
    const open = game('1u 2u', { queue: dealt(2) });
    const longer = game('1u 3u 4u');
    expect(mergeGames(open, longer).chapter.sides[0]).toMatchObject({
      queue: dealt(2),
      deal: { ...deal, skip: 2 }
    });
    const task = { ...open, task: { kind: 'moves' } };
    expect(mergeGames(task, longer)).toBeUndefined();
    expect(mergeGames(task, game('1u 3u')).chapter.sides).toEqual(open.sides);
  });

  test('passes over pairs that were dealt after a queue and never played', () => {
    const other = game('3u', { queue: dealt(4), deal: { seed: 99, colours: 4 } });
    expect(mergeGames(game('1u'), other).added).toHaveLength(1);
  });

  test.each([
    ['another field', game('1u', { deal, field: board('R.....') })],
    ['another seed', game('1u', { deal: { ...deal, seed: 8 } })],
    ['a later pair that differs', game('1u', { queue: [...dealt(5), dealt(6)[5] === 'RR' ? 'GG' : 'RR'] })],
    ['no moves', makeChapter({ deal })]
  ])('is not one with %s', (_, other) => expect(mergeGames(game('2u'), other)).toBeUndefined());

  test('keeps its title, its marks and a note that has no room', () => {
    const ring = { kind: 'ring', index: 0, ink: 'red', step: 0 };
    const open = game('1u 2u', { deal, note: 'Mine' });
    const other = game('1u 3u', { deal, title: 'Arle', note: 'Hers', marks: [ring] });
    const { chapter, added } = mergeGames(open, other);
    expect([chapter.note, chapter.marks, added[0].note]).toEqual(['Mine\n\nHers', [ring], 'Arle']);

    const full = { ...open, tree: withNote(open.tree, 1, 'x'.repeat(MAX_NOTE)) };
    const noted = { ...open, tree: withNote(open.tree, 1, 'More') };
    expect(mergeGames(full, noted).added[0]).toMatchObject({ parent: ROOT, note: 'More' });
  });
});

describe('two lines side by side', () => {
  const anyMoves = fc.array(anyPlacement, { maxLength: 14, size: 'max' });

  test('part where their puyos first land differently, and are counted from there', () => {
    let [chains, splits] = [0, 0];
    fc.assert(
      fc.property(fc.nat(65535), anyMoves, anyMoves, anyMoves, (seed, shared, ...own) => {
        const placements = own.map((moves) => [...shared, ...moves]);
        const games = placements.map((moves) =>
          makeChapter({ deal: { seed, colours: 3 }, tree: treeOfLine(moves.map(pairMove)) })
        );
        const turns = games.map((chapter) => turnsTo(chapter, chapter.tree.length));
        const { start } = new Replay(setupOf(games[0]));
        const { difference, lines } = compareLines(start, turns);

        const landed = turns.map((played) => played.map(({ landing }) => drawn(landing.field)));
        let same = 0;
        while (same < landed[0].length && landed[0][same] === landed[1][same]) same++;
        const areAlike = landed.every(({ length }) => length === same);
        expect(difference).toBe(areAlike ? undefined : same + 1);

        for (const [side, played] of turns.entries()) {
          const tally = { links: 0, score: 0, splits: 0, frames: 0 };
          expect(lines[side]).toHaveLength(played.length + 1);
          for (const [index, { chain, after }] of played.entries()) {
            const { field } = played[index - 1]?.after ?? start;
            const placement = placements[side][index];
            const heights = [placement.column, childColumn(placement)].map((column) =>
              heightOf(field, column)
            );
            const rows = Math.abs(heights[0] - heights[1]);
            if (areAlike || index >= same) {
              tally.links = Math.max(tally.links, chain.links.length);
              tally.score += chain.score;
              tally.splits += Number(rows > 0);
              tally.frames += placementFrames(field, placement) + (rows && splitFrames(rows)) + chain.frames;
            }
            expect(lines[side][index + 1]).toMatchObject({ field: after.field, tally });
          }
          chains += tally.links;
          splits += tally.splits;
        }
      }),
      { numRuns: 80 }
    );
    expect(Math.min(chains, splits)).toBeGreaterThan(20);
  });

  test('are not parted by turning a pair of one colour over', () => {
    const queue = ['RR', 'GB', 'YY'];
    const { chapter } = mergeGames(game('1u 2u 3u', { queue }), game('1d 2u 4u', { queue }));
    expect(compared(chapter).difference).toBe(3);
  });

  test('keep in step by pairs when ojama falls in one', () => {
    const ojama = { kind: 'ojama', ojama: [1, 0, 0, 0, 0, 0] };
    const other = makeChapter({ deal, tree: treeOfLine([moveTo('1u'), ojama, moveTo('2u')]) });
    const { difference, lines } = compared(mergeGames(game('1u 2u'), other).chapter);
    expect(difference).toBe(1);
    expect(lines.map((strides) => strides.map(({ turns }) => turns.length))).toEqual([
      [0, 1, 1],
      [0, 2, 1]
    ]);
  });

  test('are at first the line in view and the one that parts from it nearest', () => {
    const { tree } = [game('2u'), game('1u 2u 3u 5u')].reduce(
      (chapter, other) => mergeGames(chapter, other).chapter,
      game('1u 2u 3u 4u')
    );
    const nearest = (id) => nearestLineEnd(tree, lineThrough(tree, ROOT), id).id;
    expect([ROOT, 2, 3, 4].map(nearest)).toEqual([5, 5, 6, 6]);
  });
});

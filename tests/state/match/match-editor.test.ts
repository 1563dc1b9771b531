import { expect, test } from 'vitest';
import { EMPTY_FIELD } from '$lib/engine/field.ts';
import { pairsFrom } from '$lib/engine/supply.ts';
import { restoreStudy, storeStudy } from '$lib/formats/own/stored.ts';
import { matchRate } from '$lib/game/match.ts';
import { waitingIn } from '$lib/game/tray.ts';
import { addOpponent, changeSide, cursorOn, playFor } from '$lib/match/commands.ts';
import { fieldsOf, matchFrom } from '$lib/match/positions.ts';
import { chapterOfRound } from '$lib/match/rounds.ts';
import { matchAt, timelineOf } from '$lib/match/timeline.ts';
import { crowdedOut } from '$lib/platform/storage/crowding.ts';
import { makeEntry } from '$lib/platform/storage/library/entry.ts';
import { MOST_RECENT } from '$lib/platform/storage/recent.ts';
import { MatchEditor } from '$lib/state/match/match-editor.svelte.ts';
import { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
import { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
import { Pen } from '$lib/state/study/pen.svelte.ts';
import { annotate } from '$lib/study/commands/line-commands.ts';
import { describe } from '$lib/study/commands/chapter-commands.ts';
import { setMarks } from '$lib/study/commands/mark-commands.ts';
import { underRules } from '$lib/study/commands/guide-commands.ts';
import { isPuzzle, makeChapter } from '$lib/study/study.ts';
import { START_VIEW, newStudy } from '$lib/study/view.ts';
import { board, valueOf } from '../../support/boards.ts';
import { liveRound } from '../../support/rounds.ts';
import { heard } from '../../support/services.ts';

const states = liveRound({ seed: 7, colours: 3, startRate: 20, marginStart: 4 }, 1500);
const round = chapterOfRound(states.at(-1), 'Round 1', ['You', 'Rival']);
const DEAL = { seed: 1, colours: 4 };
const STAIRS = board('.B..../.RB.../RRBB..');
const after = (chapter, command) => command(chapter, START_VIEW).chapter;
const blank = after(makeChapter(), addOpponent(DEAL));

function editing(chapter) {
  const open = new OpenStudy({ identity: { id: 'match' }, ...newStudy([chapter]) });
  const playback = new MatchPlayback(open, { runFrames: () => () => {} });
  return { open, playback, editor: new MatchEditor(open, playback) };
}

test('a chapter from an instant between chains starts with the fields, trays, pairs and rate of that instant', () => {
  const calm = states.filter(({ sides }) => sides.every(({ player }) => player.falling));
  const sampled = calm.filter((_, nth) => nth % 12 === 0);
  expect(sampled.some(({ sides }) => sides.some(({ tray }) => tray.final))).toBe(true);
  const seen = (match) => ({
    rate: matchRate({ ...match, frame: match.frame - (match.frame % 60) }),
    sides: match.sides.map(({ player: { setup, position }, tray }) => [
      position.field,
      position.carried,
      position.allClearHeld,
      waitingIn(tray),
      pairsFrom(setup, position.next, 5)
    ])
  });
  for (const live of sampled) {
    const stored = storeStudy(newStudy([matchFrom(round, { ...START_VIEW, frame: live.frame })]));
    const [chapter] = valueOf(restoreStudy(stored)).study.chapters;
    expect(seen(matchAt(timelineOf(chapter, []), 0))).toEqual(seen(live));
  }
});

test('a chapter from the middle of a chain has the chain over, and its ojama in the other tray', () => {
  const set = after(blank, changeSide(1, { field: STAIRS, queue: ['RR'] }));
  const { chapter, cursor } = playFor(1, { column: 1, direction: 'up' })(set, START_VIEW);
  const { chain } = timelineOf(chapter, chapter.tree).moves[0].turn;
  const { sides } = matchFrom(chapter, { ...cursor, frame: cursor.frame + 20 });
  expect([chain.links.length, sides[0].tray, sides[1].field]).toEqual([2, chain.ojama, chain.field]);
});

test('a drag over the start is one step of undo, and tells all that it has cut', () => {
  const { open, editor } = editing(round);
  const told = heard(open, 'replanted');
  const stroke = {};
  const walled = EMPTY_FIELD.map((cell, index) => (index % 6 === 2 && index < 66 ? 'W' : cell));
  editor.painters[1].setField(walled, stroke);
  editor.painters[1].setField(walled.with(77, 'O'), stroke);
  expect(open.chapter.sides.map(({ field }) => field)).toEqual([EMPTY_FIELD, walled.with(77, 'O')]);
  const pairs = ({ tree }) => tree.filter(({ move }) => move.kind === 'pair').length;
  expect(pairs(open.chapter)).toBeLessThan(pairs(round));
  expect(told.map(({ cut }) => cut).at(-1)).toBe(pairs(round) - pairs(open.chapter));
  expect(told).toHaveLength(2);
  open.undo();
  expect(open.chapter).toBe(round);
});

test('a mark has the seat of its field, and belongs to the move in view', () => {
  const { open, playback, editor } = editing(round);
  const move = playback.timeline.moves[4];
  playback.seek(move.landed);
  editor.tool = 'pen';
  editor.keptPen = Object.assign(new Pen(open, editor.player), { nib: 'ring' });
  for (const seat of [1, 0]) {
    editor.turnTo(seat);
    editor.painters[seat].pen.tap(seat + 2);
  }
  const ring = { kind: 'ring', ink: 'yellow', step: 0 };
  const marks = [
    { ...ring, index: 3, seat: 1 },
    { ...ring, index: 2 }
  ];
  expect(open.tree.filter((node) => node.marks)).toEqual([{ ...move.node, marks }]);
  expect(editor.marks.map(({ drawings }) => drawings)).toEqual([[marks[1]], [marks[0]]]);
  editor.keptPen.clear();
  expect(open.tree).toEqual(round.tree);
});

test('a match is listed by both fields, the best chain of either side, and the pairs of both', () => {
  const turns = states.at(-1).sides.flatMap((side) => side.turns);
  const best = turns.toSorted((a, b) => a.turn.chain.score - b.turn.chain.score || a.frame - b.frame).at(-1);
  const [cells, opponentCells] = fieldsOf(states[best.frame + 1]).map((field) => field.join(''));
  expect(makeEntry(newStudy([round]), [])).toMatchObject({
    cells,
    opponentCells,
    links: best.turn.chain.links.length,
    score: best.turn.chain.score,
    moves: turns.filter(({ turn }) => turn.pair).length
  });
  const building = after(blank, changeSide(1, { field: STAIRS }));
  expect(makeEntry(newStudy([blank, building]), [])).toMatchObject({ links: 2, score: 360, moves: 0 });
});

test.each([
  ['a note', describe({ note: 'Too early' })],
  ['a note on a move', (chapter) => annotate('Here')(chapter, cursorOn(chapter.tree, 3, 0))],
  ['a mark', setMarks(0, [{ kind: 'ring', ink: 'red', index: 0 }], 1)],
  ['a branch', playFor(0, { column: 6, direction: 'down' })],
  ['a painted field', changeSide(1, { field: STAIRS })],
  ['a tray', changeSide(1, { tray: 1 })]
])('a match with %s is work in Recent, and outlasts one that was only played', (_, command) => {
  const record = (chapter) => ({ page: 'editor', study: storeStudy(newStudy([round, chapter], 'A vs B')) });
  const plain = record(round);
  const records = [...Array(MOST_RECENT).fill(plain), record(after(round, command))];
  expect(crowdedOut(records)).toEqual({ games: [plain], work: [] });
});

test('what is only true of a solo chapter does not hold for a match', () => {
  const puzzle = makeChapter({ queue: ['RR'], goal: { kind: 'chain', n: 2, compare: 'exactly' } });
  const { open } = editing({ ...puzzle, intended: { node: 0, added: [{ column: 1, colour: 'R' }] } });
  open.run(addOpponent(DEAL));
  expect([isPuzzle(puzzle), isPuzzle(open.chapter), open.chapter.intended]).toEqual([true, false, undefined]);
  expect(underRules(blank, { ...blank.rules, popSize: 3 })).toBe(blank);
});

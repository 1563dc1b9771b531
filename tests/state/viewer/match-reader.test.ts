import { expect, test } from 'vitest';
import { makeGoal } from '$lib/engine/puzzle/goal.ts';
import { addOpponent, playFor } from '$lib/match/commands.ts';
import { MatchReader } from '$lib/state/viewer/match-reader.svelte.ts';
import { Reader } from '$lib/state/viewer/reader.svelte.ts';
import { makeChapter } from '$lib/study/study.ts';
import { START_VIEW, newStudy } from '$lib/study/view.ts';
import { board } from '../../support/boards.ts';
import { RING, markedRound } from '../../support/marked-round.ts';
import { fakeServices } from '../../support/services.ts';

const ROUND = markedRound();
const SOLO = makeChapter({ field: board('RRRR..') });
const readerOf = (viewed, services = fakeServices()) =>
  new Reader(viewed, undefined, (chapter, cursor) => new MatchReader(chapter, cursor, services));

test('Next and Back go through the same places of a mixed guide, and pass no note by', () => {
  const leftOver = { task: { kind: 'moves', goal: makeGoal({ kind: 'chain', n: 2 }) } };
  const still = addOpponent({ seed: 1, colours: 4 })(SOLO).chapter;
  const reader = readerOf(newStudy([SOLO, { ...ROUND, ...leftOver }, ROUND, still, SOLO]));
  const place = () => JSON.stringify(reader.copy.view);
  const places = [place()];
  const notes = new Set();
  while (reader.ahead) {
    expect(reader.asking).toBe(false);
    reader.next();
    places.push(place());
    if (reader.number === 1) for (const { text } of reader.match.notes) notes.add(text);
  }
  expect(new Set(places).size).toBe(places.length);
  const written = [ROUND, ...ROUND.tree].map(({ note }) => note).filter(Boolean);
  expect(written.length).toBeGreaterThan(2);
  expect(notes).toEqual(new Set(written));

  const back = [place()];
  while (!reader.atStart) back.unshift((reader.back(), place()));
  expect(back).toEqual(places);
});

test('two moves that land together both show their notes, and each mark is on its own field', () => {
  let { chapter } = addOpponent({ seed: 1, colours: 4 })(makeChapter());
  for (const seat of [0, 1])
    ({ chapter } = playFor(seat, { column: 3, direction: 'up' })(chapter, START_VIEW));
  const tree = chapter.tree.map((node, nth) => ({ ...node, note: `${nth}`, ...(!nth && { marks: [RING] }) }));
  const reader = readerOf(newStudy([{ ...chapter, tree }]));
  reader.next();
  expect(reader.match.notes).toEqual([0, 1].map((seat) => ({ text: `${seat}`, seat })));
  expect(reader.match.marks).toEqual([[], [RING]]);
});

test('another line is followed and left, and a copy opens where the reader is', () => {
  const reader = readerOf(newStudy([ROUND, SOLO]));
  const { match } = reader;
  match.follow(match.otherLines[0]);
  const fork = match.playback.instant;
  expect(readerOf(reader.copy).match.playback).toMatchObject({ instant: fork, branch: match.otherLines[0] });
  expect(reader.practice).toMatchObject({ tree: [], sides: [{ name: 'Amy' }, { name: 'Bo' }] });
  match.follow();
  expect(match.playback.instant).toBe(fork);
  expect(match.playback.branch).toBeUndefined();

  const moved = readerOf(reader.copy);
  moved.match.playback.play();
  const { playback } = moved.match;
  moved.open(1);
  expect(playback.playing).toBe(false);
  expect(moved.copy.view).toEqual({ ...START_VIEW, chapter: 1 });
});

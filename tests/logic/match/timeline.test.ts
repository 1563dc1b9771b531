import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalPlacements } from '../../../src/lib/engine/movement.ts';
import { readHash, writeUrl } from '../../../src/lib/formats/own/url.ts';
import { restoreStudy } from '../../../src/lib/formats/own/stored.ts';
import { toFlat } from '../../../src/lib/formats/own/flat-study.ts';
import * as api from '../../../src/lib/index.ts';
import { addOpponent, changeSide, playFor } from '../../../src/lib/match/commands.ts';
import { addPlayedOn, chapterOfRound, sideAlone } from '../../../src/lib/match/rounds.ts';
import { endOf, lineInView, matchAt, pairInHand, timelineOf } from '../../../src/lib/match/timeline.ts';
import { annotate } from '../../../src/lib/study/commands/line-commands.ts';
import { play } from '../../../src/lib/study/commands/chapter-commands.ts';
import { Replay } from '../../../src/lib/study/replay.ts';
import { inChapter } from '../../../src/lib/study/commands/study-commands.ts';
import { makeChapter, setupOf } from '../../../src/lib/study/study.ts';
import { ROOT, childrenOf, lineThrough } from '../../../src/lib/study/tree.ts';
import { START_VIEW, chapterInView, newStudy } from '../../../src/lib/study/view.ts';
import frozen from '../../frozen/two-sides-2.json';
import { at, board, drawn, moveTo, valueOf } from '../../support/boards.ts';
import { anyMatchRules, liveRound } from '../../support/rounds.ts';

const RULES = { seed: 7, colours: 3, startRate: 70, marginStart: 96 };
const saved = (match) => chapterOfRound(match, 'Round 1', ['You', 'あいて']);
const throughUrl = (viewed) => valueOf(readHash(valueOf(writeUrl(viewed, '')).slice(1)));
const inView = (viewed) => timelineOf(chapterInView(viewed), lineInView(chapterInView(viewed), viewed.view));
const after = (viewed, ...commands) => commands.reduce((now, command) => inChapter(command)(now), viewed);
const seek = (frame) => (chapter, cursor) => ({ chapter, cursor: { ...cursor, frame } });
const shown = ({ frame, winner, sides }) =>
  JSON.stringify([
    frame,
    winner,
    sides.map(({ tray, events, player: { position, scenes, sceneFrame, falling, over } }) => [
      [tray, events.at(-1), position.field.join(''), position.score, position.next],
      [scenes[0]?.field.join(''), scenes.length, sceneFrame, Boolean(falling), over]
    ])
  ]);
const setUp = (own, other = {}) =>
  after(newStudy([makeChapter(own)]), addOpponent({ seed: 1, colours: 4 }), changeSide(1, other));

test('a live round replays to the same fields, trays, scores and winner at every instant, through a URL too', () => {
  const seen = { won: 0, offset: 0, fallen: 0 };
  const property = fc.property(anyMatchRules, (rules) => {
    const states = liveRound(rules);
    const last = states.at(-1);
    const viewed = newStudy([saved(last)]);
    expect(throughUrl(viewed)).toEqual(viewed);
    const timeline = inView(throughUrl(viewed));
    if (last.winner !== undefined) expect(endOf(timeline).frame).toBe(last.frame);
    for (const state of states.filter(({ frame }) => frame % 3 === 0 && frame <= endOf(timeline).frame))
      if (shown(matchAt(timeline, state.frame)) !== shown(state))
        expect(shown(matchAt(timeline, state.frame))).toBe(shown(state));
    expect(shown(matchAt(timeline, last.frame))).toBe(
      shown(states[Math.min(last.frame, endOf(timeline).frame)])
    );
    seen.won += Number(last.winner !== undefined);
    for (const { events } of last.sides)
      for (const part of ['offset', 'fallen']) seen[part] += events.filter((event) => event[part]).length;
  });
  fc.assert(property, { numRuns: 8 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});

test('a round of 120 moves fits in 1,000 characters of URL', () => {
  const moves = ({ sides }) => sides[0].player.position.moves + sides[1].player.position.moves;
  const match = liveRound({ ...RULES, colours: 4 }, 6000).find((state) => moves(state) >= 120);
  const url = valueOf(writeUrl(newStudy([saved(match)]), 'https://example.org/rensa-lab/match/'));
  expect(url.length).toBeLessThanOrEqual(1000);
});

test('any other move branches: what came before stands, the record is whole, and no ojama is made or lost', () => {
  const property = fc.property(anyMatchRules, fc.nat(), fc.constantFrom(0, 1), (rules, pick, seat) => {
    const last = liveRound(rules, 1500).at(-1);
    const start = after(newStudy([saved(last)]), seek(pick % last.frame));
    const then = inView(start);
    const inHand = pairInHand(then, seat, start.view.frame);
    fc.pre(Boolean(inHand?.played));
    for (const placement of legalPlacements(inHand.played.before)) {
      const branched = after(start, playFor(seat, placement));
      const now = inView(branched);
      const { tree } = chapterInView(branched);
      expect(lineThrough(tree, ROOT)).toEqual(chapterInView(start).tree);
      expect(shown(matchAt(now, inHand.appeared))).toBe(shown(matchAt(then, inHand.appeared)));
      if (branched.study === start.study) continue;
      expect(now.moves.map(({ node }) => node)).toEqual(lineInView(chapterInView(branched), branched.view));
      expect(now.moves.find(({ node }) => node.id === branched.view.node)).toMatchObject({
        seat,
        landed: branched.view.frame,
        turn: { move: { placement } }
      });
      expect(now.moves.filter(({ given }) => given)).toEqual([]);
      const theirs = ({ moves }) =>
        moves
          .filter((move) => move.seat !== seat && move.turn.pair)
          .map(({ turn, landed, appeared }) => [turn.move.placement, landed - appeared]);
      expect(theirs(now)).toEqual(theirs(then).slice(0, theirs(now).length));
    }
  });
  fc.assert(property, { numRuns: 5 });
});

test('playing on for one side grows the branch, and leaves no stubs', () => {
  const last = liveRound(RULES, 900).at(-1);
  let viewed = newStudy([saved(last)]);
  for (const place of ['6u', '6u', '1u', '1u']) viewed = after(viewed, playFor(0, at(place)));
  const { tree } = chapterInView(viewed);
  expect(tree.filter(({ id }) => !childrenOf(tree, id).length)).toHaveLength(2);
  const counts = endOf(inView(viewed)).sides.map(({ player }) => player.position.moves);
  expect(counts).toEqual([4, last.sides[1].player.position.moves]);
});

test('moves with no recorded time take the game’s: 50 frames in column 3, 56 in column 6', () => {
  const viewed = after(setUp({}), playFor(0, at('3u')), seek(0), playFor(1, at('6u')));
  expect(inView(viewed).moves.map(({ seat, ended }) => [seat, ended])).toEqual([
    [0, 50],
    [1, 56]
  ]);
});

test('a tray falls after the first pair, less what that pair offsets', () => {
  const start = setUp({ field: board('RRR...'), queue: ['RG', 'BB'] });
  const viewed = after(start, changeSide(0, { tray: 36, allClearHeld: true }), playFor(0, at('4u')));
  const [own, other] = endOf(inView(viewed)).sides;
  expect(drawn(own.player.position.field)).toBe('...O../OOOGOO');
  expect([own.tray, other.tray]).toEqual(Array(2).fill({ final: 0, coming: 0 }));
});

test('a changed start keeps the moves that can still be made, with their notes', () => {
  const played = after(setUp({}), playFor(1, at('1u')), annotate('Mine'), playFor(1, at('6u')));
  const wall = board(Array(13).fill('....O.').join('/'));
  const changed = after(played, changeSide(1, { field: wall }));
  expect(changed.cut).toBe(1);
  expect(chapterInView(changed).tree).toMatchObject([{ seat: 1, note: 'Mine' }]);
});

test('a solo game keeps its edits and its own ojama when it gains an opponent', () => {
  const moves = [
    { kind: 'ojama', ojama: [1, 1, 0, 0, 0, 0] },
    moveTo('3u'),
    { kind: 'edit', cells: [{ index: 5, cell: 'P' }] }
  ];
  const solo = after(newStudy([makeChapter({ queue: ['RG', 'BB'] })]), ...moves.map((move) => play(move)));
  const match = after(
    solo,
    addOpponent({ seed: 1, colours: 4 }),
    playFor(1, at('1u')),
    changeSide(1, { tray: 6 })
  );
  const fields = endOf(inView(match)).sides.map(({ player }) => drawn(player.position.field));
  expect(fields).toEqual(['..G.../OOR..P', 'O...../G...../ROOOOO']);
});

test('a round played on from any instant joins its chapter as a branch', () => {
  const property = fc.property(anyMatchRules, fc.nat(), (rules, pick) => {
    const last = liveRound(rules, 900).at(-1);
    const start = after(newStudy([saved(last)]), seek(pick % (last.frame - 100)));
    const from = matchAt(inView(start), start.view.frame);
    const end = liveRound({ ...rules, seed: pick }, 9000, from).at(-1);
    fc.pre(end.winner !== undefined);
    expect(shown(endOf(inView(after(start, addPlayedOn(start.view, end)))))).toBe(shown(end));
  });
  fc.assert(property, { numRuns: 4 });
});

test('a side opens alone with the same field, score and ojama', () => {
  const last = liveRound({ ...RULES, marginStart: 4 }, 2500).at(-1);
  for (const seat of [0, 1]) {
    const alone = sideAlone(saved(last), { ...START_VIEW, frame: last.frame }, seat);
    const chapter = chapterInView(alone);
    const position = new Replay(setupOf(chapter)).positionAt(chapter.tree, alone.view.node);
    expect(position).toEqual(last.sides[seat].player.position);
  }
});

test('a program replays both sides in the order of time, and a solo game without times', () => {
  const last = liveRound(RULES, 1500).at(-1);
  const study = valueOf(
    api.readStudy(valueOf(api.writeUrl(toFlat(newStudy([saved(last)])), 'https://example.org/')))
  );
  expect([study.player, study.opponent.player]).toEqual(['You', 'あいて']);
  const moves = api.replay(study);
  expect(moves.map(({ seconds }) => seconds)).toEqual(
    moves.map(({ seconds }) => seconds).sort((a, b) => a - b)
  );
  for (const seat of [0, 1])
    expect(moves.filter((move) => move.seat === seat).map(({ field, links }) => [field, links])).toEqual(
      last.sides[seat].turns.map(({ turn }) => [turn.after.field, turn.chain.links.length])
    );
  expect(api.mainLine(study)).toHaveLength(last.sides[0].player.position.moves);
  const solo = toFlat(after(newStudy([makeChapter({ queue: ['RG'] })]), play(moveTo('1r'))));
  expect(api.replay(solo)).toEqual([{ seat: 0, kind: 'move', field: board('RG....'), links: 0 }]);
  expect(() => api.replay(solo, 1)).toThrow(RangeError);
});

test('the frozen match opens whole, and ends as it did', () => {
  for (const viewed of [valueOf(readHash(frozen.url.split('#')[1])), valueOf(restoreStudy(frozen.stored))]) {
    const { frame, winner, sides } = endOf(inView(viewed));
    const ends = sides.map(({ player: { position }, tray }) => ({
      field: drawn(position.field),
      score: position.score,
      tray
    }));
    expect({ frame, winner, sides: ends }).toEqual(frozen.end);
    expect(viewed.view.frame).toBe(20);
    expect(viewed.study.chapters).toMatchObject([
      { marginStart: 16, marks: [{ seat: 1 }], sides: [{ name: 'You' }, { name: 'あいて' }] },
      { sides: [{}, { tray: 12, carried: 30, allClearHeld: true }] }
    ]);
  }
});

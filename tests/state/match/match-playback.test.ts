import fc from 'fast-check';
import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { heightsOf } from '$lib/engine/field.ts';
import { pairMove } from '$lib/engine/move.ts';
import { SPAWN, fall, fits } from '$lib/engine/movement.ts';
import { longestFall, splitFrames } from '$lib/engine/timing.ts';
import { totalOf } from '$lib/game/match.ts';
import { branchesOf, deleteBranch, promoteBranch } from '$lib/match/branches.ts';
import { chainsOf } from '$lib/match/chains.ts';
import { addOpponent, changeSide } from '$lib/match/commands.ts';
import { poseAt } from '$lib/match/flight.ts';
import { chapterOfRound } from '$lib/match/rounds.ts';
import { timelineOf } from '$lib/match/timeline.ts';
import { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
import { MatchSteering } from '$lib/state/match/match-steering.svelte.ts';
import { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
import { makeChapter } from '$lib/study/study.ts';
import { ROOT, lineThrough, treeOfLine } from '$lib/study/tree.ts';
import { newStudy } from '$lib/study/view.ts';
import { board } from '../../support/boards.ts';
import { anyMatchRules, liveRound } from '../../support/rounds.ts';
import { mounted } from '../../support/runes.svelte.ts';
import { fakeServices, heard } from '../../support/services.ts';

const LIVE = liveRound({ seed: 7, colours: 3, startRate: 5, marginStart: 96 });
const ROUND = chapterOfRound(LIVE.at(-1), 'Round', ['A', 'B']);

function studying(chapter = ROUND) {
  const services = fakeServices();
  const open = new OpenStudy({ identity: { id: 'match' }, ...newStudy([chapter]) });
  const playback = new MatchPlayback(open, services);
  const steering = mounted(() => new MatchSteering(open, playback, services));
  const press = (...actions) => actions.forEach((action) => (steering.controller.tap(action), flushSync()));
  const start = (seat) => (steering.start(seat), flushSync());
  const frames = (count) => (services.frames(count), flushSync());
  return { services, open, playback, steering, press, start, frames };
}

function setUp(own, other, parts = {}) {
  const studied = studying(makeChapter(parts));
  for (const command of [addOpponent({ seed: 1, colours: 4 }), changeSide(0, own), changeSide(1, other)])
    studied.open.run(command);
  return studied;
}

const shown = ({ sides }) =>
  sides.map(({ player, tray }) => [player.scenes[0]?.field ?? player.position.field, tray]);

test('playing and dragging write the cursor once, when they stop', () => {
  const { services, open, playback } = studying();
  const { timeline } = playback;
  const moved = heard(open, 'moved');
  for (const instant of [-5, 900, 1e9, 300]) playback.drag(instant);
  playback.speed = 0.25;
  playback.play();
  services.frames(402);
  expect([playback.instant, playback.playing, moved.length]).toEqual([400, true, 0]);
  expect(shown(playback.match)).toEqual(shown(LIVE[400]));
  services.hide();
  expect([open.view.frame, playback.moving, moved.length]).toEqual([400, false, 1]);
  expect(open.node).toBe(timeline.moves.findLast(({ landed }) => landed <= 400).node.id);
  expect(playback.timeline).toBe(timeline);
});

test('it stops at the end, starts again from the start, and gives way to any other move of the cursor', () => {
  const { services, open, playback } = studying();
  playback.speed = 8;
  playback.toggle();
  services.frames(600);
  expect([playback.playing, open.view.frame]).toEqual([false, LIVE.length - 1]);
  playback.toggle();
  services.frames(2);
  expect(playback.instant).toBe(16);
  open.show({ node: 3, step: 0, seconds: 0 });
  services.frames(2);
  expect([playback.playing, playback.instant]).toEqual([false, playback.timeline.moves[2].landed]);
});

test('stepping meets every pair and every link, the same both ways', () => {
  const { playback } = studying();
  const stops = [0];
  while (playback.instant < playback.end) stops.push((playback.step(1), playback.instant));
  const pairs = playback.timeline.moves
    .filter(({ turn }) => turn.pair)
    .map(
      ({ landed, turn: { landing } }) =>
        landed + (landing.split ? splitFrames(longestFall(landing.falls)) : 0)
    )
    .filter((rested) => rested <= playback.end);
  const links = playback.chains.flatMap(({ links }) => links.map(({ began }) => began));
  expect(links.length).toBeGreaterThan(5);
  expect(stops).toEqual(expect.arrayContaining([...pairs, ...links]));
  expect(stops.slice(1).map(() => (playback.step(-1), playback.instant))).toEqual(
    stops.slice(0, -1).reverse()
  );
  playback.stepChain(1);
  expect(playback.instant).toBe(Math.min(...playback.chains.map(({ move }) => move.appeared)));
});

test('the links add up to the live round’s ojama, and every pair flies clear to where it lands', () =>
  fc.assert(
    fc.property(anyMatchRules, (rules) => {
      const live = liveRound(rules, 2000);
      const chapter = chapterOfRound(live.at(-1), '', ['', '']);
      const timeline = timelineOf(chapter, lineThrough(chapter.tree, ROOT));
      const totals = [0, 1].map(() => ({ offset: 0, sent: 0 }));
      for (const { move, links } of chainsOf(timeline))
        for (const { link, began, offset, sent } of links.filter(({ began }) => began < live.length)) {
          expect([offset + sent, live[began].sides[move.seat].player.scenes[0].link]).toEqual([
            link.ojama,
            link
          ]);
          totals[move.seat].offset += offset;
          totals[move.seat].sent += sent;
        }
      expect(totals).toEqual(
        live.at(-1).sides.map((side) => ({ offset: totalOf(side, 'offset'), sent: totalOf(side, 'sent') }))
      );
      for (const move of timeline.moves.filter(({ turn }) => turn.pair)) {
        const heights = heightsOf(move.before);
        const poses = Array.from({ length: move.landed - move.appeared }, (_, age) =>
          poseAt(move, move.appeared + age)
        );
        expect(poses.every((pose) => fits(heights, pose))).toBe(true);
        expect([poses[0], poses.at(-1)]).toMatchObject([SPAWN, move.node.move.placement]);
        expect(fall(heights, poses.at(-1))).toBe(poses.at(-1));
      }
    }),
    { numRuns: 6 }
  ));

test('a side is played from where its pair appears; it branches, runs on to the next pair, and undoes', () => {
  const { open, playback, steering, press, start, frames } = studying();
  const move = playback.timeline.moves.filter(({ seat, turn }) => seat && turn.pair)[3];
  playback.seek(move.landed - 1);
  start(1);
  expect([playback.instant, steering.pose, steering.played]).toEqual([move.appeared, SPAWN, move]);
  const column = move.node.move.placement.column === 6 ? 1 : 6;
  steering.pointAt(column);
  press('down');
  expect(playback.branch).toMatchObject({ number: 4, novelty: { seat: 1, move: { placement: { column } } } });
  expect([steering.seat, steering.pose, playback.playing]).toEqual([1, undefined, true]);
  frames(600);
  expect([steering.seat, steering.pose, playback.playing]).toEqual([1, SPAWN, false]);
  press('left', 'down', 'down');
  expect([branchesOf(open.tree).length, steering.pose]).toEqual([1, SPAWN]);
  open.undo();
  open.undo();
  flushSync();
  expect([open.tree, playback.instant, steering.seat]).toEqual([ROUND.tree, move.appeared, 1]);
  playback.drag(move.appeared + 1);
  flushSync();
  expect(steering.seat).toBeUndefined();
});

test('taking back undoes the pairs that were just dropped, and never any other change', () => {
  const { open, playback, steering, press, start, frames } = studying();
  const [first, second] = playback.timeline.moves.filter(({ seat, turn }) => !seat && turn.pair);
  const drop = (pose) => ((steering.pose = { ...SPAWN, ...pose }), press('down'), frames(600));
  const takeBack = () => press('undo');
  open.run((chapter) => ({ chapter: { ...chapter, note: 'Mine' } }));
  const { study } = open;
  start(0);
  expect(steering.canTakeBack).toBe(false);
  drop(first.node.move.placement);
  drop({ column: second.node.move.placement.column === 6 ? 1 : 6 });
  drop({ column: 2 });
  const reached = [open.study, playback.instant];
  press('undo', 'undo', 'undo', 'redo', 'redo', 'redo');
  expect([open.study, playback.instant, steering.pose]).toEqual([...reached, SPAWN]);
  takeBack();
  expect(branchesOf(open.tree)).toHaveLength(1);
  takeBack();
  expect([open.study, playback.instant]).toEqual([study, second.appeared]);
  takeBack();
  expect([open.study, playback.instant, steering.pose]).toEqual([study, 0, SPAWN]);

  drop({ column: first.node.move.placement.column === 6 ? 1 : 6 });
  open.run((chapter) => ({ chapter: { ...chapter, note: 'Later' } }));
  takeBack();
  expect([open.chapter.note, branchesOf(open.tree).length, playback.instant]).toEqual(['Later', 1, 0]);
});

test('a branch is left, made the main line or deleted, and the clock stays at the fork', () => {
  const { open, playback, steering, press, start } = studying();
  playback.seek(500);
  start(0);
  const fork = playback.instant;
  steering.pointAt(steering.played.node.move.placement.column === 6 ? 1 : 6);
  press('down', 'down');
  const { branch, line } = playback;
  playback.seek(playback.end);
  playback.enter(branch);
  expect([playback.line, playback.instant]).toEqual([line, fork]);
  playback.backToMainLine();
  expect([playback.line, playback.instant, playback.branch]).toEqual([ROUND.tree, fork, undefined]);
  open.run(promoteBranch(branch));
  expect([lineThrough(open.tree, ROOT), playback.line]).toEqual([line, ROUND.tree]);
  open.run(deleteBranch(playback.branch));
  expect([open.tree.length, playback.line, playback.instant]).toEqual([line.length, line, fork]);
});

test('a side whose recorded move is walled off by ojama stops there, and the column is named', () => {
  const { open, playback, press, start, frames, steering } = setUp(
    { field: board('RRR...'), queue: ['RG'] },
    { field: board(Array(11).fill('...O..').join('/')), queue: ['BY', 'BY', 'BY', 'BY', 'BY'] }
  );
  const place = (column) => (steering.pointAt(column), press('down'), frames(600));
  start(1);
  [1, 1, 1, 6].forEach(place);
  expect(playback.halts).toMatchObject([
    { why: 'noMoves', at: 0 },
    { why: 'noMoves', at: playback.end }
  ]);
  steering.stop();
  playback.seek(0);
  open.run((chapter) => ({ chapter: { ...chapter, rules: { ...chapter.rules, rate: 3 } } }));
  start(0);
  place(6);
  playback.seek(0);
  start(0);
  place(4);
  const { field } = playback.timeline.changes.at(-1).sides[1].player.position;
  expect(heightsOf(field)[3]).toBeGreaterThan(12);
  expect(playback.halts[1]).toEqual({
    why: 'blocked',
    at: playback.timeline.waitingSince[1],
    placement: { column: 6, direction: 'up' },
    columns: [4]
  });
});

test('a side that has used its last pair is out of pairs, and steering goes back to that pair', () => {
  const tree = treeOfLine([pairMove({ column: 1, direction: 'up' })]);
  const { playback, steering, start } = setUp({}, {}, { queue: ['RG'], tree });
  expect(playback.halts[0]).toEqual({ why: 'noPairs', at: playback.end });
  playback.seek(playback.end);
  start(0);
  expect([playback.instant, steering.pose]).toEqual([0, SPAWN]);
});

test('a pair that cannot land before the round ends changes nothing, and that is said', () => {
  const field = board(Array(11).fill('..O...').join('/'));
  const { open, playback, steering, press, start, frames } = setUp({}, { field });
  start(1);
  press('down');
  frames(600);
  expect([playback.match.winner, steering.seat, playback.halts]).toEqual([
    0,
    undefined,
    [undefined, undefined]
  ]);
  const { tree } = open;
  start(0);
  press('down');
  expect([steering.tooLate, open.tree, steering.pose]).toEqual([true, tree, SPAWN]);
});

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { pointsOf } from '$lib/engine/chain.ts';
import { TSU_RULES, rulesOfSet } from '$lib/engine/rules.ts';
import { pairsFrom } from '$lib/engine/supply.ts';
import { scoreInView } from '$lib/game/player.ts';
import { linkBegun } from '$lib/game/turn-scenes.ts';
import { changeSide, playFor } from '$lib/match/commands.ts';
import { chapterOfRound } from '$lib/match/rounds.ts';
import { endOf, lineInView, matchAt, timelineOf } from '$lib/match/timeline.ts';
import { beyondComputer } from '$lib/state/match/playing-on.ts';
import { annotate } from '$lib/study/commands/line-commands.ts';
import { addChapters, deleteChapter } from '$lib/study/commands/guide-commands.ts';
import { MAX_CHAPTERS, makeChapter } from '$lib/study/study.ts';
import { ROOT, childrenOf, lineThrough } from '$lib/study/tree.ts';
import { START_VIEW, chapterInView, newStudy } from '$lib/study/view.ts';
import firstRelease from '../../frozen/match-1.json';
import frozen from '../../frozen/match-3.json';
import { at, board, drawn } from '../../support/boards.ts';
import { anyMatchRules, liveRound } from '../../support/rounds.ts';
import { copyOf, newId } from '../../support/services.ts';
import { versusBrowser } from '../../support/versus.ts';

const ROUND = chapterOfRound(
  liveRound({ seed: 7, colours: 3, startRate: 70, marginStart: 96 }, 900).at(-1),
  'Final',
  ['A', 'B']
);
const position = (own, other = {}, rules = TSU_RULES) => ({
  ...makeChapter({ rules }),
  sides: [own, other].map((side) => makeChapter(side).sides[0])
});
const timelineIn = (viewed) =>
  timelineOf(chapterInView(viewed), lineInView(chapterInView(viewed), viewed.view));
const fieldsOf = ({ sides }) => sides.map(({ player }) => drawn(player.position.field));
const ending = (match) => [match.frame, match.winner, fieldsOf(match)];
const lines = ({ tree }) => tree.filter(({ id }) => !childrenOf(tree, id).length).length;

/** The first player holds the drop down, which soon chokes. */
function dropFor({ current, services }, frames = 3000) {
  current.live.resume();
  current.live.controllers[0].press('down', 'key');
  services.frames(frames);
}

function playOn(tab, chapter, frame = 0, seat = 0, opponent = 'friend') {
  const { study, view } = newStudy([chapter]);
  tab.open.open({ identity: { id: newId() }, study, view: { ...view, frame } });
  tab.current.playOn(tab.open.copy, seat, opponent);
}

test('a score counts the links that have popped and no other, wherever a round stops', () => {
  let cutShort = 0;
  const property = fc.property(anyMatchRules, (rules) => {
    const sides = liveRound(rules, 1500).map(({ sides }) => sides[0]);
    let popped = 0;
    for (const [frame, { player, turns }] of sides.entries()) {
      const link = frame && linkBegun(sides[frame - 1].player.scenes, player.scenes);
      if (link) popped += pointsOf(link);
      const dropped = turns.reduce((sum, { turn }) => sum + (turn.move.timed?.drop ?? 0), 0);
      if (scoreInView(player) !== popped + dropped) expect(scoreInView(player)).toBe(popped + dropped);
      cutShort += Number(player.position.score > popped + dropped);
    }
  });
  fc.assert(property, { numRuns: 3 });
  expect(cutShort).toBeGreaterThan(0);
});

test('a match is one study in Recent, which grows by the round and leaves the open study alone', async () => {
  const { tab, studies } = versusBrowser({ firstTo: 2, opponent: 'coach' });
  const own = tab();
  own.current.start();
  const titles = async () =>
    (await studies()).map((study) => [study.title, ...study.chapters.map(({ title }) => title)]);
  dropFor(own);
  await expect.poll(titles).toEqual([['You against coach', 'Round 1']]);
  // Earlier releases can read this much.
  expect(own.current.live.record).toMatchObject({ version: 2, settings: { opponent: 'coach' } });

  const reloaded = tab(own.current.live.record);
  reloaded.live.carryOn();
  dropFor(reloaded);
  await expect.poll(titles).toEqual([['You against coach', 'Round 1', 'Round 2']]);
  expect([own, reloaded].map(({ open }) => [open.chapter.title, open.canUndo])).toEqual(
    Array(2).fill(['Mine', false])
  );
  for (const round of [0, 1]) {
    const copy = await reloaded.current.study(round);
    expect(ending(matchAt(timelineIn(copy), copy.view.frame))).toEqual(ending(reloaded.live.finished[round]));
  }
  expect(await titles()).toHaveLength(1);
});

test.each(['still open', 'closed', 'in another tab'])(
  'a new round keeps the notes and branches of a study that is %s',
  async (where) => {
    const { tab, recent, studies } = versusBrowser({ firstTo: 2 });
    const own = tab();
    own.current.start();
    dropFor(own);
    const first = await own.current.study(0);
    const { open, autosave } = where === 'in another tab' ? tab() : own;
    open.open(open === own.open ? first : autosave.copyOf((await recent.list()).records[0]));
    open.show(START_VIEW);
    open.run(playFor(0, at('1u')));
    open.run(annotate('Better'));
    const { chapter, view } = open;
    await autosave.flush();
    if (where === 'closed') open.open(copyOf());

    own.current.live.carryOn();
    dropFor(own);
    await expect.poll(async () => (await studies()).map(({ chapters }) => chapters.length)).toEqual([2]);
    const [kept] = (await studies())[0].chapters;
    expect([lines(kept), kept.tree.length, kept.tree.filter(({ note }) => note).length]).toEqual([
      2,
      chapter.tree.length,
      1
    ]);
    if (where === 'still open') expect([open.chapters.length, open.view]).toEqual([2, view]);
  }
);

test('an older version that undo brings back cannot write over a later round', async () => {
  const { tab, studies } = versusBrowser({ firstTo: 2 });
  const own = tab();
  own.current.start();
  dropFor(own);
  own.open.open(await own.current.study(0));
  own.open.open(copyOf());
  own.current.live.carryOn();
  dropFor(own);
  await own.current.study(1);
  own.open.undo();
  own.open.run(annotate('Late'));
  await own.autosave.flush();
  expect((await studies()).map(({ chapters }) => chapters.length).sort()).toEqual([1, 2]);
});

test('a round that was ended and taken up again is one line of one chapter', async () => {
  const { tab, studies } = versusBrowser();
  const own = tab();
  own.current.start();
  dropFor(own, 200);
  own.current.live.quit();
  await expect.poll(studies).toHaveLength(1);
  own.current.live.reopen();
  dropFor(own);
  const copy = await own.current.study(0);
  expect(copy.study.chapters.map(lines)).toEqual([1]);
  expect(ending(endOf(timelineIn(copy)))).toEqual(ending(own.current.live.match));
});

test('a match of the first release opens on the match page with the same fields', async () => {
  const { current, live } = versusBrowser().tab(firstRelease.stored);
  expect(fieldsOf(endOf(timelineIn(await current.study(0))))).toEqual(fieldsOf(live.match));
});

test('playing on from any instant, for either side and for any time, survives a reload and becomes a branch', async () => {
  const anyFrames = fc.constantFrom(150, 300, 3000);
  const property = fc.asyncProperty(fc.nat(700), fc.nat(1), anyFrames, async (frame, seat, frames) => {
    const { tab, studies } = versusBrowser();
    const own = tab();
    playOn(own, ROUND, frame, seat);
    await own.autosave.keep();
    dropFor(own, frames);
    const { match, record } = own.current.live;
    // With no move made there is nothing to add.
    fc.pre(match.sides[seat].turns.some((made) => made.frame >= frame && made.turn.pair));
    if (match.winner !== undefined) expect(match.winner).toBe(1 - seat);
    await own.current.study(0);

    const { current, live } = tab(record);
    expect(ending(live.match)).toEqual(ending(match));
    const copy = await current.study(0);
    expect([copy.view.frame, current.live]).toEqual([frame, undefined]);
    expect(fieldsOf(endOf(timelineIn(copy)))).toEqual(fieldsOf(match));
    const [study, ...others] = await studies();
    expect([others, study.chapters.length]).toEqual([[], 1]);
    expect(lineThrough(study.chapters[0].tree, ROOT)).toEqual(ROUND.tree);
    expect(lines(study.chapters[0])).toBe(2);
  });
  await fc.assert(property, { numRuns: 6 });
});

test('the computer takes the seat that the player leaves, in the chosen character', () => {
  const own = versusBrowser({ character: 'rusher' }).tab();
  playOn(own, position({ field: board('RG....') }), 0, 1, 'club');
  dropFor(own, 62);
  expect(own.services.asked).toMatchObject([
    { question: { level: 'club', character: 'rusher', situation: { own: { field: board('RG....') } } } }
  ]);
});

test('a match waits while rounds are played on, and a round that gives way to another is kept', async () => {
  const { tab } = versusBrowser();
  const own = tab();
  own.current.start();
  dropFor(own, 200);
  own.current.live.pause();
  const { match } = own.current.live;
  playOn(own, ROUND, 100);
  dropFor(own, 300);
  own.current.live.pause();
  own.current.playOn(own.open.copy, 1, 'friend');
  await vi.waitFor(() => expect(lines(own.open.chapter)).toBe(2));
  const { current } = tab(own.current.live.record);
  await current.study(0);
  expect([current.live.phase, current.live.match]).toEqual(['paused', match]);
});

test('sides whose written pairs run out are dealt the same further ones, which the chapter keeps', async () => {
  const own = versusBrowser().tab();
  playOn(own, position({ queue: ['RP'] }, { queue: ['RP', 'GG'] }));
  dropFor(own);
  const { match } = own.current.live;
  const copy = await own.current.study(0);
  const [left, right] = own.open.chapter.sides.map((side) => pairsFrom(side, 2, 20));
  expect([match.winner, own.open.chapters.length, left]).toEqual([1, 1, right]);
  expect(new Set(left.join(''))).toContain('P');
  expect(ending(endOf(timelineIn(copy)))).toEqual(ending(match));
});

const solo = (count) => Array.from({ length: count }, () => makeChapter());
const repaint = (open) => open.run(changeSide(1, { field: board('O.....') }));
test.each([
  [
    'has moved',
    (open) =>
      open.runOnWhole(({ study, view }) => ({ study: { ...study, chapters: [...solo(2), ROUND] }, view })),
    3,
    2
  ],
  ['has another start', repaint, 2, 1],
  [
    'is deleted',
    (open) => [addChapters(solo(1)), deleteChapter(0)].forEach((command) => open.runOnWhole(command)),
    2,
    1
  ],
  [
    'has another start, in a full study',
    (open) => (repaint(open), open.runOnWhole(addChapters(solo(MAX_CHAPTERS - 1)))),
    1,
    0
  ]
])('nothing is lost where the chapter %s meanwhile', async (_, change, count, number) => {
  const own = versusBrowser().tab();
  playOn(own, ROUND, 300);
  change(own.open);
  const untouched = own.open.chapters.filter((chapter) => chapter !== ROUND);
  dropFor(own);
  const { match } = own.current.live;
  const copy = await own.current.study(0);
  expect([copy.study.chapters.length, copy.view.chapter, lines(chapterInView(copy))]).toEqual([
    count,
    number,
    2
  ]);
  expect(ending(endOf(timelineIn(copy)))).toEqual(ending(match));
  expect(own.open.chapters.slice(0, untouched.length)).toEqual(untouched);
});

test.each([
  [position({ field: board('OH....') }), undefined],
  [position({}, { field: board('W.....') }), 'cells'],
  [position({}, {}, { ...TSU_RULES, rate: 30 }), undefined],
  [position({}, {}, rulesOfSet(3, TSU_RULES.scoring)), 'rules']
])('the computer says what it cannot play (%#)', (chapter, obstacle) => {
  expect(beyondComputer(matchAt(timelineOf(chapter, []), 0))).toBe(obstacle);
});

test('the frozen round that was played on opens whole, and so does the match that waits', async () => {
  const { current, live } = versusBrowser().tab(frozen.stored);
  expect(ending(live.match)).toEqual(frozen.playedOn);
  expect(ending(endOf(timelineIn(await current.study(0))))).toEqual(frozen.playedOn);
  expect([current.live.match.frame, fieldsOf(current.live.match)]).toEqual(frozen.waiting);
  expect(
    versusBrowser().tab({ ...frozen.stored, from: { ...frozen.stored.from, line: 's2' } }).live
  ).toBeUndefined();
});

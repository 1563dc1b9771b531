import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { COLOURS } from '../../../src/lib/engine/field.ts';
import { landOjama, landPair } from '../../../src/lib/engine/landing.ts';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { isChoked, legalPlacements } from '../../../src/lib/engine/movement.ts';
import { TSU_RULES } from '../../../src/lib/engine/rules.ts';
import { totalOf } from '../../../src/lib/game/match.ts';
import { waitingIn } from '../../../src/lib/game/tray.ts';
import { playAtOnce } from '../../../src/lib/match/commands.ts';
import { madeMovesOf } from '../../../src/lib/match/made-moves.ts';
import { chapterOfRound } from '../../../src/lib/match/rounds.ts';
import { endOf, lineInView, timelineOf } from '../../../src/lib/match/timeline.ts';
import { sharedKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { candidatesOf } from '../../../src/lib/search/race/attacks.ts';
import { toChoke } from '../../../src/lib/search/race/drops.ts';
import { standingLinks } from '../../../src/lib/search/race/exchange.ts';
import { compare } from '../../../src/lib/search/review/round/faults.ts';
import { judgeMove } from '../../../src/lib/search/review/round/judge.ts';
import { chiefPoints, turningPoints } from '../../../src/lib/search/review/round/turning-points.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { START_VIEW } from '../../../src/lib/study/view.ts';
import { doubtAt, isDoubtful } from '../../../src/lib/vision/video/doubts.ts';
import { anyPair, at, board } from '../../support/boards.ts';
import { liveRound } from '../../support/rounds.ts';
import { FIVE, OJAMA } from '../../support/set-matches.ts';

const kernel = await sharedKernel();
/** Five links, where one upright pair covers every red that can be reached. */
const BURIABLE = '.GBYR./.RGBYR/.RGBYR/ORGBYR';
/** Five links, where two greens pop the second link's puyo away. */
const FRAGILE = `.G..../${FIVE}`;
const FOUR = '.GBY../.RGBY./.RGBY./.RGBY.';
const CURSOR = { ...START_VIEW, frame: 0 };

const lineOf = (text) => text.split(' ').map(at);
const chapterOf = (...sides) => ({
  ...makeChapter(),
  sides: sides.map(({ rows = '', pairs = 'GB GB GB', ...side }) => ({
    field: board(rows),
    queue: pairs.split(' '),
    ...side
  }))
});
function played(chapter, placements) {
  const after = { chapter, cursor: CURSOR, ...playAtOnce(0, placements)(chapter, CURSOR) };
  return timelineOf(after.chapter, lineInView(after.chapter, after.cursor));
}
const moveIn = (chapter, placement) => madeMovesOf(played(chapter, [placement]))[0];
const faultOf = (own, opponent, made, better, winChance = 0.9) =>
  compare(kernel, moveIn(chapterOf(own, opponent), at(made)), lineOf(better), winChance).fault;

test.each([
  [
    { kind: 'missedKill', room: 12, reply: 0 },
    { rows: FIVE, pairs: 'RY GB GB' },
    { rows: OJAMA(10) },
    '4u',
    '1u'
  ],
  [{ kind: 'missedAnswer', due: 30, taken: 0 }, { rows: FIVE, pairs: 'RY RB GB', tray: 30 }, {}, '4u', '1u'],
  [{ kind: 'missedAttack' }, { rows: FOUR, pairs: 'RY GB GB' }, {}, '4u', '1u'],
  [{ kind: 'firedEarly', theirLinks: 5 }, { rows: FIVE, pairs: 'RY GB GB' }, { rows: FIVE }, '1u', '4u'],
  [
    { kind: 'costlyAttack', held: 5, kept: 5 },
    { rows: FRAGILE, pairs: 'GG GB GB', allClearHeld: true },
    {},
    '2u',
    '6u'
  ],
  [{ kind: 'brokeChain', held: 5, kept: 5 }, { rows: FRAGILE, pairs: 'GG GB GB' }, {}, '2u', '6u'],
  [{ kind: 'blockedTrigger', held: 5, kept: 5 }, { rows: BURIABLE, pairs: 'PP GB GB' }, {}, '1u', '4u'],
  [{ kind: 'choked' }, { rows: OJAMA(10) }, {}, '3u', '1u'],
  [{ kind: 'weaker' }, {}, {}, '3u', '1u']
])('names %j', (fault, own, opponent, made, better) => {
  expect(faultOf(own, opponent, made, better)).toMatchObject(fault);
});

test('a kill is not claimed if they have an answer, the search doubts it, or the move still allowed it', () => {
  const own = { rows: FIVE, pairs: 'RY GB GB' };
  expect(faultOf(own, { rows: FIVE }, '4u', '1u').kind).toBe('missedKill');
  expect(faultOf(own, { rows: FIVE, pairs: 'GB RY GB' }, '4u', '1u').kind).toBe('missedAttack');
  expect(faultOf(own, { rows: OJAMA(10) }, '4u', '1u', 0.6).kind).toBe('missedAttack');
  expect(faultOf({ ...own, pairs: 'RY RY GB' }, { rows: OJAMA(10) }, '4u', '1u').kind).toBe('weaker');
});

test('an answer counts only if the player’s own pace gets there in time', () => {
  const move = moveIn(chapterOf({ rows: BURIABLE, pairs: 'PP RY GB' }, {}), at('1u'));
  const { opponent } = move.situation;
  const situation = {
    ...move.situation,
    opponent: { ...opponent, running: { links: 3, ojama: 30, frames: 100 } }
  };
  const kindAt = (lag) =>
    compare(kernel, { ...move, situation, lags: [lag, 0] }, lineOf('4u 1u'), 0.6).fault.kind;
  expect([kindAt(0), kindAt(120)]).toEqual(['missedAnswer', 'blockedTrigger']);
});

test('the search finds the answer that saves the round, and leaves it alone when it is played', async () => {
  const chapter = chapterOf({ rows: FIVE, pairs: 'RP GB GB', tray: 69 }, {});
  const [point, ...rest] = await turningPoints([moveIn(chapter, at('4u'))], judgeMove);
  expect([point.fault.kind, point.better.fired.links, rest]).toEqual(['missedAnswer', 5, []]);
  expect(await turningPoints([moveIn(chapter, point.better.placements[0])], judgeMove)).toEqual([]);
});

/** The most points that the pairs make, by trying every placement. */
function mostMade(field, [pair, ...rest], allClearHeld = false) {
  if (!pair || isChoked(field)) return 0;
  const made = legalPlacements(field).map((placement) => {
    const chain = resolveChain(landPair(field, pair, placement).field, { ...TSU_RULES, allClearHeld });
    return chain.ojama * 70 + chain.remainder + mostMade(chain.field, rest, chain.allClearHeld);
  });
  return Math.max(0, ...made);
}

test('whatever move is made and whatever line is held against it, every figure is what the replay shows', () => {
  const FIELDS = [
    FIVE,
    FOUR,
    FRAGILE,
    `.R..../.R..../${FRAGILE}`,
    `.G..../${FRAGILE}`,
    BURIABLE,
    FIVE + OJAMA(7),
    `RR.GG./YYRBBG${OJAMA(8)}`,
    OJAMA(10)
  ];
  const anySide = (count, trays) =>
    fc.record({
      rows: fc.constantFrom(...FIELDS),
      pairs: fc
        .array(anyPair(COLOURS.slice(0, 4)), { minLength: count, maxLength: count })
        .map((pairs) => pairs.join(' ')),
      tray: fc.constantFrom(...trays)
    });
  const seen = new Set();
  fc.assert(
    fc.property(
      anySide(3, [0, 0, 5, 14, 40]),
      anySide(2, [0]),
      fc.nat(),
      fc.nat(),
      (own, opponent, first, second) => {
        const chapter = chapterOf(own, opponent);
        const [{ field, queue }, theirs] = chapter.sides;
        const legal = legalPlacements(field);
        const popping = legal.filter(
          (one) => resolveChain(landPair(field, queue[0], one).field, TSU_RULES).links.length
        );
        const choices = first % 2 && popping.length ? popping : legal;
        const move = moveIn(chapter, choices[(first >> 1) % choices.length]);
        const lines = candidatesOf(kernel, move.situation).sort((a, b) => b.points - a.points);
        const line = (second % 3 && lines[second % 5]?.placements) || [legal[second % legal.length]];
        const comparison = compare(kernel, move, line, 1);
        const { fault, better } = comparison;
        seen.add(fault.kind);

        const [made, instead] = [[move.placement], better.placements].map((placements) => {
          const timeline = played(chapter, placements);
          const turns = timeline.moves.filter(({ turn }) => turn.pair).map(({ turn }) => turn);
          const { links, ojama } = turns.at(-1).chain;
          const [side] = endOf(timeline).sides;
          expect(turns).toHaveLength(placements.length);
          return {
            fired: links.length ? { links: links.length, ojama, sent: totalOf(side, 'sent') } : undefined,
            field: turns[0].chain.field,
            taken: totalOf(side, 'taken') + waitingIn(side.tray)
          };
        });
        if (!isChoked(made.field)) expect(comparison.played.fired).toEqual(made.fired);
        if (!isChoked(instead.field)) expect(better.fired).toEqual(instead.fired);
        const [held, left, kept] = [field, made.field, instead.field].map((one) =>
          standingLinks(kernel, one)
        );
        if ('held' in fault) {
          expect(fault).toMatchObject({ held, left, kept });
          if (fault.kind === 'weaker')
            expect([fault.due, fault.room]).toEqual([own.tray, [made.field, instead.field].map(toChoke)]);
          else {
            expect(left).toBeLessThan(Math.min(held, kept));
            expect(!made.fired).toBe(fault.kind === 'blockedTrigger');
          }
        } else if (fault.kind === 'missedKill') {
          const buried = (count) => landOjama(theirs.field, { ojama: Array(6).fill(count / 6) }).field;
          expect([isChoked(buried(fault.room)), isChoked(buried(fault.room - 6))]).toEqual([true, false]);
          expect(fault.reply).toBe(Math.floor(mostMade(theirs.field, theirs.queue) / 70));
          expect(instead.fired.sent - fault.reply).toBeGreaterThanOrEqual(fault.room);
        } else if (fault.kind === 'missedAnswer') {
          expect([fault.due, fault.taken]).toEqual([own.tray, instead.taken]);
          expect(made.taken).toBeGreaterThan(fault.taken);
        } else if (fault.kind === 'missedAttack')
          expect(instead.fired.sent).toBeGreaterThan(made.fired?.sent ?? 0);
        else if (fault.kind === 'firedEarly') {
          expect(made.fired.links).toBeGreaterThanOrEqual(4);
          expect(fault.theirLinks).toBe(standingLinks(kernel, theirs.field));
        }
        expect(fault.kind === 'choked').toBe(isChoked(made.field) && !isChoked(instead.field));
      }
    ),
    { numRuns: 150 }
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'missedKill',
      'missedAnswer',
      'missedAttack',
      'firedEarly',
      'brokeChain',
      'blockedTrigger',
      'choked'
    ])
  );
});

const round = chapterOfRound(
  liveRound({ seed: 3, colours: 4, startRate: 70, marginStart: 96 }, 1500).at(-1),
  '',
  ['', '']
);

test('a move is judged the same whatever came after it', () => {
  const line = lineInView(round, START_VIEW);
  const whole = madeMovesOf(timelineOf(round, line));
  const begun = madeMovesOf(timelineOf(round, line.slice(0, line.length >> 1)));
  expect(begun.length).toBeGreaterThan(10);
  for (const move of begun) expect(whole).toContainEqual(move);
  expect(whole.some(({ later }) => later)).toBe(true);
});

test('a side’s pace is read from its earlier moves, and an edited, doubtful or impossible move is not judged', () => {
  const edit = { kind: 'edit', cells: [{ index: 5, cell: 'O' }] };
  const steps = [[pairMove(at('1u')), 200], [pairMove(at('2u')), 400], [edit], [pairMove(at('4u')), 600]];
  const nodesOf = (moves) =>
    moves.map(([move, frame], nth) => ({ id: nth + 1, parent: nth, move, note: '', frame }));
  const moves = madeMovesOf(timelineOf(chapterOf({ pairs: 'RY GB PY' }, {}), nodesOf(steps)));
  expect(moves.map(({ number, lags }) => [number, lags[0] > 100, lags[1]])).toEqual([
    [1, false, 0],
    [3, true, 0]
  ]);
  const marked = [{ ...nodesOf(steps)[0], marks: [doubtAt(0, 0)] }];
  expect(madeMovesOf(timelineOf(chapterOf({}, {}), marked), isDoubtful)).toEqual([]);
  const walled = chapterOf({ rows: '.O..../'.repeat(13) }, {});
  expect(madeMovesOf(timelineOf(walled, nodesOf(steps.slice(0, 1))))).toEqual([]);
});

/** A judge that knows the first side's slips by their numbers, as a kind and the loss at each look. */
const judgeBy =
  (slips) =>
  async ({ move, look }) => {
    const [kind, first, second = first] = slips[move.number] ?? [];
    const loss = look === 'first' ? first : second;
    return loss ? { fault: { kind }, chances: { better: 0.9, played: 0.9 - loss } } : undefined;
  };
const MOVES = Array.from({ length: 40 }, (_, nth) => ({ seat: 0, number: nth + 1, frame: 50 * nth }));
const numbersOf = (points) => points.map(({ move }) => move.number);

test('a slip that lasts is one point, and one that the second search does not see is none', async () => {
  const onProgress = vi.fn();
  const slips = {
    3: ['missedAttack', 0.15],
    4: ['missedKill', 0.4],
    6: ['missedKill', 0.3],
    7: ['choked', 0.5],
    20: ['firedEarly', 0.6, 0]
  };
  expect(numbersOf(await turningPoints(MOVES, judgeBy(slips), { onProgress }))).toEqual([4, 7]);
  expect(onProgress.mock.lastCall[0]).toBeCloseTo(1);
});

test('the five gravest are listed in the order of time', async () => {
  const slips = Object.fromEntries(
    [1, 7, 3, 6, 2, 5, 4].map((size, nth) => [5 * nth + 1, ['choked', size / 10]])
  );
  const points = await turningPoints(MOVES, judgeBy(slips));
  expect([numbersOf(chiefPoints(points)), chiefPoints(points, 1)]).toEqual([[6, 11, 16, 26, 31], []]);
});

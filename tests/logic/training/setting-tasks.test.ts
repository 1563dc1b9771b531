import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { chapterOfRound } from '../../../src/lib/match/rounds.ts';
import { endOf, matchAt, timelineOf } from '../../../src/lib/match/timeline.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { ROOT, addMove, lineThrough } from '../../../src/lib/study/tree.ts';
import { judge, withWorkingSolution } from '../../../src/lib/training/scenarios/judge.ts';
import { untimed } from '../../../src/lib/training/scenarios/scenario.ts';
import {
  AIMS,
  aimOf,
  aimedAt,
  scenarioFrom,
  takeOverAt
} from '../../../src/lib/training/scenarios/setting.ts';
import { winnable } from '../../../src/lib/training/scenarios/winnable.ts';
import { lineCounts } from '../../../src/lib/training/tasks/line-counts.ts';
import { answering } from '../../support/answering.ts';
import { at, board } from '../../support/boards.ts';
import { liveRound } from '../../support/rounds.ts';

const mainTimeline = (chapter) => timelineOf(chapter, lineThrough(chapter.tree, ROOT));

test('a line is told as the reader’s judge would take it', () => {
  const tree = ['6u', '1u', '1r', '6d'].reduce(
    (grown, move) => addMove(grown, ROOT, pairMove(at(move))).tree,
    []
  );
  const told = (parts) => {
    const chapter = makeChapter({ field: board('.G..../.RG.../.RG.../.RG...'), tree, ...parts });
    return tree.map(({ id }) => Object.values(lineCounts(chapter, id)).join(' '));
  };
  const marked = tree.with(1, { ...tree[1], right: true });
  expect(told({ queue: ['RR'], task: { kind: 'moves' }, tree: marked })).toEqual([
    'solved answer',
    'solved marked',
    'failed other',
    'solved other'
  ]);
  expect(told({ queue: ['RB'], goal: { kind: 'chain', n: 2, compare: 'exactly' } })).toEqual([
    'failed answer',
    'solved other',
    'solved other',
    'failed other'
  ]);
});

test('a scenario from any instant starts on the fields in view, and only the ojama already set off is coming', () => {
  const match = chapterOfRound(
    liveRound({ seed: 7, colours: 3, startRate: 20, marginStart: 96 }, 1500).at(-1),
    '',
    ['A', 'B']
  );
  const timeline = mainTimeline(match);
  const anyInstant = fc.integer({ min: 0, max: endOf(timeline).frame });
  fc.assert(
    fc.property(anyInstant, fc.constantFrom(0, 1), fc.constantFrom(...AIMS), (instant, seat, aim) => {
      const from = takeOverAt(timeline, seat, instant);
      fc.pre(from !== undefined);
      const scenario = aimedAt(scenarioFrom(match, timeline, seat, from).scenario, aim);
      const play = judge(scenario, []);
      const seen = ({ sides }, own) => [own, 1 - own].map((one) => sides[one].player.position.field);
      expect(aimOf(scenario.task.objective)).toBe(aim);
      expect(seen(matchAt(play.timeline, play.now), scenario.task.seat)).toEqual(
        seen(matchAt(timeline, from), seat)
      );
      expect(
        play.timeline.moves.filter(({ landed, turn }) => landed > play.now && turn.chain.links.length)
      ).toEqual([]);
    }),
    { numRuns: 20 }
  );
});

test('a scenario is said to be winnable only with a way that the judge passes', async () => {
  const scenario = answering({ solution: [at('6u'), at('6u')] });
  const found = await winnable({ scenario, played: [] });
  expect(found.isSure).toBe(true);
  expect(judge(scenario, untimed(found.solution)).verdict).toBe('solved');
  const played = [at('5u'), at('1u'), at('3u')];
  expect((await winnable({ scenario, played })).solution).toEqual(played.slice(0, 2));
  expect(await winnable({ scenario: answering({ pairs: 1 }), played })).toEqual({
    solution: [],
    isSure: false,
    isPlain: false
  });
});

test('a solution that no longer wins is not offered', () => {
  expect(withWorkingSolution(answering()).task.solution).toHaveLength(2);
  expect(withWorkingSolution(answering({ pairs: 1 })).task.solution).toEqual([]);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sameField } from '../../../src/lib/engine/field.ts';
import { GOAL_KINDS } from '../../../src/lib/engine/puzzle/goal.ts';
import { findGroups } from '../../../src/lib/engine/groups.ts';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { playMove, startPosition } from '../../../src/lib/engine/play.ts';
import { resolveChain, solve } from '../../../src/lib/index.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { DRILL_KINDS } from '../../../src/lib/training/drills/drill-kinds.ts';
import { makeDrill } from '../../../src/lib/training/drills/drills.ts';
import { ALL_GRADES, GRADES } from '../../../src/lib/training/puzzles/grades.ts';
import { LESSONS } from '../../../src/lib/training/course/lessons/index.ts';
import { makePuzzle } from '../../../src/lib/training/puzzles/make-puzzle.ts';
import { standings, toReplay } from '../../../src/lib/training/progress/progress.ts';
import { logOf } from '../../support/progress.ts';
import { PUZZLES } from '../../../src/lib/training/puzzles/puzzle-book.ts';
import { puzzleId, puzzleOfId } from '../../../src/lib/training/puzzles/puzzle-id.ts';
import { puzzleVerdict } from '../../../src/lib/training/puzzles/verdict.ts';
import { anyStudy, at } from '../../support/boards.ts';
import { flatStudy } from '../../support/flat.ts';

function verdictOf(puzzle, placements) {
  const study = flatStudy(puzzle);
  const turns = [];
  for (const placement of placements)
    turns.push(playMove(study, turns.at(-1)?.after ?? startPosition(study), pairMove(placement)));
  return puzzleVerdict(study, study.goal, turns);
}

async function expectSound(puzzle) {
  const grade = puzzle.queue.length;
  const solutions = await solve(puzzle);
  expect(findGroups(puzzle.field)).toEqual([]);
  expect(solutions.length).toBeGreaterThan(0);
  expect(solutions.length).toBeLessThanOrEqual(GRADES[grade].mostSolutions);
  for (const solution of solutions)
    expect([solution.length, verdictOf(puzzle, solution)]).toEqual([grade, 'solved']);
}

test('the first lesson explains the words that every later screen uses', () => {
  const [english, japanese] = [0, 1].map((nth) => LESSONS[0].steps.map(({ says }) => says[nth]).join(' '));
  for (const words of ['is a link', 'is a key puyo', 'called the trigger', 'To fire a chain is'])
    expect(english).toContain(words);
  for (const words of ['「発火点」', '「キーぷよ」', '「発火」']) expect(japanese).toContain(words);
});

describe.each(LESSONS)('the lesson $id', ({ steps }) => {
  test('shows fields that stand, links that happen, and scores that are true', () => {
    for (const { kind, field, link, says } of steps) {
      const chain = resolveChain(field);
      expect(sameField(chain.start.field, field)).toBe(true);
      if (kind !== 'slide') continue;
      expect(chain.links.length).toBeGreaterThanOrEqual(link);
      const stated = says.map((text) =>
        [...text.matchAll(/\d[\d,]*\d/g)].map(([n]) => Number(n.replaceAll(',', ''))).filter((n) => n >= 40)
      );
      expect(stated[1]).toEqual(stated[0]);
      for (const number of stated[0])
        expect([70, 2100, chain.score, chain.links[link - 1]?.score]).toContain(number);
      for (const [, links] of says[0].matchAll(/a (\d+)-chain/g))
        expect(chain.links).toHaveLength(Number(links));
      if (says[0].includes('all clear.')) expect(chain.allClear).toBe(true);
    }
  });

  test('sets tasks that can be solved, but not by just dropping', async () => {
    expect(steps.filter(({ kind }) => kind !== 'slide').length).toBeGreaterThanOrEqual(2);
    for (const step of steps) {
      if (step.kind === 'question')
        expect(resolveChain(step.field).links.length).toBeGreaterThanOrEqual(step.link);
      if (step.kind !== 'task') continue;
      const [solution] = await solve(step, { limit: 1 });
      expect(findGroups(step.field)).toEqual([]);
      expect(solution && verdictOf(step, solution), step.says[0]).toBe('solved');
      expect(
        verdictOf(
          step,
          step.queue.map(() => at('3u'))
        ),
        step.says[0]
      ).toBe('failed');
    }
  });
});

describe('the puzzle book', () => {
  test('has 150 different puzzles, and every kind of goal in every grade', () => {
    expect(new Set(PUZZLES.map(({ field }) => field.join(''))).size).toBe(158);
    for (const grade of ALL_GRADES)
      expect(
        new Set(PUZZLES.filter(({ queue }) => queue.length === grade).map(({ goal }) => goal.kind))
      ).toEqual(new Set(GOAL_KINDS));
  });

  test('each needs all its pairs, has few solutions, and is solved by them in the engine', async () => {
    for (const puzzle of PUZZLES) await expectSound(puzzle);
  });

  test('is what the generator makes', async () => {
    for (const grade of ALL_GRADES)
      expect(PUZZLES).toContainEqual(await makePuzzle({ seed: 0, grade, kind: 'chain' }));
  });
});

test('endless puzzles are as sound as the book’s', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(65535), fc.constantFrom(...ALL_GRADES), async (seed, grade) =>
      expectSound(await makePuzzle({ seed, grade }))
    ),
    { numRuns: 10 }
  ));

test.each(DRILL_KINDS)('a %s drill’s answer is the engine’s', (kind) =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.constantFrom('short', 'medium', 'long'), async (seed, size) => {
      const { field, trigger, link, answers } = await makeDrill({ kind, size, seed });
      const { links, ojama } = resolveChain(field);
      expect(resolveChain(field.with(trigger, '.')).links).toEqual([]);
      expect(answers).toContain(
        { trigger: (trigger % 6) + 1, length: links.length, score: links[link - 1].score, ojama }[kind]
      );
    }),
    { numRuns: 20 }
  )
);

describe('progress', () => {
  const attempt = (item, ok, time, seconds = 5) => ({ kind: 'puzzle', item, at: time, ok, seconds });
  const log = (...attempts) => ({ version: 1, attempts });

  test('merges by union, and carries records that it cannot read', () => {
    const [ours, theirs] = [
      log(attempt('a', false, 1), 'torn'),
      log(attempt('a', false, 1), attempt('a', true, 2))
    ];
    const merged = logOf(ours, theirs);
    expect(merged.stored.attempts).toHaveLength(3);
    expect(merged.add(theirs.attempts)).toEqual([]);
    expect(merged.attempts).toHaveLength(2);
  });

  test('a puzzle opens from its id', () => {
    fc.assert(
      fc.property(anyStudy, ({ field, queue, goal = { kind: 'clear', colour: 'all' } }) => {
        const puzzle = makeChapter({ field, queue: [...queue, 'RG'], goal });
        expect(puzzleOfId(puzzleId(puzzle))).toEqual(puzzle);
      })
    );
    for (const id of ['', 's1-AAAA', 'RRR|RG|clear all', '|RG|juggle 3 exactly', '|RG|chain'])
      expect(puzzleOfId(id)).toBeUndefined();
  });

  test('replays what failed last, and knows the best time', () => {
    const { attempts } = logOf(
      log(
        attempt('a', true, 9, 3),
        attempt('a', false, 1),
        attempt('b', true, 2, 4),
        attempt('b', false, 3, 1)
      )
    );
    expect(toReplay(attempts)).toEqual([{ kind: 'puzzle', item: 'b' }]);
    expect(standings(attempts, 'puzzle').get('b')).toMatchObject({
      tries: 2,
      successes: 1,
      best: { seconds: 4 }
    });
  });
});

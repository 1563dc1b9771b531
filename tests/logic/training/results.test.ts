import fc from 'fast-check';
import { expect, test } from 'vitest';
import { restoreStudy, storeStudy } from '../../../src/lib/formats/own/stored.ts';
import { readHash, writeUrl } from '../../../src/lib/formats/own/url.ts';
import * as api from '../../../src/lib/index.ts';
import { matchAt, timelineOf } from '../../../src/lib/match/timeline.ts';
import { answerLines } from '../../../src/lib/study/answer.ts';
import { annotate } from '../../../src/lib/study/commands/line-commands.ts';
import { deleteLine } from '../../../src/lib/study/commands/chapter-commands.ts';
import { Replay } from '../../../src/lib/study/replay.ts';
import { OUTCOMES, endOfTry, guideOf, standingOf } from '../../../src/lib/study/result.ts';
import { inChapter } from '../../../src/lib/study/commands/study-commands.ts';
import { makeChapter, setupOf } from '../../../src/lib/study/study.ts';
import { markRight } from '../../../src/lib/study/commands/task-commands.ts';
import { lineThrough, nodeOf, treeOfLine } from '../../../src/lib/study/tree.ts';
import { START_VIEW } from '../../../src/lib/study/view.ts';
import { judge } from '../../../src/lib/training/scenarios/judge.ts';
import { untimed } from '../../../src/lib/training/scenarios/scenario.ts';
import { judgeTask } from '../../../src/lib/training/tasks/judge.ts';
import { guideId, makeResult } from '../../../src/lib/training/tasks/make-result.ts';
import { notedTries } from '../../../src/lib/training/tasks/results.ts';
import frozen from '../../frozen/result-2.json';
import { anyPlacement, at, valueOf } from '../../support/boards.ts';
import { renumbered } from '../../support/guides.ts';
import { HOMEWORK, WORK } from '../../support/homework.ts';

const viewed = (study, view) => ({ study, view: { ...START_VIEW, ...view } });
const urlOf = (study) => valueOf(writeUrl(viewed(study), 'https://lab.test/view/'));
const opened = (url) => valueOf(readHash(url.split('#')[1])).study;
const anyTry = fc.record({
  outcome: fc.constantFrom(...OUTCOMES),
  seconds: fc.nat(5000),
  hints: fc.nat(9),
  moves: fc.array(anyPlacement, { maxLength: 3 }).map(untimed)
});
const anyWork = fc.tuple(...HOMEWORK.chapters.map(() => fc.array(anyTry, { maxLength: 3 })));

test('any result opens whole, ends each try on the field that the reader left, and gives its guide back', () => {
  const property = fc.property(anyWork, fc.string({ unit: 'binary', maxLength: 20 }), (work, name) => {
    const made = makeResult(HOMEWORK, work, name);
    const result = opened(urlOf(made));
    expect(renumbered(viewed(result))).toEqual(renumbered(viewed(made)));
    expect(result.result).toEqual({ guide: guideId(HOMEWORK), name: name.trim() });
    expect(urlOf(guideOf(result))).toBe(urlOf(HOMEWORK));
    for (const [number, chapter] of result.chapters.entries()) {
      const asked = HOMEWORK.chapters[number];
      expect(chapter.tries?.length ?? 0).toBe(asked.task ? work[number].length : 0);
      for (const [nth, { moves }] of asked.task ? work[number].entries() : []) {
        const end = endOfTry(chapter, nth);
        if (!moves.length) expect(end).toBeUndefined();
        else if (asked.task.kind === 'scenario') {
          const { timeline, now } = judge(asked, moves);
          const fieldsIn = (played) => matchAt(played, now).sides.map(({ player }) => player.position.field);
          expect(fieldsIn(timelineOf(chapter, lineThrough(chapter.tree, end)))).toEqual(fieldsIn(timeline));
        } else {
          const { position } = judgeTask(
            asked,
            moves.map(({ placement }) => placement)
          );
          expect(new Replay(setupOf(chapter)).positionAt(chapter.tree, end)).toEqual(position);
        }
      }
    }
  });
  fc.assert(property, { numRuns: 25 });
});

test('a note that several tries share is counted once', () => {
  const tries = (...lines) =>
    lines.map((line) => ({ outcome: 'missed', seconds: 1, hints: 0, moves: untimed(line.map(at)) }));
  const result = makeResult(HOMEWORK, { 1: tries(['6u'], ['6u'], ['4u']), 2: tries([], []) }, '');
  const [, moves, goal] = result.chapters;
  const tree = moves.tree.map((node) => (node.tried ? { ...node, note: 'Why here?' } : node));
  const chapters = result.chapters.with(1, { ...moves, tree }).with(2, { ...goal, note: 'Have a go.' });
  expect(notedTries({ ...result, chapters })).toEqual([
    { number: 1, nth: 0 },
    { number: 1, nth: 2 },
    { number: 2, nth: 0 }
  ]);
});

test('a name is not cut inside an emoji', () =>
  expect(makeResult(HOMEWORK, {}, `${'a'.repeat(39)}🔴`).result.name).toBe('a'.repeat(39)));

test('a released result keeps its meaning, and is still known as one of its guide', () => {
  const result = opened(frozen.url);
  expect(result.result).toEqual({ guide: guideId(HOMEWORK), name: 'Aoi' });
  expect(result.chapters.map(({ task, tries }) => ({ task, tries }))).toEqual(frozen.chapters);
  expect(renumbered(viewed(result))).toEqual(renumbered(viewed(makeResult(HOMEWORK, WORK, 'Aoi'))));
});

test('a program that reads a result and writes it again loses nothing', () =>
  expect(valueOf(api.writeUrl(valueOf(api.readStudy(frozen.url)), frozen.url))).toBe(frozen.url));

test('the coach writes on the missed move, accepts it or deletes it, and the tries stay', () => {
  const result = opened(frozen.url);
  const node = endOfTry(result.chapters[1], 0);
  const after = (command) =>
    valueOf(restoreStudy(storeStudy(inChapter(command)(viewed(result, { chapter: 1, node }))))).study;
  const noted = after(annotate('Too soon')).chapters[1];
  expect(nodeOf(noted.tree, endOfTry(noted, 0))).toMatchObject({
    note: 'Too soon',
    tried: true,
    move: { placement: at('4u') }
  });
  expect(answerLines(guideOf(after(markRight(true))).chapters[1].tree)).toHaveLength(3);
  const cut = after(deleteLine);
  expect([endOfTry(cut.chapters[1], 0), cut.chapters[1].tries, cut.result]).toEqual([
    undefined,
    noted.tries,
    result.result
  ]);
});

test('a guide is known by its tasks, and not by its words', () => {
  const changed = (number, parts) =>
    guideId({
      ...HOMEWORK,
      chapters: HOMEWORK.chapters.with(number, { ...HOMEWORK.chapters[number], ...parts })
    });
  const { tree } = HOMEWORK.chapters[1];
  const same = [
    changed(0, makeChapter()),
    changed(1, { title: 'Mended', tree: tree.map((node) => ({ ...node, note: 'Mended' })) }),
    guideId(opened(urlOf(HOMEWORK)))
  ];
  expect(new Set(same)).toEqual(new Set([guideId(HOMEWORK)]));
  const others = [
    changed(1, { tree: treeOfLine([tree[0].move]) }),
    changed(2, { task: undefined }),
    changed(3, { task: { kind: 'build', pairs: 3, aim: { links: 9 } } })
  ];
  expect(new Set([guideId(HOMEWORK), ...others]).size).toBe(4);
});

test.each([
  ['', 0, 'untried', 0, 0],
  ['solved missed', 0, 'clean', 0, 5],
  ['solved', 1, 'solved', 0, 5],
  ['missed missed solved', 0, 'solved', 2, 15],
  ['missed gaveUp solved', 0, 'gaveUp', 1, 10],
  ['missed unfinished', 0, 'missed', 1, 10]
])('tries "%s" with %i hints stand as %s', (outcomes, hints, mark, misses, seconds) => {
  const tries = outcomes
    .split(' ')
    .filter(Boolean)
    .map((outcome) => ({ outcome, hints, seconds: 5 }));
  expect(standingOf(tries)).toEqual({ mark, misses, hints, seconds });
});

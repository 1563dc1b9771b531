import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { pairMove, placementsOf } from '../../../src/lib/engine/move.ts';
import { isChoked, legalPlacements } from '../../../src/lib/engine/movement.ts';
import { pairSequence } from '../../../src/lib/engine/sequence.ts';
import { TSU_RULES } from '../../../src/lib/engine/rules.ts';
import { makeGoal } from '../../../src/lib/engine/puzzle/goal.ts';
import * as api from '../../../src/lib/index.ts';
import { answerLines, rightMoves } from '../../../src/lib/study/answer.ts';
import { promote } from '../../../src/lib/study/commands/line-commands.ts';
import { makeChapter, taskOf } from '../../../src/lib/study/study.ts';
import { markRight, setTask } from '../../../src/lib/study/commands/task-commands.ts';
import { ROOT, addMove, treeOfLine } from '../../../src/lib/study/tree.ts';
import { advance, startOf } from '../../../src/lib/training/forms/form-build.ts';
import { writeForm } from '../../../src/lib/training/forms/form-text.ts';
import { shapeOf } from '../../../src/lib/training/forms/own-form.ts';
import { PUZZLES } from '../../../src/lib/training/puzzles/puzzle-book.ts';
import { planOf } from '../../../src/lib/training/tasks/form-aim.ts';
import { hintOf, judgeTask, solutionOf } from '../../../src/lib/training/tasks/judge.ts';
import { answering } from '../../support/answering.ts';
import { anyPair, at, board, moveTo, settledField } from '../../support/boards.ts';
import { viewedStudy } from '../../support/flat.ts';
import { formSolution, stepNamed } from '../../support/forms.ts';

const MOVES = { kind: 'moves' };
const TWO_LINKS = makeGoal({ kind: 'chain', n: 2 });
const STAIRS = board('.G..../.RG.../.RG.../.RG...');
const line = (text) => text.split(' ').filter(Boolean).map(at);
const treeOf = (...lines) =>
  lines.reduce(
    (tree, text) =>
      line(text).reduce((end, to) => addMove(end.tree, end.id, pairMove(to)), { tree, id: ROOT }).tree,
    []
  );
const run = (command, chapter, node) => command(chapter, { node }).chapter;
const verdictOn = (chapter, text) => {
  const { verdict, miss } = judgeTask(chapter, line(text));
  return miss ?? verdict;
};
const chainAfter = (field, pair, placement) =>
  resolveChain(landPair(field, pair, placement).field, TSU_RULES);
const anyStart = settledField([...'RGB'], 5).map((field) => resolveChain(field, TSU_RULES).field);
const anyQueue = fc.array(anyPair([...'RGB']), { minLength: 3, maxLength: 3 });

test('at every step of every right line, a move is right just when it leaves the field of one', () => {
  const anyLine = fc.array(fc.nat(5), { minLength: 3, maxLength: 3 });
  const anyLines = fc.array(fc.tuple(anyLine, fc.boolean()), { minLength: 1, maxLength: 4 });
  const property = fc.property(anyStart, anyQueue, anyLines, (field, queue, drawn) => {
    let chapter = makeChapter({ field, queue, task: MOVES });
    const right = [];
    for (const [picks, isMarked] of drawn) {
      const [placements, fields] = [[], [field]];
      let end = { tree: chapter.tree, id: ROOT };
      for (const [nth, pick] of picks.entries()) {
        placements.push(legalPlacements(fields[nth])[pick]);
        fields.push(chainAfter(fields[nth], queue[nth], placements[nth]).field);
        end = addMove(end.tree, end.id, pairMove(placements[nth]));
      }
      chapter = { ...chapter, tree: end.tree };
      if (isMarked) chapter = run(markRight(true), chapter, end.id);
      if (isMarked || !right.length) right.push({ placements, fields });
    }
    for (const { placements, fields } of right)
      for (const [nth, pair] of queue.entries())
        for (const placement of legalPlacements(fields[nth])) {
          const step = String([fields[nth], chainAfter(fields[nth], pair, placement).field]);
          const isRight = right.some((other) => String(other.fields.slice(nth, nth + 2)) === step);
          expect(judgeTask(chapter, [...placements.slice(0, nth), placement]).verdict).toBe(
            !isRight ? 'failed' : nth < 2 ? 'playing' : 'solved'
          );
        }
  });
  fc.assert(property, { numRuns: 30 });
});

function everyPlay(chapter, placed = []) {
  const play = judgeTask(chapter, placed);
  if (play.verdict !== 'playing') return [play];
  return legalPlacements(play.position.field).flatMap((next) => everyPlay(chapter, [...placed, next]));
}
const named = (placements) => placements.map(({ column, direction }) => column + direction).join();

test('the moves that reach a goal are those that the solver finds, with or without a question', async () => {
  const short = PUZZLES.filter(({ queue }) => queue.length <= 2);
  const property = fc.asyncProperty(fc.constantFrom(...short), async (puzzle) => {
    const solutions = await api.solve(puzzle);
    const asked = { ...puzzle, tree: treeOfLine(solutions[0].map(pairMove)) };
    const ends = (chapter) =>
      new Set(
        everyPlay(chapter)
          .filter(({ verdict }) => verdict === 'solved')
          .map(({ turns }) => String(turns.map(({ after }) => after.field)))
      );
    const chapter = makeChapter(asked);
    const found = solutions.map((way) =>
      String(judgeTask(chapter, way).turns.map(({ after }) => after.field))
    );
    expect(ends(chapter)).toEqual(new Set(found));
    expect(ends(makeChapter({ ...asked, task: { ...MOVES, goal: puzzle.goal } }))).toEqual(new Set(found));
    expect(named(solutionOf(chapter))).toBe(named(solutions[0]));
  });
  await fc.assert(property, { numRuns: 8 });
});

test('a build of links is won by just the moves that fire so many, within its pairs', () => {
  const property = fc.property(anyStart, anyQueue, fc.integer({ min: 1, max: 2 }), (field, queue, links) => {
    const chapter = makeChapter({ field, queue, task: { kind: 'build', pairs: 2, aim: { links } } });
    for (const { verdict, miss, placements } of everyPlay(chapter)) {
      const first = chainAfter(field, queue[0], placements[0]);
      const isWonAtOnce = first.links.length >= links;
      const last = isWonAtOnce ? first : chainAfter(first.field, queue[1], placements[1]);
      const loss = isChoked(last.field) ? 'choked' : 'outOfPairs';
      expect([miss ?? verdict, placements.length]).toEqual([
        last.links.length >= links ? 'solved' : loss,
        isWonAtOnce ? 1 : 2
      ]);
    }
  });
  fc.assert(property, { numRuns: 8 });
});

test('a chain that is fired too soon spends a build, and a choke ends it', () => {
  const task = { kind: 'build', pairs: 9, aim: { links: 4 } };
  const chapter = makeChapter({ field: board('.GB.../.RGB../.RGB../.RGB..'), queue: ['RR', 'YY'], task });
  expect(['1u', '6u', '6u 6u'].map((text) => verdictOn(chapter, text))).toEqual([
    'short',
    'playing',
    'outOfPairs'
  ]);
  const tall = board(Array(10).fill('..O...').join('/'));
  expect(verdictOn(makeChapter({ field: tall, queue: ['RG', 'YY'], task }), '3u')).toBe('choked');
});

test('a form is built by just the last moves that the drill accepts', () => {
  const [seed, form] = [1, 'newGtr'];
  const way = formSolution(form, seed);
  const task = { kind: 'build', pairs: way.length, aim: { form } };
  const chapter = makeChapter({ deal: { seed, colours: 4 }, task });
  const [step, pairs, begun] = [stepNamed(form, seed), pairSequence(seed), way.slice(0, -1)];
  const before = begun.reduce((build, to, nth) => advance(step, build, pairs[nth], to), startOf(step));
  expect(judgeTask(chapter, begun)).toMatchObject({ verdict: 'playing', pairsLeft: 1 });
  expect(planOf(chapter, before.field).missing).toBe(before.plan.missing);
  for (const last of legalPlacements(before.field)) {
    const { done } = advance(step, before, pairs[begun.length], last);
    expect(judgeTask(chapter, [...begun, last]).verdict).toBe(done ? 'solved' : 'failed');
  }
});

test('the author’s own form is built in any colours, by just the moves that fill it', () => {
  const shape = board('.G..../RRG.../RGG...');
  const { form } = shapeOf(
    shape,
    shape.flatMap((cell, index) => (cell === '.' ? [] : [index]))
  );
  const task = { kind: 'build', pairs: 1, aim: { form: writeForm(form, 'Mine') } };
  const chapter = makeChapter({ field: board('BB..../BYY...'), queue: ['YY'], task });
  const won = everyPlay(chapter).filter(({ verdict }) => verdict === 'solved');
  expect(won.flatMap(({ placements }) => placements)).toEqual(line('2r 3l'));
});

test('an old question with a goal takes any move that meets it, and its own answer', () => {
  const old = (answer) =>
    viewedStudy({ field: STAIRS, queue: ['RB'], goal: TWO_LINKS, question: true, tree: treeOf(answer) }).study
      .chapters[0];
  expect(['1u', '1d', '6u'].map((text) => verdictOn(old('1u'), text))).toEqual([
    'solved',
    'solved',
    'outOfPairs'
  ]);
  expect(verdictOn(old('1u'), '1r')).toBe('solved');
  expect(['6u', '5u', '1r'].map((text) => verdictOn(old('6u'), text))).toEqual([
    'solved',
    'outOfPairs',
    'solved'
  ]);
});

test('the author’s ojama and edits are played for the reader', () => {
  const drop = { kind: 'ojama', ojama: [0, 0, 0, 0, 0, 1] };
  const edit = { kind: 'edit', cells: [{ index: 4, cell: 'Y' }] };
  const tree = treeOfLine([drop, moveTo('1r'), edit, moveTo('5u'), drop]);
  const chapter = makeChapter({ queue: ['RR', 'GB'], tree, task: MOVES });
  expect(judgeTask(chapter, [])).toMatchObject({ node: 1, pairsLeft: 2 });
  expect(judgeTask(chapter, line('2l'))).toMatchObject({
    node: 3,
    pairsLeft: 1,
    position: { field: board('RR..YO') }
  });
  const { verdict, turns, placements } = judgeTask(chapter, line('2l 5u 1u'));
  expect([verdict, turns.length, placements.length]).toEqual(['solved', 5, 2]);
});

test('a foreseen miss leads to its note, and a hint follows the line that the reader is on', () => {
  const asked = makeChapter({ queue: ['RG', 'BY'], tree: treeOf('1u 2u', '3r', '6u 5u'), task: MOVES });
  const chapter = run(markRight(true), asked, 4);
  expect(judgeTask(chapter, line('3r'))).toMatchObject({ miss: 'wrongMove', node: 3 });
  expect(judgeTask(chapter, line('4r'))).toMatchObject({ miss: 'wrongMove', node: undefined });
  const hints = ['', '1u', '6u', '3r'].map((text) => hintOf(chapter, judgeTask(chapter, line(text))));
  expect(hints).toEqual([at('1u'), at('2u'), at('5u'), undefined]);
});

test('a line that misses the goal is no solution', () => {
  const puzzle = (answer) =>
    makeChapter({ field: STAIRS, queue: ['RB'], goal: TWO_LINKS, tree: treeOf(answer) });
  expect([solutionOf(puzzle('6u')), solutionOf(puzzle('1u'))]).toEqual([undefined, line('1u')]);
});

test('marking a line leaves its slips out, and the main line always counts', () => {
  const asked = makeChapter({ queue: ['RG', 'BY'], tree: treeOf('1u 2u', '6u 3u', '6u 5u') });
  const marked = run(markRight(true), asked, 5);
  expect(answerLines(marked.tree).map(placementsOf)).toEqual([line('1u 2u'), line('6u 5u')]);
  expect(run(markRight(false), marked, 3).tree).toEqual(asked.tree);
  for (const node of [ROOT, 1, 4]) expect(run(markRight(false), marked, node).tree).toBe(marked.tree);
  expect(rightMoves(run(promote, asked, 4).tree)).toEqual(new Set([3, 4]));
});

test('a task is set only where it can be played', () => {
  const build = { kind: 'build', pairs: 3, aim: { links: 2 } };
  const tasks = [MOVES, { kind: 'goal', goal: TWO_LINKS }, build, answering().task];
  const playable = (chapter) => tasks.flatMap((task) => taskOf(run(setTask(task), chapter))?.kind ?? []);
  expect(playable(makeChapter({ tree: treeOf('1u') }))).toEqual([]);
  expect(playable(makeChapter({ deal: { seed: 1, colours: 4 } }))).toEqual(['build']);
  expect(playable(makeChapter({ queue: ['RG'] }))).toEqual(['goal', 'build']);
  expect(playable(makeChapter({ queue: ['RG'], tree: treeOf('1u') }))).toEqual(['moves', 'goal', 'build']);
  expect(playable(answering())).toEqual(['scenario']);
});

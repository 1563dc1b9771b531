import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { makeGoal } from '$lib/engine/puzzle/goal.ts';
import { ACTIONS } from '$lib/platform/input/bindings.ts';
import { solve } from '$lib/search/solver/solve.ts';
import { scenarioHomework } from '$lib/state/viewer/scenario-homework.ts';
import { SheetKeeper } from '$lib/state/viewer/sheet-keeper.svelte.ts';
import { BLANK_SHEET, triesOf } from '$lib/state/viewer/sheet.ts';
import { SoloRun } from '$lib/state/viewer/solo-run.svelte.ts';
import { makeChapter } from '$lib/study/study.ts';
import { treeOfLine } from '$lib/study/tree.ts';
import { judgeTask } from '$lib/training/tasks/judge.ts';
import { answering } from '../../support/answering.ts';
import { at, board, drawn, moveTo } from '../../support/boards.ts';
import { fakeServices } from '../../support/services.ts';
import { tap, trainingTab } from '../../support/training.svelte.ts';

const lineOf = (moves) => treeOfLine(moves.split(' ').map(moveTo));
const TWO = { field: board('.G..../.RG.../.RG.../.RG...'), queue: ['RB'] };
const TWO_LINKS = makeGoal({ kind: 'chain', n: 2 });
const OPENING = { queue: ['GG', 'RR', 'BG', 'RG'], tree: lineOf('1r 1r 3u 1r') };
const MOVES = makeChapter({ ...OPENING, task: { kind: 'moves' } });
const FORM = makeChapter({
  deal: { seed: 3, colours: 4 },
  task: { kind: 'build', pairs: 12, aim: { form: 'newGtr' } }
});

function keeperOf(sheet = BLANK_SHEET) {
  const clock = { now: 0 };
  const keeper = new SheetKeeper(
    JSON.parse(JSON.stringify(sheet)),
    () => {},
    () => clock.now
  );
  keeper.setClock(true);
  return Object.assign(keeper, { wait: (seconds) => (clock.now += seconds) });
}

const solver = async (puzzle) => (await solve(puzzle, { limit: 1 }))[0];
const runOf = (chapter, sheet, solve = solver) =>
  new SoloRun(chapter, keeperOf(sheet), { settings: fakeServices().settings, solve });

/** Each move takes two seconds. */
function place(run, moves) {
  for (const move of moves.split(' ')) {
    run.keeper.wait(2);
    run.place(at(move));
    run.player.go(run.player.end);
  }
}

const sign = ({ column, direction }) => column + direction[0];
const told = ({ sheet }) =>
  triesOf(sheet).map(({ outcome, moves, seconds, hints }) =>
    [outcome, ...moves.map(({ placement }) => sign(placement)), `${seconds}s`, `${hints}h`].join(' ')
  );

test('every move of the author’s is asked in turn, and a miss costs only that move', async () => {
  const run = runOf(MOVES);
  place(run, '1r');
  expect([run.verdict, run.pair]).toEqual(['playing', 'RR']);
  place(run, '6u');
  expect([run.verdict, run.pair]).toEqual(['failed', undefined]);
  run.tryAgain();
  await run.askHint();
  await run.askHint();
  expect(run.help).toEqual({ kind: 'way', placement: at('1r') });
  place(run, '2l 3u');
  expect(told(run.keeper)).toEqual(['missed 1r 6u 4s 0h', 'unfinished 1r 2l 3u 4s 1h']);
  place(run, '1r');
  expect(run.verdict).toBe('solved');
  run.tryAgain();
  place(run, '6u');
  expect(told(run.keeper)).toEqual(['missed 1r 6u 4s 0h', 'solved 1r 2l 3u 1r 6s 1h']);
});

test('a hint counts once in a try, though it is asked again after a reload', async () => {
  const first = runOf(MOVES);
  await first.askHint();
  const run = runOf(MOVES, first.keeper.sheet);
  await run.askHint();
  expect([run.help.kind, run.keeper.sheet.hints]).toEqual(['way', 1]);
  place(run, '1r');
  await run.askHint();
  expect(run.keeper.sheet.hints).toBe(2);
});

test('a move that meets a question’s goal is right, though it is not the author’s', () => {
  const run = runOf(makeChapter({ ...TWO, tree: lineOf('1u'), task: { kind: 'moves', goal: TWO_LINKS } }));
  run.place(at('1r'));
  expect(run.verdict).toBe('playing');
  run.controller.tap('down');
  expect([run.verdict, ...told(run.keeper)]).toEqual(['solved', 'solved 1r 0s 0h']);
});

test('Show me gives up, goes on from the right moves, and outlives a reload', async () => {
  const first = runOf(MOVES);
  place(first, '1r');
  await first.showMe();
  const run = runOf(MOVES, first.keeper.sheet);
  expect([run.isShown, run.pair, drawn(run.play.position.field)]).toEqual([true, undefined, 'RR..../GG....']);
  await run.showMe();
  await run.showMe();
  expect([run.play.verdict, ...told(run.keeper)]).toEqual(['solved', 'gaveUp 1r 2s 0h']);
});

test('a puzzle with no moves gets its hint from the solver, back where a solution still lies', async () => {
  const run = runOf(makeChapter({ ...TWO, queue: ['RB', 'YY'], goal: TWO_LINKS }));
  place(run, '6u');
  await run.askHint();
  expect([run.help.kind, run.play.placements]).toEqual(['tookBack', []]);
  run.place(run.help.placement);
  await run.askHint();
  if (run.help) run.place(run.help.placement);
  expect(run.play.verdict).toBe('solved');
});

test('a hint that finds nothing, or that the reader did not wait for, is not counted', async () => {
  const hopeless = runOf(makeChapter({ ...TWO, queue: ['YY'], goal: TWO_LINKS }));
  await hopeless.askHint();
  expect([hopeless.help.kind, hopeless.keeper.sheet.hints]).toEqual(['unknown', 0]);

  const run = runOf(
    makeChapter({ ...TWO, goal: TWO_LINKS }),
    undefined,
    vi.fn().mockResolvedValue([at('1u')])
  );
  const asked = run.askHint();
  place(run, '6u');
  await asked;
  expect([run.help, ...told(run.keeper)]).toEqual([undefined, 'missed 6u 2s 0h']);
});

test('a form with no author’s line is built by its hints', async () => {
  const run = runOf(FORM);
  while (run.play.verdict === 'playing') {
    await run.askHint();
    expect(run.help.kind).toBe('nearest');
    run.place(run.help.placement);
  }
  expect(run.keeper.sheet.tries).toMatchObject([{ outcome: 'solved', hints: run.play.placements.length }]);
});

test('time counts only while the task is in view', () => {
  const run = runOf(MOVES);
  run.keeper.wait(3);
  run.keeper.setClock(false);
  run.keeper.wait(600);
  run.keeper.setClock(true);
  place(run, '6u');
  expect(told(run.keeper)).toEqual(['missed 6u 5s 0h']);
});

test('whatever is pressed, each try has the judge’s verdict and a reload keeps the board', () => {
  const chapters = [MOVES, FORM, makeChapter({ ...TWO, tree: lineOf('1u'), goal: TWO_LINKS })];
  const presses = fc.array(
    fc.constantFrom(...ACTIONS.filter((action) => action !== 'hint'), 'down', 'left'),
    { size: 'medium' }
  );
  fc.assert(
    fc.property(fc.constantFrom(...chapters), presses, (chapter, actions) => {
      const run = runOf(chapter);
      for (const action of actions) run.controller.tap(action);
      run.stop();
      for (const { outcome, moves } of triesOf(run.keeper.sheet))
        expect(
          judgeTask(
            chapter,
            moves.map(({ placement }) => placement)
          ).verdict
        ).toBe({ solved: 'solved', missed: 'failed', unfinished: 'playing' }[outcome]);
      expect(runOf(chapter, run.keeper.sheet).play).toEqual(run.play);
    }),
    { numRuns: 30 }
  );
});

test('a scenario’s miss is kept and gives nothing away, until the way is asked for', () => {
  const tab = trainingTab();
  const keeper = keeperOf();
  const make = (services) => scenarioHomework(answering(), keeper, services);
  let run = tab.visit(make);
  for (const keys of ['right right right down', 'right down']) {
    tab.frames(1000);
    tap(run, keys);
  }
  tab.frames(3000);
  expect(run.phase).toBe('judged');
  run = tab.visit(make);
  expect([run.phase, ...told(keeper)]).toEqual(['judged', 'missed 6u 4u 0s 0h']);
  tap(run, 'undo hint');
  run = tab.visit(make);
  tap(run, 'hint');
  expect(told(keeper).at(-1)).toBe('unfinished 6u 0s 1h');
  tap(run, 'hint');
  expect(told(keeper).at(-1)).toBe('gaveUp 6u 0s 1h');
});

import { flushSync } from 'svelte';
import { describe, expect, test, vi } from 'vitest';
import { autoplay } from '$lib/state/play/autoplay.svelte.ts';
import { Coach } from '$lib/state/play/coach.svelte.ts';
import { Query } from '$lib/state/query.svelte.ts';
import { Reviewer } from '$lib/state/play/reviewer.svelte.ts';
import { Session } from '$lib/state/play/session.svelte.ts';
import { Solving } from '$lib/state/training/solving.svelte.ts';
import { deleteLine } from '$lib/study/commands/chapter-commands.ts';
import { at, board, moveTo } from '../support/boards.ts';
import { flatStudy } from '../support/flat.ts';
import { mounted, reactive } from '../support/runes.svelte.ts';
import { fakeServices, opened } from '../support/services.ts';

const PUZZLE = flatStudy({
  field: board('RRR...'),
  queue: ['RG'],
  goal: { kind: 'chain', n: 1, compare: 'exactly' }
});

test('a query stops an earlier search, and never shows its answer', async () => {
  const { search, asked } = fakeServices();
  const question = reactive({ n: 1 });
  const query = mounted(() => new Query(search, 'hints', () => question));
  question.n = 2;
  flushSync();
  await asked[0].answer('stale');
  expect([asked[0].signal.aborted, query.waiting, query.answer]).toEqual([true, true, undefined]);
  await asked[1].answer('fresh');
  expect(query.answer).toBe('fresh');
  question.n = 3;
  expect(query.answer).toBeUndefined();
  flushSync();
  await asked[2].fail('broken');
  expect([query.waiting, query.error]).toEqual([false, 'broken']);
});

describe('Coach', () => {
  function coached(settings) {
    const services = fakeServices(settings);
    const session = new Session(opened({ queue: ['RG', 'BY'] }), services);
    const see = () => ({ field: session.position.field, pairs: session.pairs });
    const coach = mounted(() => new Coach(see, services));
    mounted(() => autoplay(coach, session, services.settings));
    return { ...services, session, coach };
  }

  test('hints only at the position where it was asked', () => {
    const { asked, session, coach } = coached();
    coach.toggleHint();
    flushSync();
    expect(coach.hinting).toBe(true);
    session.press('down');
    flushSync();
    expect([coach.hinting, ...asked.map(({ name }) => name)]).toEqual([
      false,
      'triggerMap',
      'hints',
      'triggerMap'
    ]);
  });

  test('searches nothing when it is off', () => {
    const { asked, coach } = coached({ coach: false });
    coach.toggleHint();
    flushSync();
    expect(asked).toEqual([]);
  });

  test('plays its first choices while it is watched, until the pairs run out', async () => {
    const { asked, session, coach } = coached({ triggerMap: false });
    coach.watching = true;
    for (const place of ['1u', '6u']) {
      flushSync();
      await asked.at(-1).answer([{ placement: at(place) }, { placement: at('3u') }]);
      await vi.runAllTimersAsync();
    }
    expect(session.turns.map(({ move }) => move.placement)).toEqual([at('1u'), at('6u')]);
    expect(coach.watching).toBe(false);
  });
});

test('a review outlasts another try at a slip, but not its own line', async () => {
  const services = fakeServices();
  const open = opened({ queue: ['RG', 'BY'] });
  const reviewer = mounted(() => new Reviewer(open, services));
  for (const move of [moveTo('1u'), { kind: 'ojama', ojama: [0, 0, 0, 0, 0, 1] }, moveTo('2u')])
    open.play(move);
  reviewer.start();
  flushSync();
  expect(services.asked[0].question.moves).toMatchObject([{ pairs: ['RG', 'BY'] }, { pairs: ['BY'] }]);
  const slip = { move: 1 };
  await services.asked[0].answer({ slips: [slip] });
  reviewer.slip = slip;
  open.go(reviewer.before(slip));
  expect([open.node, reviewer.atSlip]).toEqual([2, true]);
  open.play(moveTo('5u'));
  expect(reviewer.attempt).toEqual(at('5u'));
  open.go(3);
  open.run(deleteLine);
  expect([reviewer.reviewed, reviewer.open]).toEqual([undefined, undefined]);
});

describe('Solving', () => {
  function started() {
    const { search, asked } = fakeServices();
    return [new Solving(PUZZLE, search), asked[0]];
  }

  test('lists solutions in order as they come', async () => {
    const [solving, run] = started();
    for (const place of ['4u', '1u']) run.onSolution([at(place)]);
    expect([solving.solutions, solving.waiting]).toEqual([[[at('1u')], [at('4u')]], true]);
    await run.answer();
    expect(solving.ending).toBe('complete');
  });

  test('stops at its cap, which is no error', async () => {
    const [solving, run] = started();
    for (let found = 0; found < 200; found++) run.onSolution([at('1u')]);
    await run.fail(run.signal.reason);
    expect([run.signal.aborted, solving.ending, solving.error]).toEqual([true, 'capped', undefined]);
  });

  test('reports a failure', async () => {
    const [solving, run] = started();
    await run.fail('broken');
    expect([solving.waiting, solving.error]).toEqual([false, 'broken']);
  });
});

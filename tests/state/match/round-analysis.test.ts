import { flushSync } from 'svelte';
import { beforeEach, expect, test, vi } from 'vitest';
import { TSU_RULES } from '$lib/engine/rules.ts';
import { turnedRound } from '$lib/game/situation.ts';
import { playFor } from '$lib/match/commands.ts';
import { chapterOfRound } from '$lib/match/rounds.ts';
import { MatchHint } from '$lib/state/match/match-hint.svelte.ts';
import { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
import { MatchSteering } from '$lib/state/match/match-steering.svelte.ts';
import { RoundAnalysis } from '$lib/state/match/round-analysis.svelte.ts';
import { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
import { newStudy } from '$lib/study/view.ts';
import { at } from '../../support/boards.ts';
import { liveRound } from '../../support/rounds.ts';
import { mounted } from '../../support/runes.svelte.ts';
import { fakeServices } from '../../support/services.ts';
import { OJAMA, setUp } from '../../support/set-matches.ts';

const LIVE = liveRound({ seed: 7, colours: 4, startRate: 70, marginStart: 96 }, 400);
const ROUND = chapterOfRound(LIVE.at(-1), '', ['A', 'B']);

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function studying(chapter = ROUND) {
  const services = fakeServices();
  const open = new OpenStudy({ identity: { id: 'match' }, ...newStudy([chapter]) });
  const playback = new MatchPlayback(open, services);
  const { asked } = services;
  /** Answers all that is asked, and counts the searches. Each side is given 70% by its own search. */
  async function answerAll() {
    let searches = 0;
    flushSync();
    while (asked.length) {
      const { name, question, answer, signal } = asked.shift();
      if (signal.aborted) continue;
      searches += Number(name === 'advise');
      await answer(name === 'glances' ? question.map(() => 0.6) : [{ winChance: 0.7 }]);
    }
    return searches;
  }
  const analyse = () => mounted(() => new RoundAnalysis(playback, services.search));
  return { services, open, playback, asked, answerAll, analyse };
}

test('the chances come at a glance first, then from both sides’ searches, as seat 0 sees them', async () => {
  const { asked, answerAll, analyse } = studying();
  const analysis = analyse();
  expect(analysis.chances).toEqual([]);
  const glances = asked.shift();
  await glances.answer(glances.question.map(() => 0.6));
  expect(new Set(analysis.chances.map(({ from }) => from))).toEqual(new Set(['glance']));
  expect(analysis.chances[0].chance).toBe(0.6);
  const [own, theirs] = asked.splice(0, 2);
  expect(theirs.question.situation).toEqual(turnedRound(own.question.situation));
  await own.answer([{ winChance: 0.9 }]);
  await theirs.answer([{ winChance: 0.3 }]);
  await answerAll();
  await vi.runAllTimersAsync();
  expect(analysis.chances.map(({ chance, from }) => `${chance.toFixed(2)} ${from}`)).toEqual([
    '0.80 search',
    ...analysis.positions.slice(1).map(() => '0.50 search')
  ]);
});

test('a side with no pair to place leaves the chance to the other’s search', async () => {
  const { asked, analyse } = studying(setUp([{ queue: [] }, { queue: ['RG'] }]).chapter);
  const analysis = analyse();
  await asked.shift().answer([0.5]);
  await asked[0].answer([]);
  await asked[1].answer([{ winChance: 0.75 }]);
  await vi.runAllTimersAsync();
  expect(analysis.chances).toEqual([{ frame: 0, chance: 0.25, from: 'search' }]);
});

test('a new move costs only the pairs after it, and taking it back costs nothing', async () => {
  const { open, playback, answerAll, analyse } = studying();
  const analysis = analyse();
  await answerAll();
  const frame = playback.timeline.moves.findLast(({ seat, turn }) => !seat && turn.pair).appeared;
  playback.seek(frame);
  expect(await answerAll()).toBe(0);
  open.run(playFor(0, at('6d')));
  const searches = await answerAll();
  expect(searches).toBeGreaterThan(0);
  expect(searches).toBeLessThanOrEqual(2 * analysis.positions.filter((one) => one.frame > frame).length);
  open.undo();
  expect(await answerAll()).toBe(0);
});

test('a drag stops the searches until it ends', async () => {
  const { playback, answerAll, analyse } = studying();
  const analysis = analyse();
  playback.drag(50);
  expect(await answerAll()).toBe(0);
  playback.pause();
  expect(await answerAll()).toBe(2 * analysis.positions.length);
});

test('only the result is certain, and other rules are not searched', async () => {
  const sides = [{ rows: OJAMA(11), queue: ['RG'] }, { queue: ['RG'] }];
  const lost = studying(setUp(sides).chapter);
  lost.open.run(playFor(0, at('3u')));
  const analysis = lost.analyse();
  await lost.asked[0].answer([0]);
  expect(analysis.chances).toEqual([
    { frame: 0, chance: 0.01, from: 'glance' },
    { frame: lost.playback.end, chance: 0, from: 'result' }
  ]);
  const other = studying(setUp(sides, { rules: { ...TSU_RULES, popSize: 3 } }).chapter);
  expect(other.analyse()).toMatchObject({ off: 'rules', chances: [] });
  expect(other.asked).toEqual([]);
  expect(studying(setUp([{}, {}]).chapter).analyse().off).toBe('noPairs');
});

test('a hint is for the side in hand, can be played, and never outlives its pair', async () => {
  const { services, open, playback, asked } = studying();
  const steering = mounted(() => new MatchSteering(open, playback, services));
  const hint = mounted(() => new MatchHint(playback, steering, () => 1, services));
  playback.seek(150);
  steering.toggleHint(1);
  flushSync();
  asked.splice(0, asked.length - 1);
  expect(asked[0].question.situation.own.field).toEqual(playback.match.sides[1].player.position.field);
  await asked[0].answer([{ placement: at('6d'), intent: 'build' }]);
  await asked[1].answer({ intent: 'build' });
  steering.place(hint.shown.placement);
  flushSync();
  expect(hint.shown).toBeUndefined();
  expect(playback.timeline.moves.findLast(({ seat }) => seat).node.move.placement).toEqual(at('6d'));
  services.frames(400);
  flushSync();
  expect([asked.length, hint.advice.waiting]).toEqual([3, true]);
  await asked[2].answer([{ placement: at('1u'), intent: 'harass' }]);
  await asked[3].answer({ intent: 'harass' });
  steering.stop();
  flushSync();
  // The verdict goes on to tell the very same choice.
  expect([hint.shown, hint.choice.intent, asked.length]).toEqual([undefined, 'harass', 4]);
});

test('a side in hand is kept through its own moves, and let go when another study opens', () => {
  const { open, playback, services } = studying();
  const steering = mounted(() => new MatchSteering(open, playback, services));
  steering.toggleHint(0);
  steering.place(at('6d'));
  flushSync();
  steering.takeBack();
  flushSync();
  expect([steering.seat, steering.hinting]).toEqual([0, true]);
  open.open({ identity: { id: 'another' }, ...newStudy([ROUND]) });
  flushSync();
  expect([steering.seat, steering.hinting]).toEqual([undefined, false]);
});

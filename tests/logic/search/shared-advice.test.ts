import { afterEach, expect, test, vi } from 'vitest';
import { situationOf } from '../../../src/lib/game/situation.ts';
import { inLine, inShares } from '../../../src/lib/platform/workers/cores.ts';
import { advise } from '../../../src/lib/search/rival/advise.ts';
import { joinShares, scoutShare } from '../../../src/lib/search/rival/shares.ts';
import { liveRound } from '../../support/rounds.ts';

const states = liveRound({ seed: 3, colours: 4, startRate: 70, marginStart: 96 }, 700);
const situation = situationOf(
  states.findLast(({ sides }) => sides[0].player.falling),
  0
);
const asked = { budget: { width: 12, depth: 5, queues: 3 }, seed: 7 };

function sharedAmong(cores, question, options = {}) {
  vi.stubGlobal('navigator', { hardwareConcurrency: cores });
  return inShares(options, (share, shares, own) => scoutShare({ question, share, shares }, own)).then(
    (found) => joinShares({ question, found })
  );
}
afterEach(() => vi.unstubAllGlobals());

test.each([1, 2, 4])('advice that %i cores share is that of one thread', async (cores) => {
  const onProgress = vi.fn();
  expect(await sharedAmong(cores, { situation, ...asked }, { onProgress })).toEqual(
    await advise(situation, asked)
  );
  expect(onProgress).toHaveBeenLastCalledWith(1);
});

test('shared advice can be stopped, and is empty with no pair', async () => {
  await expect(sharedAmong(2, { situation, ...asked }, { signal: AbortSignal.abort() })).rejects.toThrow();
  expect(await sharedAmong(2, { situation: { ...situation, own: { ...situation.own, pairs: [] } } })).toEqual(
    []
  );
});

test('jobs in a line start in order, one to a worker, even after one fails', async () => {
  vi.stubGlobal('navigator', { hardwareConcurrency: 2 });
  const [started, busy] = [[], new Set()];
  const jobs = [0, 1, 2, 3, 4].map((job) =>
    inLine(async (worker) => {
      started.push(busy.has(worker) ? 'clash' : job);
      busy.add(worker);
      await new Promise((resume) => setTimeout(resume));
      busy.delete(worker);
      if (job < 2) throw new Error('stopped');
      return worker;
    })
  );
  const workers = (await Promise.allSettled(jobs)).flatMap(({ value }) => value ?? []);
  expect(started).toEqual([0, 1, 2, 3, 4]);
  expect(new Set(workers)).toEqual(new Set([0, 1]));
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { TSU_RULES } from '../../../src/lib/engine/rules.ts';
import { turnedRound } from '../../../src/lib/game/situation.ts';
import { advise } from '../../../src/lib/index.ts';
import { distinctPlacements } from '../../../src/lib/search/coach/placements.ts';
import { floatsAt } from '../../../src/lib/search/kernel/codec.ts';
import { sharedKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { chanceAtAGlance } from '../../../src/lib/search/rival/advise.ts';
import { purposesIn } from '../../../src/lib/search/rival/intents.ts';
import { NETWORK } from '../../../src/lib/search/rival/network.ts';
import { chanceOf } from '../../../src/lib/search/rival/weigh.ts';
import { oddsOf } from '../../../scripts/rival/network.ts';
import { anyPair, at, board, settledField } from '../../support/boards.ts';

/** Red in column 1 fires five links. */
const FIVE = '.GBYR./.RGBYR/.RGBYR/.RGBYR';
/** Red in column 3 fires a 2-double of 16 ojama. */
const DOUBLE = '.B.Y../BR.RY./BR.RY./BR.RY.';
const OJAMA = (rows) => '/OOOOOO'.repeat(rows);

const side = ({ rows = '', pairs = 'YB GY BG', final = 0, coming = 0, ...rest } = {}) => ({
  field: board(rows),
  pairs: pairs.split(' '),
  credit: 0,
  allClear: false,
  tray: { final, coming },
  ...rest
});
const facing = (own, opponent) => ({ rate: 70, own: side(own), opponent: side(opponent) });
const chainAfter = ({ field, pairs }, placement) =>
  resolveChain(landPair(field, pairs[0], placement).field, TSU_RULES);

async function choice(own, opponent) {
  const situation = facing(own, opponent);
  const [best] = await advise(situation, { budget: 'quick' });
  return { ...best, chain: chainAfter(situation.own, best.placement) };
}

describe('the first choice', () => {
  test('builds on a chain that an equal one would outgrow', async () => {
    const { intent, chain } = await choice(
      { rows: FIVE, pairs: 'RY GB BY' },
      { rows: FIVE, pairs: 'RY GB BY' }
    );
    expect([intent, chain.links.length]).toEqual(['build', 0]);
  });

  test('fires what is enough against a buried opponent', async () => {
    const { intent, chain, winChance } = await choice({ rows: FIVE, pairs: 'RY GB BY' }, { rows: OJAMA(9) });
    expect([intent, chain.links.length]).toEqual(['fire', 5]);
    expect(winChance).toBeGreaterThan(0.95);
  });

  test('harasses an opponent who has no room for two rows', async () => {
    const { intent, chain } = await choice({ rows: DOUBLE, pairs: 'RG YB BY' }, { rows: OJAMA(10) });
    expect(intent).toBe('harass');
    expect(chain.ojama).toBeGreaterThanOrEqual(12);
  });

  test('answers ojama that would choke it', async () => {
    const { intent, chain } = await choice(
      { rows: DOUBLE + '/PGPGPG/GPGPGP'.repeat(4), pairs: 'RG YB BY', final: 24 },
      {}
    );
    expect(intent).toBe('answer');
    expect(chain.ojama).toBeGreaterThanOrEqual(16);
  });

  test('absorbs one ojama, and keeps its chain', async () => {
    const { intent, chain } = await choice({ rows: FIVE, pairs: 'YB GY BG', final: 1 }, { rows: FIVE });
    expect([intent, chain.links.length]).toEqual(['absorb', 0]);
  });

  test('digs when it is nearly choked', async () => {
    const { intent, chain } = await choice(
      { rows: `OO.OOO/ORRROO${OJAMA(6)}/${FIVE}`, pairs: 'RY GB BY' },
      {}
    );
    expect([intent, chain.links.length]).toEqual(['dig', 1]);
  });

  test('extends while a longer chain runs, and fires when the time is up', async () => {
    const own = { rows: FIVE, pairs: 'RY GB BY' };
    const early = await choice(own, { running: { links: 8, ojama: 290, frames: 640 } });
    expect([early.intent, early.chain.links.length]).toEqual(['extend', 0]);
    const late = await choice({ ...own, coming: 60 }, { running: { links: 5, ojama: 0, frames: 10 } });
    expect([late.intent, late.chain.links.length]).toEqual(['fire', 5]);
  });

  test('keeps its third column low while the opponent has an attack in view', async () => {
    const own = { rows: 'PP..../PGPGPG' + '/GPGPGP/PGPGPG'.repeat(4), pairs: 'BY BY BY' };
    const chanceOfThird = async (pairs) =>
      (await advise(facing(own, { rows: DOUBLE, pairs }), { budget: 'quick' })).find(
        ({ placement }) => placement.column === 3 && placement.direction === 'right'
      ).winChance;
    expect(await chanceOfThird('RG PP GG')).toBeLessThan(0.75 * (await chanceOfThird('GG PP GG')));
  });

  test('takes an all clear', async () => {
    expect((await choice({ rows: 'RR....', pairs: 'RR GB BY' }, { rows: 'RG....' })).chain.allClear).toBe(
      true
    );
  });
});

describe('a pop is named by what it does', () => {
  const MAIN = { placements: [], moves: 3, links: 8, points: 20_000 };
  const intentOf = async (own, placement, planned) =>
    purposesIn(await sharedKernel(), facing(own, {}))(at(placement), planned).intent;

  test('and not by a chain that may follow, unless it gains time for an answer', async () => {
    const own = { rows: 'RRR...', pairs: 'RY GB BY' };
    expect(await intentOf(own, '1u', MAIN)).toBe('build');
    expect(await intentOf({ ...own, rows: 'RRRO..' }, '1u', MAIN)).toBe('dig');
    expect(await intentOf({ ...own, final: 40 }, '1u', MAIN)).toBe('answer');
  });

  test('so a small one that uncovers the main chain is no attack', async () => {
    const covering = (rows) => ({ rows, pairs: 'PY GB BY', credit: 200 });
    expect(await intentOf(covering('PGBYR./PRGBYR/PRGBYR/ORGBYR'), '1u')).toBe('dig');
    expect(await intentOf(covering('P...../P...../P...../O.....'), '1u')).toBe('harass');
  });
});

const stableField = settledField('RGBYO', 12)
  .map((field) => resolveChain(field, TSU_RULES).field)
  .filter((field) => !isChoked(field));
const anySide = fc.record({
  field: stableField,
  pairs: fc.array(anyPair('RGBY'), { minLength: 1, maxLength: 3 }),
  credit: fc.nat(69),
  allClear: fc.boolean(),
  tray: fc.record({ final: fc.constantFrom(0, 0, 2, 13, 400), coming: fc.constantFrom(0, 0, 7, 90) })
});
const anyRunning = fc.option(
  fc.record({
    links: fc.integer({ min: 1, max: 14 }),
    ojama: fc.nat(1500),
    frames: fc.integer({ min: 1, max: 1100 })
  }),
  { nil: undefined }
);
const anySituation = fc
  .tuple(fc.constantFrom(70, 34, 1), anySide, anySide, anyRunning)
  .map(([rate, own, opponent, running]) => ({ rate, own, opponent: { ...opponent, running } }));

test('every distinct placement comes once, in order, and one that chokes has no chance', () =>
  fc.assert(
    fc.asyncProperty(anySituation, async (situation) => {
      const advice = await advise(situation, { budget: { width: 12, depth: 4, queues: 2 } });
      const { own } = situation;
      const legal = distinctPlacements(own.field, own.pairs[0]);
      expect(advice).toHaveLength(legal.length);
      expect(advice.map(({ placement }) => placement)).toEqual(expect.arrayContaining(legal));
      advice.forEach(({ placement, winChance }, rank) => {
        expect(winChance).toBeGreaterThanOrEqual(advice[rank + 1]?.winChance ?? 0);
        expect(winChance).toBeLessThanOrEqual(isChoked(chainAfter(own, placement).field) ? 0 : 1);
      });
    }),
    { numRuns: 60 }
  ));

test('the chances of both sides add up to 1, and are what the learning script takes them for', async () => {
  const kernel = await sharedKernel();
  fc.assert(
    fc.property(anySituation, (situation) => {
      const theirs = chanceAtAGlance(kernel, turnedRound(situation));
      const mine = chanceAtAGlance(kernel, situation);
      fc.pre(Math.min(mine, 1 - mine) > 0.001);
      expect(mine + theirs).toBeCloseTo(1, 4);
      expect(chanceOf(oddsOf(NETWORK, floatsAt(kernel, kernel.SEEN.value), 0))).toBeCloseTo(mine, 4);
    })
  );
});

test('a seed repeats its advice, a signal stops it, and a bad situation is named', async () => {
  const situation = facing({ rows: FIVE }, { rows: DOUBLE });
  const options = { budget: 'quick', seed: 7 };
  expect(await advise(situation, options)).toEqual(await advise(situation, options));
  await expect(advise(situation, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  await expect(advise({ ...situation, rate: 0 })).rejects.toThrow(/The rate is a whole number/);
  await expect(advise(facing({ rows: 'S.....' }))).rejects.toMatchObject({ code: 'unsupportedCells' });
});

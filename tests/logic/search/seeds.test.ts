import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLOURS } from '../../../src/lib/engine/field.ts';
import type { Pair } from '../../../src/lib/engine/pair.ts';
import { SEED_COUNT, pairSequence } from '../../../src/lib/engine/sequence.ts';
import { findSeeds } from '../../../src/lib/search/seeds.ts';

const find = (pairs: string[]) => findSeeds({ pairs: pairs as Pair[], colours: 4 });

test('a seed is found from its first pairs in any colouring', { timeout: 60_000 }, async () => {
  const colouring = fc.shuffledSubarray([...COLOURS], { minLength: 5 });
  await fc.assert(
    fc.asyncProperty(
      fc.nat(SEED_COUNT - 1),
      colouring,
      fc.integer({ min: 12, max: 140 }),
      async (seed, to, length) => {
        const dealt = [...pairSequence(seed), ...pairSequence(seed)].slice(0, length);
        const shown = dealt.map((pair) => pair.replace(/./g, (colour) => to[COLOURS.indexOf(colour)]));
        expect((await find(shown)).seeds).toContainEqual({ seed, exact: shown.join() === dealt.join() });
      }
    ),
    { numRuns: 8 }
  );
});

test('every seed is counted once, and pairs that no seed deals have none', { timeout: 60_000 }, async () => {
  const [same, mixed] = [await find(['RR']), await find(['RG'])];
  expect(same.count + mixed.count).toBe(SEED_COUNT);
  expect(await find(['RG', 'BY'])).toEqual({ count: 0, exactCount: 0, seeds: [] });
  const wrongLate = pairSequence(1).with(40, pairSequence(1)[40] === 'GG' ? 'PP' : 'GG');
  expect((await find(wrongLate)).count).toBe(0);
});

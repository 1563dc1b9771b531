import { expect, test } from 'vitest';
import { OPENINGS, openingOf, seedWithOpening } from '$lib/engine/openings.ts';
import { SEED_COUNT, pairSequence } from '$lib/engine/sequence.ts';
import { board } from '../../support/boards.ts';

test('every seed has one of the eight openings, in the known shares, whichever way up its pairs are', () => {
  const starts = new Map();
  for (let seed = 0; seed < SEED_COUNT; seed++) {
    const start = pairSequence(seed).slice(0, 2).join(' ');
    starts.set(start, (starts.get(start) ?? 0) + 1);
  }
  const seeds = {};
  for (const [start, count] of starts) {
    const [a, b, , c, d] = start;
    const opening = openingOf([a + b, c + d]);
    expect([openingOf([b + a, c + d]), openingOf([a + b, d + c])]).toEqual([opening, opening]);
    seeds[opening] = (seeds[opening] ?? 0) + count;
  }
  expect(Object.keys(seeds)).toHaveLength(8);
  expect(OPENINGS.map((name) => `${name} ${((100 * seeds[name]) / SEED_COUNT).toFixed(1)}`).join(', ')).toBe(
    'ABAC 31.7, ABAB 15.1, AAAB 14.3, ABAA 13.9, AABC 7.8, ABCC 7.5, AABB 6.7, AAAA 3.0'
  );
});

test('four colours are no opening', () => expect(openingOf(['RG', 'BY'])).toBeUndefined());

test.each([3, 4, 5])('every opening can be dealt in %i colours', (colours) => {
  for (const opening of OPENINGS)
    expect(openingOf(pairSequence(seedWithOpening(opening, 65530, colours), colours))).toBe(opening);
});

test.each([
  ['RGB...', 3, 'BGR'],
  ['RGBY..', 4, 'BGRY'],
  ['GBYP..', 4, 'BGPY'],
  ['RGBYP.', 5, 'BGPRY']
])('an opening over %s is dealt in its %i colours', (row, colours, wanted) => {
  for (const opening of OPENINGS) {
    const pairs = pairSequence(seedWithOpening(opening, 65530, colours, board(row)), colours);
    expect([openingOf(pairs), [...new Set(pairs.join(''))].sort().join('')]).toEqual([opening, wanted]);
  }
});

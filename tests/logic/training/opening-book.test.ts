import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_FIELD } from '../../../src/lib/engine/field.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { OPENINGS, lettered, seedWithOpening } from '../../../src/lib/engine/openings.ts';
import { PLACEMENTS } from '../../../src/lib/engine/pair.ts';
import { pairSequence } from '../../../src/lib/engine/sequence.ts';
import { mirrorField } from '../../../src/lib/study/edits/field-edits.ts';
import { judgeOpening, thirdMoves } from '../../../src/lib/training/forms/opening-coach.ts';
import { bookLines } from '../../../src/lib/training/forms/openings.ts';
import { at } from '../../support/boards.ts';

const missOf = async (seed, placements, options) => (await judgeOpening({ seed, placements }, options)).miss;
const moves = (text) => text.split(' ').map(at);
/** The book does not depend on the coach's strength, and the weakest coach agrees with it least. */
const WEAK = { budget: { width: 1, depth: 3, queues: 1 } };

/** Fields that follow one another, the same in any colours. */
const story = (fields) => lettered(fields.map((field) => field.slice(0, 24).join('')).join(''));

/** Every way to place a seed's pairs so that they look like these fields. */
function waysToPlay(seed, pictured) {
  let ways = [{ fields: [], placements: [] }];
  for (const [move, pair] of pairSequence(seed).slice(0, pictured.length).entries()) {
    const wanted = story(pictured.slice(0, move + 1));
    ways = ways
      .flatMap(({ fields, placements }) =>
        PLACEMENTS.map((placement) => ({
          fields: [...fields, landPair(fields.at(-1) ?? EMPTY_FIELD, pair, placement).field],
          placements: [...placements, placement]
        }))
      )
      .filter(({ fields }) => story(fields) === wanted);
  }
  return ways.map(({ placements }) => placements);
}

async function pagesOf(opening) {
  const pages = [];
  for (const line of bookLines(opening))
    if (opening === 'AAAA') pages.push(line);
    else for (const third of await thirdMoves(line[1])) pages.push([...line, third]);
  return pages.map((page) => page.map(({ field }) => field));
}

test.each(OPENINGS)(
  'whatever the book shows for %s is good, in any colours and on either side',
  async (opening) => {
    const pages = await pagesOf(opening);
    const property = fc.asyncProperty(fc.nat(65_535), async (from) => {
      const seed = seedWithOpening(opening, from);
      const lines = pages
        .flatMap((page) => [page, page.map((field) => mirrorField(field))])
        .flatMap((page) => waysToPlay(seed, page));
      expect(lines.length).toBeGreaterThan(1);
      for (const line of lines) expect(await missOf(seed, line, WEAK)).toBeUndefined();
    });
    await fc.assert(property, { numRuns: 1, endOnFailure: true });
  }
);

test('AAAB on seed 400 may follow the book', async () =>
  expect(await missOf(seedWithOpening('AAAB', 400), moves('1r 3d 2d'))).toBeUndefined());

test('every third placement is either among the good moves or a miss against a better one', async () => {
  const seed = seedWithOpening('AAAB', 400);
  const misses = [];
  for (const placement of PLACEMENTS) misses.push(await missOf(seed, [...moves('1r 3d'), placement], WEAK));
  const good = PLACEMENTS.filter((_, nth) => !misses[nth]);
  expect(good.length).toBeLessThan(PLACEMENTS.length);
  for (const miss of misses.filter(Boolean)) {
    expect(new Set(miss.good)).toEqual(new Set(good));
    expect(miss.rank).toBeGreaterThan(1);
  }
});

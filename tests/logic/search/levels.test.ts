import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOut } from '../../../scripts/games/play-out.ts';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { distinctPlacements } from '../../../src/lib/search/coach/placements.ts';
import { KERNEL_RULES } from '../../../src/lib/search/kernel/limits.ts';
import { CHARACTER_NAMES } from '../../../src/lib/search/rival/characters.ts';
import { decide } from '../../../src/lib/search/rival/decide.ts';
import { LEVELS, LEVEL_NAMES } from '../../../src/lib/search/rival/levels.ts';
import { asSeenBy } from '../../../src/lib/search/rival/mistakes.ts';
import { scatteredRandom } from '../../../src/lib/engine/random.ts';
import { board, settledField } from '../../support/boards.ts';

// A red in the empty column beside the reds fires each of these.
const STAIRS = {
  2: '....G./....RG/....RG/....RG',
  3: '...GB./...RGB/...RGB/...RGB',
  4: '..GBY./..RGBY/..RGBY/..RGBY',
  5: '.GBYG./.RGBYG/.RGBYG/.RGBYG'
};
const seeds = Array.from({ length: 40 }, (_, seed) => seed);
const slips = (seed) => scatteredRandom(seed).below(100) < LEVELS.casual.misdrops;
const STEADY = seeds.find((seed) => scatteredRandom(seed).below(100) >= LEVELS.beginner.misdrops);

const side = ({ rows = '', field = board(rows), final = 0, coming = 0, ...rest } = {}) => ({
  field,
  pairs: ['RY', 'GB', 'YB'],
  credit: 0,
  allClear: false,
  tray: { final, coming },
  ...rest
});
const facing = (own, opponent = { rows: own.rows }) => ({
  rate: 70,
  own: side(own),
  opponent: side(opponent)
});
const chainOf = ({ own }, placement) =>
  resolveChain(landPair(own.field, own.pairs[0], placement).field, KERNEL_RULES);

async function linksFired(situation, level, character) {
  const [placement] = await decide({ situation, level, character, seed: STEADY });
  return chainOf(situation, placement).links.length;
}

describe('mistakes', () => {
  test.each([
    ['beginner', 2, 'casual'],
    ['casual', 4, 'club']
  ])('%s fires %i links as soon as it has them, where %s builds on', async (level, links, above) => {
    const situation = facing({ rows: STAIRS[links] });
    expect([await linksFired(situation, level), await linksFired(situation, above)]).toEqual([links, 0]);
  });

  test('the beginner plays the same whatever is in its tray, and the casual player whatever is on the other field', async () => {
    const running = { links: 9, ojama: 300, frames: 600 };
    for (const [level, coming] of [
      ['beginner', 40],
      ['casual', 0]
    ]) {
      const choiceIn = (situation) => decide({ situation, level, seed: STEADY });
      expect(await choiceIn(facing({ rows: 'RG....', coming }, { rows: STAIRS[5], running }))).toEqual(
        await choiceIn(facing({ rows: 'RG....' }))
      );
    }
  });

  test('the casual player spends its whole chain on three ojama, which the top level takes', async () => {
    const [calm, pressed] = [0, 3].map((coming) => facing({ rows: STAIRS[3], coming }));
    expect([await linksFired(calm, 'casual'), await linksFired(pressed, 'casual')]).toEqual([0, 3]);
    expect(await linksFired(facing({ rows: STAIRS[5], coming: 3 }), 'coach')).toBe(0);
  });

  test.each([
    ['club', 2],
    ['expert', 1],
    ['coach', 0]
  ])('%s notices a chain once %i of its links have popped', (level, first) => {
    const noticed = [0, 1, 2, 3].filter((popped) => {
      const pops = Array.from({ length: 5 - popped }, (_, nth) => ({ frames: 80 * nth + 9, ojama: 9 }));
      const running = { links: 5, ojama: 9 * pops.length, frames: 80 * pops.length, pops };
      return asSeenBy(LEVELS[level], facing({}, { running })).opponent.running;
    });
    expect(noticed).toEqual([0, 1, 2, 3].slice(first));
  });

  test('a misdrop is one column off, and the seed says when', async () => {
    const situation = facing({ rows: STAIRS[4], pairs: ['RP'] });
    const choices = [];
    for (const seed of seeds) choices.push((await decide({ situation, level: 'casual', seed }))[0]);
    const meant = choices[STEADY];
    expect(seeds.some(slips)).toBe(true);
    expect(choices.map(({ column, direction }) => [Math.abs(column - meant.column), direction])).toEqual(
      seeds.map((seed) => [Number(slips(seed)), meant.direction])
    );
  });

  test('no level or character chokes while it has a move that does not, even as it misdrops', () =>
    fc.assert(
      fc.asyncProperty(
        settledField('O'),
        fc.constantFrom(...LEVEL_NAMES.slice(0, 3)),
        fc.constantFrom(...CHARACTER_NAMES),
        fc.constantFrom(STEADY, ...seeds.filter(slips)),
        async (field, level, character, seed) => {
          fc.pre(!isChoked(field));
          const situation = facing({ field });
          const lives = (placement) => !isChoked(chainOf(situation, placement).field);
          const legal = distinctPlacements(field, 'RY');
          const wishes = await decide({ situation, level, character, seed });
          expect(new Set(wishes)).toEqual(new Set(legal));
          expect(lives(wishes[0])).toBe(legal.some(lives));
        }
      ),
      { numRuns: 60 }
    ));
});

describe('characters', () => {
  test.each(['club', 'expert', 'coach'])(
    'the %s who rushes fires five links, which the builder holds',
    async (level) => {
      const situation = facing({ rows: STAIRS[5] });
      expect([
        await linksFired(situation, level, 'rusher'),
        await linksFired(situation, level, 'builder')
      ]).toEqual([5, 0]);
    }
  );

  test('the builder stops holding back once its field is crowded', async () => {
    const situation = facing({ rows: [STAIRS[5], ...Array(5).fill('OOOOOO')].join('/') });
    const choiceOf = (character) => decide({ situation, level: 'club', character, seed: STEADY });
    expect(await choiceOf('builder')).toEqual(await choiceOf('balanced'));
  });

  test('the lower levels have none', async () =>
    expect(await linksFired(facing({ rows: STAIRS[4] }), 'casual', 'builder')).toBe(4));

  test('the harasser attacks before the builder does, with a short chain', async () => {
    const attacks = [[], []];
    for (const seed of [0, 1, 2]) {
      const { match } = await playOut({ seed, colours: 4, startRate: 70, marginStart: 96 }, [
        { level: 'club', character: 'harasser' },
        { level: 'club', character: 'builder' }
      ]);
      for (const [seat, { turns }] of match.sides.entries())
        attacks[seat].push(turns.filter(({ turn }) => turn.chain.ojama >= 3));
    }
    const [harassing, building] = attacks;
    const opensShort = ([first], round) =>
      first?.turn.chain.links.length <= 3 && first.frame < (building[round][0]?.frame ?? Infinity);
    expect(harassing.filter(opensShort).length).toBeGreaterThanOrEqual(2);
  });
});

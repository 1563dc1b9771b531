import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CELL_COUNT, VISIBLE_ROWS, differences, isColour, rowOf } from '../../../src/lib/engine/field.ts';
import { settle } from '../../../src/lib/engine/gravity.ts';
import { findGroups } from '../../../src/lib/engine/groups.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { mainChain, reachableChains, withTrigger } from '../../../src/lib/reading/main-chain.ts';
import { addLink } from '../../../src/lib/search/repair/add-link.ts';
import { diagnose } from '../../../src/lib/search/repair/doctor.ts';
import { followedChain, originsOf, tracedGroups } from '../../../src/lib/search/repair/followed-chain.ts';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { board, settledField } from '../../support/boards.ts';

const rules = DEFAULT_RULES;
const examine = (rows) => diagnose({ field: board(rows), rules });
const quiet = (rows) => settledField('RGBYO', rows).map((field) => resolveChain(field, rules).field);
const holed = fc
  .tuple(fc.oneof(settledField('RGBYO', 13), quiet(13)), fc.array(fc.nat(CELL_COUNT - 1), { maxLength: 6 }))
  .map(([field, holes]) => field.map((cell, index) => (holes.includes(index) ? '.' : cell)));

describe('the doctor', () => {
  test('finds a group that is one short', async () => {
    expect((await examine('.G..../.R..../.RG.../RRG...')).symptoms).toMatchObject([
      { kind: 'oneShort', step: 1, colours: ['G'] }
    ]);
  });

  test('says which group should have gone before an early one', async () => {
    expect((await examine('.GBY../.RGBY./.RGBY./RRGBYY')).symptoms).toContainEqual(
      expect.objectContaining({
        kind: 'early',
        colours: ['Y'],
        first: expect.objectContaining({ colour: 'B' })
      })
    );
  });

  test('tries a colour that is not on the field', async () => {
    expect((await examine('R...../R...../R...../RR..../RR..../RR....')).fixes[0].links).toBe(2);
  });

  test('examines the trigger that the player picked', async () => {
    const field = board('.GB.../.RGB../.RGB../.RGB..');
    const { trigger, chain } = reachableChains(field, rules).at(-1);
    expect(chain.links.length).toBeLessThan(3);
    expect((await diagnose({ field, rules, picked: trigger })).links).toBe(chain.links.length);
  });

  test('names each group once', async () => {
    // The early yellows pop together with the reds.
    const early = board('.GBY../.RGBY./.RGBY./RRGBYY');
    await fc.assert(
      fc.asyncProperty(settledField('RGB', 6), async (field) => {
        const { symptoms } = await diagnose({ field, rules });
        const origins = originsOf(mainChain(field, rules).chain);
        const named = symptoms.flatMap(({ step, cells, first }) =>
          [...cells, ...(first?.cells ?? [])].map((cell) => origins[step][cell])
        );
        expect(named).toEqual([...new Set(named)]);
      }),
      { numRuns: 40, examples: [[early]] }
    );
  });

  test.each([
    [4, { game: 'tsu' }, 60],
    [3, { game: 'puyo1' }, 25],
    [5, { game: 'custom', chain: [900, 1], colour: [0], link: [0] }, 25]
  ])('says only what the engine confirms, with pop size %i under %o', async (popSize, scoring, numRuns) => {
    const rules = { ...DEFAULT_RULES, popSize, scoring };
    const seen = { fixes: 0, oneShort: 0, together: 0, early: 0 };
    await fc.assert(
      fc.asyncProperty(holed, async (field) => {
        const { links, left, symptoms, fixes } = await diagnose({ field, rules });
        const { chain, trigger } = mainChain(field, rules);
        expect([links, left]).toEqual([chain.links.length, chain.field.filter(isColour).length]);
        const start = trigger ? withTrigger(field, trigger).field : field;
        for (const { kind, step, cells, colours, first } of symptoms) {
          seen[kind]++;
          const shown = step ? chain.links[step - 1].after : start;
          expect(new Set(cells.map((cell) => shown[cell]))).toEqual(new Set(colours));
          for (const cell of first?.cells ?? []) expect(shown[cell]).toBe(first.colour);
          const popping = chain.links[step]?.groups.map(({ colour }) => colour);
          if (kind === 'oneShort') expect([step, cells.length]).toEqual([links, popSize - 1]);
          if (kind === 'together') expect(colours).toEqual(popping);
          if (kind === 'early') expect(popping).toContain(colours[0]);
        }
        for (const fix of fixes) {
          seen.fixes++;
          expect(mainChain(fix.field, rules).chain.links).toHaveLength(fix.links);
          expect(fix.links).toBeGreaterThan(links);
          for (const { kind, index } of fix.edits) if (kind !== 'insert') expect(start[index]).not.toBe('.');
        }
      }),
      { numRuns }
    );
    expect(seen.fixes).toBeGreaterThan(popSize === 4 ? 60 : 10);
    expect(Math.min(...(popSize === 4 ? Object.values(seen) : [seen.oneShort]))).toBeGreaterThan(0);
  });
});

test('every offer adds exactly one link, at the end that it names', () => {
  const seen = { front: 0, tail: 0 };
  fc.assert(
    fc.property(fc.oneof(quiet(6), holed), (painted) => {
      const { field } = settle(painted);
      const old = mainChain(field, rules).chain;
      for (const offer of addLink({ field: painted, rules })) {
        seen[offer.end]++;
        const { chain } = mainChain(offer.field, rules);
        expect([chain.links.length, chain.score]).toEqual([old.links.length + 1, offer.score]);
        expect(differences(field, offer.field)).toEqual(offer.added);
        expect(offer.added.length).toBeLessThanOrEqual(6);
        expect(offer.added.every(({ index }) => field[index] === '.' && rowOf(index) <= VISIBLE_ROWS)).toBe(
          true
        );
        expect(settle(offer.field).falls).toEqual([]);
        expect(findGroups(offer.field).length > 0).toBe(findGroups(field).length > 0);
        const groups = tracedGroups(chain);
        for (const { link, origins } of tracedGroups(old))
          for (const at of origins.filter((index) => field[index] !== '.'))
            expect(groups.find((group) => group.origins.includes(at)).link).toBe(
              link + Number(offer.end === 'front')
            );
      }
    }),
    { numRuns: 30 }
  );
  expect(Math.min(seen.front, seen.tail)).toBeGreaterThan(10);
});

test('offers lengthen the chain of a picked trigger, not the best one', () => {
  const field = board('.GB.../.RGB../.RGB../.RGB..');
  const [best, ...others] = reachableChains(field, rules);
  const seen = { front: 0, tail: 0 };
  for (const { trigger, chain } of others.filter((other) => other.chain.score < best.chain.score))
    for (const offer of addLink({ field, rules, picked: trigger })) {
      seen[offer.end]++;
      const longer = followedChain({ field: offer.field, rules, picked: offer.trigger }).chain;
      const colours = ({ links }) => links.map(({ groups }) => groups[0].colour);
      expect([offer.links, offer.score]).toEqual([chain.links.length + 1, longer.score]);
      expect(colours(longer).toSpliced(offer.end === 'front' ? 0 : -1, 1)).toEqual(colours(chain));
    }
  expect(Math.min(seen.front, seen.tail)).toBeGreaterThan(0);
});

test.each([2, 3, 5])('offers add exactly one link with a pop size of %i', (popSize) => {
  const others = { ...rules, popSize };
  const field = board({ 2: 'RG....', 3: 'RGG...', 5: 'RRGG../RRGG..' }[popSize]);
  const links = mainChain(field, others).chain.links.length;
  const offers = addLink({ field, rules: others });
  expect(offers.length).toBeGreaterThan(0);
  for (const offer of offers) expect(mainChain(offer.field, others).chain.links).toHaveLength(links + 1);
});

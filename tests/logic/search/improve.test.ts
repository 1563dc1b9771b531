import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CELL_COUNT,
  COLOURS,
  ROWS,
  VISIBLE_ROWS,
  columnOf,
  differences,
  heightOf,
  indexAt,
  isColour,
  rowOf,
  withCell
} from '../../../src/lib/engine/field.ts';
import { settle } from '../../../src/lib/engine/gravity.ts';
import { findGroups } from '../../../src/lib/engine/groups.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { mainChain, reachableChains } from '../../../src/lib/reading/main-chain.ts';
import { addLink } from '../../../src/lib/search/repair/add-link.ts';
import { improve } from '../../../src/lib/search/repair/improve.ts';
import { editedField, previewOf } from '../../../src/lib/search/repair/edits.ts';
import { namedCells, symptomsOf } from '../../../src/lib/search/repair/symptoms.ts';
import { plausibleChain } from '../../../src/lib/search/intended-chain.ts';
import { sharedKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { deleteCell, insertCell } from '../../../src/lib/study/edits/field-edits.ts';
import { followedChain, originsOf, tracedGroups } from '../../../src/lib/search/repair/followed-chain.ts';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { board, columns, settledField } from '../../support/boards.ts';

const rules = DEFAULT_RULES;
const examine = (rows) => improve({ field: board(rows), rules });
const quiet = (rows) => settledField('RGBYO', rows).map((field) => resolveChain(field, rules).field);
const holed = fc
  .tuple(fc.oneof(settledField('RGBYO', 13), quiet(13)), fc.array(fc.nat(CELL_COUNT - 1), { maxLength: 6 }))
  .map(([field, holes]) => field.map((cell, index) => (holes.includes(index) ? '.' : cell)));

const MATCH = '.....R/PB..RY/PRR.RP/BPPYPP/BPBYRR/YYYBPB/PBBRPB/PYYRYY/BPPBBR';

const longest = (field, rules) =>
  Math.max(
    ...[resolveChain(field, rules), ...reachableChains(field, rules).map(({ chain }) => chain)].map(
      ({ links }) => links.length
    )
  );

/** The most links after any change of one puyo, by the editor's own tools and the plain engine. */
function bruteForce(field, rules) {
  const changed = field.flatMap((old, index) => {
    const height = heightOf(field, columnOf(index));
    if (rowOf(index) > height + 1) return [];
    return [
      deleteCell(field, index),
      ...COLOURS.map((colour) => withCell(field, index, colour)),
      ...(height < ROWS ? COLOURS.map((colour) => insertCell(field, index, colour)) : [])
    ];
  });
  return Math.max(
    ...[...new Map(changed.map((one) => [one.join(''), one])).values()].map((one) => longest(one, rules))
  );
}

describe('improving a chain', () => {
  test.each([
    ['...G../BPYY../BBRYGG/RRYPGP', 2, 3, 'R', ['oneShort']],
    ['.G..../RRBYP./YGBBP./RBGYY./RGBYPP', 2, 2, 'G', ['parted', 'parted']]
  ])(
    'mends %s at column %i, row %i, and takes it for a broken chain',
    async (rows, column, row, cell, kinds) => {
      const { keys, symptoms, offers } = await examine(rows);
      expect([keys, symptoms.map(({ kind }) => kind)]).toEqual([undefined, kinds]);
      expect(offers).toContainEqual(
        expect.objectContaining({ edits: [{ kind: 'paint', index: indexAt(column, row), cell }], links: 4 })
      );
    }
  );

  test('points at a puyo that keeps others apart, and names it once though it parts two colours', () => {
    const symptoms = symptomsOf(resolveChain(board('.G..../.G..../RBRR../YGYP..'), rules));
    expect(symptoms).toMatchObject([{ kind: 'parted', between: indexAt(2, 2) }]);
    expect(namedCells(symptoms[0])).toContain(indexAt(2, 2));
  });

  test('takes an unfinished field for the chain that is being built', async () => {
    const { links, keys, symptoms, offers } = await examine(MATCH);
    expect(links).toBeGreaterThanOrEqual(9);
    expect(symptoms.filter(({ kind, step }) => kind === 'oneShort' && step < links)).toEqual([]);
    expect(offers.some((offer) => offer.edits.length === 2 && offer.links >= 5)).toBe(true);
    expect(offers.at(-1)).toMatchObject({ idea: 'keys', links, edits: { length: keys } });
  });

  test('finds a group that is one short', async () => {
    expect((await examine('.G..../.R..../.RG.../RRG...')).symptoms).toMatchObject([
      { kind: 'oneShort', step: 1, groups: [{ colour: 'G' }] }
    ]);
  });

  test('says which group should have gone before an early one', async () => {
    expect((await examine('.GBY../.RGBY./.RGBY./RRGBYY')).symptoms).toMatchObject([
      { kind: 'early', groups: [{ colour: 'Y' }], first: { colour: 'B' } }
    ]);
  });

  test('tries a colour that is not on the field', async () => {
    expect((await examine('R...../R...../R...../RR..../RR..../RR....')).offers[0]).toMatchObject({
      links: 2,
      edits: [{ cell: 'G' }, { cell: 'G' }]
    });
  });

  test('examines the trigger that the player picked', async () => {
    const field = board('.GB.../.RGB../.RGB../.RGB..');
    const { trigger, chain } = reachableChains(field, rules).at(-1);
    expect(chain.links.length).toBeLessThan(3);
    expect((await improve({ field, rules, picked: trigger })).links).toBe(chain.links.length);
  });

  test('still adds a link beside cells that the kernel does not know, and claims no more', async () => {
    const { toBeat, offers } = await examine('RGB.../RRGB../GGBB.I');
    expect([toBeat, offers[0].links]).toEqual([undefined, 4]);
  });

  test('previews a puyo that is taken out where it lies', () => {
    const edits = [
      { kind: 'remove', index: indexAt(1, 2), cell: '.' },
      { kind: 'insert', index: indexAt(1, 1), cell: 'Y' }
    ];
    expect(previewOf(columns(['RGB']), edits)).toEqual({
      field: columns(['YRGB']),
      cells: [indexAt(1, 1), indexAt(1, 3)]
    });
  });

  test.each([
    [4, { game: 'tsu' }, 14],
    [3, { game: 'puyo1' }, 3],
    [5, { game: 'custom', chain: [900, 1], colour: [0], link: [0] }, 4]
  ])('misses no change of one puyo, with pop size %i under %o', (popSize, scoring, numRuns) => {
    const rules = { ...DEFAULT_RULES, popSize, scoring };
    const hopeless = [board('OO..../OOOO..'), board('R.....'), columns(['RG', 'O'.repeat(12), 'BB', 'B'])];
    return fc.assert(
      fc.asyncProperty(settledField('RGBYO', 4), fc.boolean(), async (heap, waits) => {
        const field = waits ? resolveChain(heap, rules).field : heap;
        const { offers, toBeat } = await improve({ field, rules });
        expect(toBeat).toBe(longest(field, rules));
        const singles = offers.filter(({ edits }) => edits.length === 1).map(({ links }) => links);
        expect(Math.max(toBeat, ...singles)).toBe(Math.max(toBeat, bruteForce(field, rules)));
      }),
      { numRuns: numRuns + hopeless.length, examples: hopeless.map((field) => [field, false]) }
    );
  });

  test('says only what the engine confirms', async () => {
    const seen = { change: 0, keys: 0, oneShort: 0, together: 0, early: 0, parted: 0, front: 0, tail: 0 };
    const kernel = await sharedKernel();
    await fc.assert(
      fc.asyncProperty(fc.oneof(holed, quiet(6)), async (painted) => {
        const { field, links, left, keys, symptoms, offers } = await improve({ field: painted, rules });
        const { chain } = keys ? plausibleChain(kernel, field, rules) : mainChain(field, rules);
        expect([links, left]).toEqual([chain.links.length, chain.field.filter(isColour).length]);

        for (const { kind, step, field: shown, groups, first, between } of symptoms) {
          seen[kind]++;
          expect(shown).toEqual(step ? chain.links[step - 1].after : chain.start.field);
          const popping = chain.links[step]?.groups;
          if (kind === 'oneShort') expect([step, groups[0].cells.length]).toEqual([links, 3]);
          if (kind === 'oneShort') expect(findGroups(shown, 3)).toContainEqual(groups[0]);
          if (kind === 'parted') {
            const [joined] = findGroups(shown.with(between, groups[0].colour));
            expect([step, shown[between] !== '.', groups.length > 1]).toEqual([links, true, true]);
            expect(new Set(joined.cells)).toEqual(
              new Set([between, ...groups.flatMap(({ cells }) => cells)])
            );
          }
          if (kind === 'together') expect([groups.length > 1, groups]).toEqual([true, popping]);
          if (kind === 'early') expect(popping).toContainEqual(groups[0]);
          for (const cell of first?.cells ?? []) expect(shown[cell]).toBe(first.colour);
        }
        if (!symptoms.length) expect(findGroups(chain.field, 3)).toEqual([]);
        const origins = originsOf(chain);
        const named = symptoms.flatMap((one) => namedCells(one).map((cell) => origins[one.step][cell]));
        expect(named).toEqual([...new Set(named)]);

        for (const offer of offers) {
          seen[offer.idea]++;
          expect(editedField(field, offer.edits)).toEqual(offer.field);
          expect(settle(offer.field).falls).toEqual([]);
          const shown = followedChain({ field: offer.field, rules, picked: offer.trigger });
          expect([shown.chain.links.length, shown.trigger]).toEqual([offer.links, offer.trigger]);
          expect(offer.links).toBeGreaterThan(mainChain(field, rules).chain.links.length);
        }
      }),
      {
        numRuns: 20,
        examples: [
          [board('.GBY../.RGBY./.RGBY./RRGBYY')],
          [board('RRGG../RRGG.I')],
          [board(MATCH)],
          [board('.G..../RRBYP./YGBBP./RBGYY./RGBYPP')]
        ]
      }
    );
    expect(Object.keys(seen).filter((name) => !seen[name])).toEqual([]);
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

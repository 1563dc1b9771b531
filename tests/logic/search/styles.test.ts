import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { EMPTY_FIELD, heightOf } from '../../../src/lib/engine/field.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { childColumn } from '../../../src/lib/engine/pair.ts';
import { pairSequence, resolveChain, suggest } from '../../../src/lib/index.ts';
import { stands } from '../../../src/lib/reading/fit.ts';
import { layoutsOfStyle, openLayouts } from '../../../src/lib/search/coach/form-aim.ts';
import { distinctPlacements } from '../../../src/lib/search/coach/placements.ts';
import { STYLES } from '../../../src/lib/search/coach/styles.ts';
import { anyPair, board, drawn, settledField } from '../../support/boards.ts';

const after = (field, pair, placement) => resolveChain(landPair(field, pair, placement).field).field;

async function follow(style, pairs, moves, isDone = () => false) {
  const fields = [EMPTY_FIELD];
  const splits = [];
  for (let move = 0; move < moves && !isDone(fields.at(-1)); move++) {
    const field = fields.at(-1);
    const [{ placement }] = await suggest(field, pairs.slice(move, move + 3), { style, budget: 'quick' });
    if (heightOf(field, placement.column) !== heightOf(field, childColumn(placement))) splits.push(move);
    fields.push(after(field, pairs[move], placement));
  }
  return { fields, splits };
}

test.each([
  ['RR RG', '..R.../RRG...'],
  ['GR RR', '..R.../RRG...'],
  ['RR GG', /^(GG.{5}RR|RR.{5}GG)\.{4}$/],
  ['RG GR', /^(GG.{5}RR|RR.{5}GG)\.{4}$/],
  ['RG RB', /^(B.{6}RRG|G.{6}RRB)\.{3}$/],
  ['RR GB', /^RR(GB|BG)..$/]
])('the gtr style opens %s by the book', async (pairs, field) => {
  const { fields } = await follow('gtr', pairs.split(' '), 2);
  expect(drawn(fields[2])).toMatch(field);
});

describe('against the same games played freely', () => {
  const SEEDS = [1, 2, 3, 4, 5];
  const free = [];
  beforeAll(async () => {
    for (const seed of SEEDS) free.push(await follow('free', pairSequence(seed), 20));
  });

  test.each(['gtr', 'stairs', 'sandwich'])(
    'the %s style builds its form, and free does not',
    async (style) => {
      const isBuilt = (field) => layoutsOfStyle(style).some((layout) => stands(field, layout));
      let built = 0;
      for (const seed of SEEDS)
        if (built < 3 && (await follow(style, pairSequence(seed), 20, isBuilt)).fields.some(isBuilt)) built++;
      expect(built).toBe(3);
      expect(free.filter(({ fields }) => fields.some(isBuilt)).length).toBeLessThanOrEqual(1);
    }
  );

  test('the natural style splits less than half as often', async () => {
    const natural = [];
    for (const seed of SEEDS.slice(0, 4)) natural.push(await follow('natural', pairSequence(seed), 15));
    const splitsIn = (games) => games.flatMap(({ splits }) => splits).filter((move) => move < 15).length;
    expect(2 * splitsIn(natural)).toBeLessThan(splitsIn(free.slice(0, 4)));
  });
});

test('every style ranks every placement of any field, and chokes only where it must', async () => {
  await fc.assert(
    fc.asyncProperty(
      settledField([...'RGBYO'], 11),
      anyPair(),
      fc.constantFrom(...STYLES),
      async (heap, pair, style) => {
        const { field } = resolveChain(heap);
        const ranked = await suggest(field, [pair, 'RG'], {
          style,
          budget: { width: 4, depth: 3, queues: 1 }
        });
        const placements = ranked.map(({ placement }) => placement);
        expect(placements).toHaveLength(distinctPlacements(field, pair).length);
        const chokes = placements.map((placement) => isChoked(after(field, pair, placement)));
        expect(chokes).toEqual(chokes.toSorted());
      }
    )
  );
});

test('ojama in a corner closes that side to the GTR, and an unknown style is refused', async () => {
  expect(openLayouts(board('O.....'), 'gtr').map(({ mirrored }) => mirrored)).toEqual([true]);
  await expect(suggest(EMPTY_FIELD, ['RG'], { style: 'tower' })).rejects.toThrow(RangeError);
});

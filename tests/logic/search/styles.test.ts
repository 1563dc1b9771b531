import fc from 'fast-check';
import { expect, test } from 'vitest';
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

async function follow(style, pairs, moves, budget = 'quick') {
  const fields = [EMPTY_FIELD];
  let splits = 0;
  for (let move = 0; move < moves; move++) {
    const field = fields.at(-1);
    const [{ placement }] = await suggest(field, pairs.slice(move, move + 3), { style, budget });
    if (heightOf(field, placement.column) !== heightOf(field, childColumn(placement))) splits++;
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

test.each(['gtr', 'stairs', 'sandwich'])('the %s style builds its form, and free does not', async (style) => {
  const built = async (chosen) => {
    let games = 0;
    for (const seed of [1, 2, 3, 4, 5]) {
      const { fields } = await follow(chosen, pairSequence(seed), 20);
      if (fields.some((field) => layoutsOfStyle(style).some((layout) => stands(field, layout)))) games++;
    }
    return games;
  };
  expect(await built(style)).toBeGreaterThanOrEqual(3);
  expect(await built('free')).toBeLessThanOrEqual(1);
});

test('the natural style splits less than half as often as free', async () => {
  const splits = async (style) => {
    let sum = 0;
    for (const seed of [1, 2, 3, 4]) sum += (await follow(style, pairSequence(seed), 15)).splits;
    return sum;
  };
  expect(2 * (await splits('natural'))).toBeLessThan(await splits('free'));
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

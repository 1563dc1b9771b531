import { expect, test } from 'vitest';
import { EMPTY_FIELD } from '../../../src/lib/engine/field.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { samePlacement } from '../../../src/lib/engine/pair.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { pairSequence, resolveChain } from '../../../src/lib/index.ts';
import { warningFor } from '../../../src/lib/search/account/harm.ts';
import { hints } from '../../../src/lib/search/coach/hint.ts';
import { distinctStyles } from '../../../src/lib/search/coach/rank.ts';
import { STYLES } from '../../../src/lib/search/coach/styles.ts';
import { review } from '../../../src/lib/search/review/review.ts';
import { at, board } from '../../support/boards.ts';

const GTR = { style: 'gtr' };
/** The default hints, up to the chain that they fire. */
const HINTS_203 =
  '2r 1d 3d 1r 4r 4u 4l 5u 6d 5u 2u 6d 5r 1u 3l 4d 1r 5l 1r 2u 3d 1r 1d 6u 4u 6u 1r 5r 5u 4r 1d 2u 4u 5r 3r';

function gameOf(pairs, signs, field = EMPTY_FIELD) {
  return signs.split(' ').map((sign, nth) => {
    const move = { field, pairs: pairs.slice(nth, nth + 3), rules: DEFAULT_RULES, placement: at(sign) };
    field = resolveChain(landPair(field, pairs[nth], move.placement).field).field;
    return move;
  });
}
const hintAt = (all, placement) => all.find((hint) => samePlacement(hint.placement, placement));

test('a placement that fires the chain is said to fire it', async () => {
  const move = gameOf(pairSequence(212), '1r 3u 1r 4d 1r 5u 6u 6u 5l 4r 1u').at(-1);
  const { costs } = hintAt(await hints(move, GTR), move.placement);
  expect(costs).toMatchObject([{ kind: 'fires', links: 5 }]);
});

test('no warning meets the hints of a game, and one placement gets one verdict', async () => {
  const game = gameOf(pairSequence(203), HINTS_203);
  for (const move of game) expect(await warningFor(move)).toBeUndefined();
  const all = await hints(game[30], GTR);
  expect(all[0]).toMatchObject({ placement: game[30].placement, reason: { kind: 'joins' }, costs: [] });
  const warning = await warningFor({ ...game[30], placement: at('3d') });
  expect(warning).toMatchObject({ links: 3, had: { links: 14 } });
  expect(hintAt(all, at('3d')).costs[0]).toEqual(warning);
});

test('a move that the hint gave is no slip', { timeout: 60_000 }, async () => {
  expect((await review(gameOf(pairSequence(203), HINTS_203), { budget: 'quick' })).slips).toEqual([]);
});

test('nor is one that buries a trigger, if only another style or strength gave it', async () => {
  const sight = { field: board('.GB.../.RGB../PRGB.P/YRGB.Y'), pairs: ['PY'], rules: DEFAULT_RULES };
  const [{ placement, costs }] = await hints(sight, { style: 'free', budget: 'normal' });
  expect(costs).toMatchObject([{ kind: 'buried' }]);
  expect((await review([{ ...sight, placement }], { budget: 'quick' })).slips).toEqual([]);
});

test('the styles that a review leaves unasked rank as the natural one does', async () => {
  const game = gameOf(pairSequence(203), HINTS_203);
  const budget = { width: 8, depth: 4, queues: 2 };
  for (const move of [game[22], game[25], game[31]]) {
    const unasked = STYLES.filter((style) => !distinctStyles(move.field).includes(style));
    const order = async (style) => (await hints(move, { style, budget })).map(({ placement }) => placement);
    expect(unasked).not.toEqual([]);
    for (const style of unasked) expect(await order(style)).toEqual(await order('natural'));
  }
});

test.each([
  ['building', 'RR....'],
  ['stands', 'RG..../RRG.../GGY...'],
  ['left', 'RG..BY'],
  ['spoilt', 'O....O']
])('a GTR is said to be %s on %s', async (state, rows) => {
  const sight = { field: board(rows), pairs: ['RY'], rules: DEFAULT_RULES };
  expect((await hints(sight, { ...GTR, budget: 'quick' }))[0].form).toBe(state);
});

test('the first hint of a game names something on the board', async () => {
  const [{ reason }] = await hints(gameOf(pairSequence(208), '1u')[0], GTR);
  expect(reason.cells).toHaveLength(2);
});

test('a review names an attack, and blames neither it nor the move that readied it', async () => {
  const game = gameOf(['BY', 'RR', 'PG'], '5r 4u', board('.G..RR/.RGYBY/.RGPBY/.RGPBY'));
  const { attacks, slips } = await review(game, { budget: 'quick' });
  const { ojama, frames } = resolveChain(landPair(game[1].field, 'RR', at('4u')).field);
  expect(ojama).toBe(13);
  expect(attacks).toMatchObject([{ move: 1, attack: { links: 2, ojama, frames } }]);
  expect(attacks[0].attack.kept.links).toBeGreaterThanOrEqual(2);
  expect(slips).toEqual([]);
});

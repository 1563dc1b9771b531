import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EMPTY_FIELD } from '../../../src/lib/engine/field.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { placementIndex } from '../../../src/lib/engine/pair.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { legalPlacements, pairSequence, resolveChain, suggest } from '../../../src/lib/index.ts';
import { improve } from '../../../src/lib/search/repair/improve.ts';
import { warningFor } from '../../../src/lib/search/account/harm.ts';
import { hints } from '../../../src/lib/search/coach/hint.ts';
import { newKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { review } from '../../../src/lib/search/review/review.ts';
import { triggerMap } from '../../../src/lib/search/coach/trigger-map.ts';
import { EXAMPLES } from '../../../src/lib/study/examples.ts';
import { anyPair, at, board, columns, settledField } from '../../support/boards.ts';

const kernel = await newKernel();
const QUICK = { budget: 'quick' };
/** One red in column 1 fires red, green, blue. */
const STAIRS = board('.GB.../.RGB../.RGB../.RGB..');
const after = (field, pair, placement) => resolveChain(landPair(field, pair, placement).field);

describe('suggest', () => {
  test('builds and fires a long chain when its first choice is always played', async () => {
    const pairs = pairSequence(7);
    let chain = resolveChain(EMPTY_FIELD);
    for (let move = 0; move < 100 && chain.links.length < 10; move++)
      chain = after(
        chain.field,
        pairs[move],
        (await suggest(chain.field, pairs.slice(move, move + 2), QUICK))[0].placement
      );
    expect(chain.links.length).toBeGreaterThanOrEqual(10);
  });

  test('gives the same answer for the same seed and budget, also with other searches in between', async () => {
    const ask = () => suggest(STAIRS, ['RY', 'GB'], { ...QUICK, seed: 5 });
    const alone = await ask();
    const [together] = await Promise.all([
      ask(),
      suggest(EMPTY_FIELD, ['PP']),
      improve({ field: EXAMPLES.gtr, rules: DEFAULT_RULES })
    ]);
    expect(together).toEqual(alone);
  });

  test('offers only legal placements, chokes only if it must, and its chains are real', () =>
    fc.assert(
      fc.asyncProperty(settledField('RGBYOH'), anyPair(), anyPair(), async (painted, pair, next) => {
        const { field } = resolveChain(painted);
        const legal = legalPlacements(field);
        const found = await suggest(field, [pair, next], { budget: { width: 8, depth: 4, queues: 2 } });
        expect(found.length > 0).toBe(legal.length > 0);
        for (const { placement, leadsTo } of found) {
          const { links, score } = resolveChain(leadsTo.field);
          expect(legal).toContainEqual(placement);
          expect([links.length, score]).toEqual([leadsTo.links, leadsTo.score]);
        }
        const chokes = (placement) => isChoked(after(field, pair, placement).field);
        if (legal.length) expect(chokes(found[0].placement)).toBe(legal.every(chokes));
      })
    ));

  test('fires as soon as it can reach the target', async () => {
    const [hint] = await hints(
      { field: STAIRS, pairs: ['RY', 'PP'], rules: DEFAULT_RULES },
      { ...QUICK, target: 1000 }
    );
    expect(hint.reason).toMatchObject({ kind: 'fires', links: 3 });
  });

  test('reports progress, stops, and names what it cannot take', async () => {
    const stop = new AbortController();
    const onProgress = (share) => share > 0 && stop.abort();
    await expect(suggest(STAIRS, ['RG'], { signal: stop.signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError'
    });
    await expect(suggest(board('RRI...'), ['RG'])).rejects.toMatchObject({ code: 'unsupportedCells' });
    await expect(suggest(STAIRS, ['RX'])).rejects.toThrow('not "RX"');
    await expect(suggest(STAIRS, ['RG'], { budget: { width: 5000, depth: 4, queues: 1 } })).rejects.toThrow(
      'width'
    );
  });
});

describe('the trigger map', () => {
  test.each([
    [['RY'], 1],
    [['YY', 'YR'], 2],
    [['YY', 'PP', 'PR'], 3],
    [['YY', 'PP', 'YP'], 0],
    [[], 0]
  ])('with %j in view, the chain takes %i of them', (pairs, moves) => {
    expect(triggerMap(kernel, { field: STAIRS, pairs, rules: DEFAULT_RULES }).triggers[0]).toEqual({
      column: 1,
      colour: 'R',
      count: 1,
      links: 3,
      score: 1000,
      moves
    });
  });
});

test('the warning knows which placements bury the trigger', async () => {
  const sight = { field: board('.GB.../.RGB../PRGB../YRGB..'), pairs: ['PY'], rules: DEFAULT_RULES };
  expect(await warningFor({ ...sight, placement: at('6u') })).toBeUndefined();
  expect(await warningFor({ ...sight, placement: at('1u') })).toMatchObject({ kind: 'buried', links: 3 });
});

test('another try at a slip is not called as good if it buries the chain', async () => {
  const pairs = pairSequence(29);
  let field = EMPTY_FIELD;
  const moves = '1r 1r 3u 2r 3l 4u 5r 4u 3r 4u 5d 3d 6u 6d 1d'.split(' ').map((sign, n) => {
    const move = { field, pairs: pairs.slice(n, n + 3), rules: DEFAULT_RULES, placement: at(sign) };
    field = after(field, pairs[n], at(sign)).field;
    return move;
  });
  const slip = (await review(moves.slice(14), QUICK)).slips[0];
  const tried = (placement) =>
    slip.tries.find((other) => placementIndex(other.placement) === placementIndex(placement));
  expect(tried(at('1d'))).toMatchObject({
    asGood: false,
    costs: [{ kind: 'brokeForm' }, { kind: 'buried', links: 6 }]
  });
  expect(tried(slip.hint.placement).asGood).toBe(true);
});

test('a review finds the move that buried a chain, and a choice that keeps it', async () => {
  let field = columns(['YP', 'RRRG', 'GGGB', 'BBB']);
  const line = [
    ['YP', '6u'],
    ['PY', '1d'],
    ['PY', '6u'],
    ['YP', '6u']
  ];
  const moves = line.map(([pair, sign]) => {
    const move = { field, pairs: [pair], rules: DEFAULT_RULES, placement: at(sign) };
    field = after(field, pair, at(sign)).field;
    return move;
  });
  const { points, slips } = await review(moves, QUICK);
  expect(points[0].available).toBeGreaterThanOrEqual(3);
  expect(slips.map(({ move }) => move)).toContain(1);
  const slip = slips.find(({ move }) => move === 1);
  expect(slip.costs[0]).toMatchObject({ kind: 'buried', links: 3 });
  expect(slip.better).toBeGreaterThan(slip.played);
});

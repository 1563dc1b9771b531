import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findGroups } from '../../../src/lib/engine/groups.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { intendedChain, mainChain, resolveChain } from '../../../src/lib/index.ts';
import { withAdded } from '../../../src/lib/reading/main-chain.ts';
import { netLinks, plausibleChain } from '../../../src/lib/search/intended-chain.ts';
import { sharedKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { popOrder } from '../../../src/lib/engine/pop-order.ts';
import { TSU_RULES } from '../../../src/lib/engine/rules.ts';
import { board, settledField } from '../../support/boards.ts';

test('nothing pops before the last added puyo, and the chain is never worse than the main one', async () => {
  const resting = settledField([...'RGBYRGBYO']).map((field) => resolveChain(field).field);
  const property = fc.asyncProperty(
    resting.filter((field) => !isChoked(field)),
    async (field) => {
      const found = await intendedChain(field);
      const { chain, added } = found;
      expect(added.length).toBeLessThanOrEqual(8);
      expect(findGroups(withAdded(field, added.slice(0, -1)).field, 4)).toEqual([]);
      expect(chain).toEqual(resolveChain(withAdded(field, added).field));
      const main = mainChain(field);
      expect(netLinks(found)).toBeGreaterThanOrEqual(
        main.chain.links.length - (main.trigger?.count ?? 0) / 4
      );
    }
  );
  await fc.assert(property, { numRuns: 60 });
});

test('over three quarters of the chain that a player is shown are on the field already', async () => {
  const kernel = await sharedKernel();
  const property = fc.property(settledField([...'RGBY'], 9), (heap) => {
    const { field } = resolveChain(heap);
    const { chain, added } = plausibleChain(kernel, field, TSU_RULES);
    const popped = [...popOrder(chain).keys()];
    const own = popped.filter((cell) => field[cell] !== '.');
    expect(own.length > 0.75 * popped.length).toBe(added.length > 0);
  });
  fc.assert(property, { numRuns: 30 });
});

test('a chain that lacks one key puyo is shown, though eight puyos would make a longer one', async () => {
  const field = board('.G.Y.G/.RGBYR/.RGBYB/.RGBYB');
  const { chain, added } = plausibleChain(await sharedKernel(), field, TSU_RULES);
  expect([chain.links.length, added.length]).toEqual([4, 2]);
  expect((await intendedChain(field)).added.length).toBeGreaterThan(5);
});

test('stairs that lack a key puyo are read whole', async () => {
  const field = board('.G.Y../.RGBY./.RGBY./.RGBY.');
  expect(mainChain(field).chain.links).toHaveLength(2);
  const { chain, added } = await intendedChain(field);
  expect([chain.links.length, added.length]).toEqual([4, 2]);
});

test.each(['', 'RRRR..', 'R...../....../RRR...'])('nothing is added to "%s"', async (rows) => {
  expect(await intendedChain(board(rows))).toEqual({ chain: resolveChain(board(rows)), added: [] });
});

test('cells that the search lacks are refused by name', () =>
  expect(intendedChain(board('RRS...'))).rejects.toMatchObject({ code: 'unsupportedCells' }));

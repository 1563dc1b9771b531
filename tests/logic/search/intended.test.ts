import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findGroups } from '../../../src/lib/engine/groups.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { intendedChain, mainChain, resolveChain } from '../../../src/lib/index.ts';
import { withAdded } from '../../../src/lib/reading/main-chain.ts';
import { netLinks } from '../../../src/lib/search/intended-chain.ts';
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

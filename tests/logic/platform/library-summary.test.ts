import { expect, test } from 'vitest';
import { makeEntry } from '../../../src/lib/platform/storage/library/entry.ts';
import { withMainChain, withMainChains } from '../../../src/lib/ui/pages/library/summary.ts';
import { board } from '../../support/boards.ts';
import { viewedStudy } from '../../support/flat.ts';

const building = makeEntry(viewedStudy({ field: board('.B..../.RB.../RRBB..') }), []);
const stairs = makeEntry(viewedStudy({ field: board('B...../RB..../RB..../RB....') }), []);

test('a field that does not pop is summed up by the chain that it is building', () => {
  expect(building).toMatchObject({ links: 2, score: 360 });
});

test('an entry stored with no links is listed by its main chain', async () => {
  const stored = { ...building, links: 0, score: 0 };
  expect(withMainChain(stored)).toEqual(building);
  expect(await withMainChains([stored, stairs], new AbortController().signal)).toEqual([building, stairs]);
});

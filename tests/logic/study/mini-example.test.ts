import { expect, test } from 'vitest';
import { mainChain } from '../../../src/lib/reading/main-chain.ts';
import { miniExample } from '../../../src/lib/study/mini-example.ts';
import { setupOf } from '../../../src/lib/study/study.ts';

test('one yellow sets off 40 links of four on 10 × 18, and leaves nothing', () => {
  const { field, rules } = setupOf(miniExample(''));
  const { chain, trigger } = mainChain(field, rules);
  expect(rules.size).toEqual({ columns: 10, rows: 18, hidden: 1 });
  expect(trigger).toEqual({ column: 2, colour: 'Y', count: 1 });
  expect(chain.links.map(({ popped }) => popped)).toEqual(Array(40).fill(4));
  expect(chain.allClear).toBe(true);
  // The bracket is 1, 8 and 16, then 32 to 992 in steps of 32, and 999 for the last six links.
  expect(chain.score).toBe(40 * (25 + (31 * (32 + 992)) / 2 + 6 * 999));
});

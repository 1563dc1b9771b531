import { expect, test } from 'vitest';
import * as api from '../../src/lib/index.ts';
import { makeStudy } from '../../src/lib/study/study.ts';
import { at, board } from '../support/boards.ts';

const field = board('RR....');
const puzzle = { field, queue: ['RR'], goal: { kind: 'chain', n: 1 } };
const node = (id, parent) => ({ id, parent, move: { placement: at('1u') }, note: '' });
const BROKEN_TREES = [[node(1, 1)], [node(0, 0)], [node(1, 0), node(2, 7)], [node(1, 0), node(1, 1)]];
const throwsRangeError = (call) => expect((async () => call())()).rejects.toThrow(RangeError);

test.each([[field.slice(1)], [field.with(3, 'x')], [undefined]])(
  'every export refuses a field that is not one (%#)',
  async (bad) => {
    for (const call of [api.resolveChain, api.mainChain, api.legalPlacements, api.formatField])
      await throwsRangeError(() => call(bad));
    await throwsRangeError(() => api.suggest(bad, ['RG']));
    await throwsRangeError(() => api.solve({ ...puzzle, field: bad }));
  }
);

test.each([
  { carried: NaN },
  { carried: -100 },
  { carried: '5' },
  { matchSeconds: -5 },
  { allClearPaid: 'x' }
])('the rules %o are refused', (rules) => throwsRangeError(() => api.resolveChain(field, rules)));

test.each([
  () => api.rateAt(NaN),
  () => api.solve(puzzle, { limit: NaN }),
  () => api.solve(puzzle, { firstMoves: [{ column: 9, direction: 'up' }] }),
  () => api.solve({ ...puzzle, goal: { kind: 'chain', n: NaN } }),
  () => api.solve({ ...puzzle, goal: { kind: 'chain', n: 1.9 } }),
  () => api.solve({ ...puzzle, goal: { kind: 'chain', n: 1, compare: 'atleast' } }),
  () => api.solve({ ...puzzle, queue: ['RR', { ojama: [1, -1] }] }),
  () => api.suggest(field, ['R']),
  () => api.suggest(field, ['RGB']),
  () => api.suggest(field, ['RG'], { target: NaN })
])('%s is a RangeError', throwsRangeError);

test.each(BROKEN_TREES.map((tree) => [tree]))(
  'a tree that does not lead back to the start is refused (%#)',
  (tree) => {
    expect(() => api.mainLine(makeStudy({ tree }))).toThrow(RangeError);
    expect(api.writeUrl(makeStudy({ tree }), '').error.code).toBe('invalidStudy');
  }
);

test('reading nothing is a problem, not an exception, and a missing title is an empty one', () => {
  expect(api.readStudy(undefined).error.code).toBe('empty');
  expect(api.writeUrl({ ...makeStudy(), title: undefined }, '')).toEqual(api.writeUrl(makeStudy(), ''));
});

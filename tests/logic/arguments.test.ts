import { expect, test } from 'vitest';
import * as api from '../../src/lib/index.ts';
import { at, board } from '../support/boards.ts';
import { flatStudy } from '../support/flat.ts';

const field = board('RR....');
const puzzle = { field, queue: ['RR'], goal: { kind: 'chain', n: 1 } };
const node = (id, parent) => ({ id, parent, move: { placement: at('1u') }, note: '' });
const BROKEN_TREES = [
  [node(1, 1)],
  [node(0, 0)],
  [node(1, 0), node(2, 7)],
  [node(1, 0), node(1, 1)],
  [null],
  [{ id: 1, parent: 0 }],
  [{ ...node(1, 0), move: { placement: { column: 9, direction: 'up' } } }]
];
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
  { allClearPaid: 'x' },
  { allClearHeld: 'false' },
  'fever',
  null
])('the rules %o are refused', (rules) => throwsRangeError(() => api.resolveChain(field, rules)));

test.each([
  () => api.rateAt(NaN),
  () => api.solve(puzzle, { limit: NaN }),
  () => api.solve(puzzle, { firstMoves: [{ column: 9, direction: 'up' }] }),
  () => api.solve({ ...puzzle, goal: { kind: 'chain', n: NaN } }),
  () => api.solve({ ...puzzle, goal: { kind: 'chain', n: 1.9 } }),
  () => api.solve({ ...puzzle, goal: { kind: 'chain', n: 1, compare: 'atleast' } }),
  () => api.solve({ ...puzzle, queue: ['RR', { ojama: [1, -1] }] }),
  () => api.solve({ ...puzzle, goal: { kind: 'chain', n: 2 ** 32 + 1 } }),
  () => api.solve({ ...puzzle, queue: 'RR' }),
  () => api.solve({ ...puzzle, rules: { popSize: NaN } }),
  () => api.solve(puzzle, { limit: 1.5 }),
  () => api.solve(puzzle, { firstMoves: [null] }),
  () => api.solve(puzzle, { signal: new AbortController() }),
  () => api.solve(puzzle, { onSolution: [] }),
  () => api.suggest(puzzle.field, ['RG'], { onProgress: 'log' }),
  () => api.solve(),
  () => api.mainLine(),
  () => api.pairSequence(65536),
  () => api.pairSequence(1, 6),
  () => api.readPicture({ width: 1, height: 1 }),
  () => api.readVideo(),
  () => api.readVideo([{ width: 1, height: 1, data: new Uint8ClampedArray(4) }]),
  () => api.readVideo([{ width: 2, height: 1, data: new Uint8ClampedArray(4), seconds: 0 }]),
  () => api.readVideo([], { frames: [{}, {}, {}] }),
  () => api.writeUrl(flatStudy()),
  () => api.suggest(field, 'RG'),
  () => api.suggest(field, [['RG']]),
  () => api.suggest(field, ['RG'], { seed: NaN }),
  () => api.suggest(field, ['RG'], { budget: 'toString' }),
  () => api.suggest(field, ['R']),
  () => api.suggest(field, ['RGB']),
  () => api.suggest(field, ['RG'], { target: NaN })
])('%s is a RangeError', throwsRangeError);

test.each(BROKEN_TREES.map((tree) => [tree]))(
  'a tree that does not lead back to the start, or has no real move, is refused (%#)',
  (tree) => {
    expect(() => api.mainLine(flatStudy({ tree }))).toThrow(RangeError);
    expect(api.writeUrl(flatStudy({ tree }), '').error.code).toBe('invalidStudy');
  }
);

test.each([
  ['field', { field: undefined }],
  ['queue', { queue: undefined }],
  ['view', { view: undefined }],
  ['rules', { rules: undefined }],
  ['rules', { rules: { ...flatStudy().rules, allClearPaid: 'x' } }],
  ['goal', { goal: { kind: 'chain', n: 1, compare: 'atleast' } }],
  ['marks', { marks: [null] }],
  ['marks', { marks: 5 }],
  ['chapter', { later: 5 }],
  ['tree', { later: [flatStudy({ tree: [node(1, 7)] })] }]
])('no URL is written for a study with a broken %s (%#)', (part, parts) => {
  expect(api.writeUrl(flatStudy(parts), '').error).toMatchObject({ code: 'invalidStudy', details: { part } });
});

test('loose arguments that have one meaning are taken', async () => {
  const solutions = await api.solve(puzzle);
  expect(solutions).toHaveLength(6);
  for (const limit of [null, Infinity]) expect(await api.solve(puzzle, { limit })).toEqual(solutions);
  expect(await api.solve({ ...puzzle, goal: { ...puzzle.goal, colour: null } })).toEqual(solutions);
  expect([board('RRRR..')].map(api.resolveChain)[0].score).toBe(40);
  expect(api.resolveChain(board('RRRR..'), { allClearHeld: 1 }).score).toBe(2140);
  expect(api.formatField(field.join(''))).toBe(api.formatField(field));
});

test('an option of null counts as left out, and one of 0 does not', async () => {
  const suggested = (options) => api.suggest(field, ['RG'], options);
  expect(await suggested({ budget: null })).toEqual(await suggested(null));
  const budget = { width: 8, depth: 4, queues: 2 };
  const plain = await suggested({ budget });
  expect(await suggested({ budget, seed: null, target: null, style: null, signal: null })).toEqual(plain);
  expect(await suggested({ budget, seed: 0 })).not.toEqual(plain);
});

test('rules without a pop size or a scoring are written as Tsu, in every chapter', () => {
  const rules = { rate: 50, matchSeconds: null, allClearHeld: true, allClearPaid: 'atOnce', carried: 7 };
  const url = api.writeUrl({ ...flatStudy(), rules, later: [{ ...flatStudy(), rules }] }, '/');
  const study = api.readStudy(`https://example.org${url.value}`).value;
  const complete = { ...rules, popSize: 4, scoring: { game: 'tsu' } };
  expect([study.rules, study.later[0].rules]).toEqual([complete, complete]);
});

test('a program is told the doubts that the site shows, and only where there are some', () => {
  expect(api.readStudy('RRGGBB\nYYPPGG\nGOOOOO').doubts).toEqual([{ kind: 'mayBeChat', text: 'GOOOOO' }]);
  expect(Object.keys(api.readStudy('RRGGBB\nYYPPGG'))).toEqual(['ok', 'value']);
});

test('reading nothing is a problem, not an exception, and a missing title is an empty one', () => {
  expect(api.readStudy(undefined).error.code).toBe('empty');
  expect(api.writeUrl({ ...flatStudy(), title: undefined }, '')).toEqual(api.writeUrl(flatStudy(), ''));
});

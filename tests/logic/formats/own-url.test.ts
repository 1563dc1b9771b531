import fc from 'fast-check';
import lz from 'lz-string';
import { expect, test } from 'vitest';
import { CELLS } from '../../../src/lib/engine/field.ts';
import { checksum, seal } from '../../../src/lib/formats/own/seal.ts';
import { conditionOf } from '../../../src/lib/formats/own/stored.ts';
import { BitWriter } from '../../../src/lib/formats/own/v2/bit-writer.ts';
import { packStudy } from '../../../src/lib/formats/own/versions.ts';
import { readStudy, writeUrl } from '../../../src/lib/index.ts';
import { descendants, pathTo, treeOfLine } from '../../../src/lib/study/tree.ts';
import { anyField, anyPlacement, anyRules, anyStudy, board, valueOf } from '../../support/boards.ts';
import { flatStudy, readHash, restoreStudy, storeStudy, viewedStudy } from '../../support/flat.ts';

const BASE = 'https://example.org/lab/';
const urlOf = (study) => valueOf(writeUrl(study, BASE));
const sealed = (units) =>
  `${BASE}#${seal('r', lz.compressToEncodedURIComponent(units).replaceAll('+', '_'))}`;

/** A study without its ids, which reading renumbers. */
function meaning({ tree, view, ...rest }) {
  const movesTo = (id) => pathTo(tree, id).map(({ move, note }) => ({ move, note }));
  return {
    ...rest,
    lines: descendants(tree).map(({ id }) => movesTo(id)),
    view: { ...view, node: movesTo(view.node) }
  };
}

const anyTrigger = fc.record({ column: fc.integer({ min: 1, max: 6 }), colour: fc.constantFrom(...'RGBYP') });

test('a study survives its URL and its stored form', () => {
  fc.assert(
    fc.property(
      anyStudy,
      fc.nat(),
      fc.option(anyTrigger, { nil: undefined, freq: 2 }),
      (plain, pick, trigger) => {
        const study = {
          ...plain,
          view: { node: pick % (plain.tree.length + 1), step: pick % 40, seconds: pick % 500, trigger }
        };
        expect(urlOf(study)).toMatch(/#r2-[\w-]+[a-zA-Z0-9]$/);
        expect(meaning(valueOf(readStudy(urlOf(study))))).toEqual(meaning(study));
        expect(meaning(valueOf(restoreStudy(storeStudy(study))))).toEqual(meaning(study));
      }
    )
  );
});

test('a full field takes at most 90 characters, whatever its cells and rules', () => {
  fc.assert(
    fc.property(anyField(CELLS.slice(1)), anyRules, (field, rules) => {
      const url = urlOf(flatStudy({ field, rules, view: { node: 0, step: 19, seconds: 0 } }));
      expect(url.split('#')[1].length).toBeLessThanOrEqual(90);
    })
  );
});

test('100 moves take at most 300 characters', () => {
  const anyTimed = fc.record({
    placement: anyPlacement,
    timed: fc.record({ drop: fc.nat(13), rate: fc.constant(70) })
  });
  fc.assert(
    fc.property(fc.array(anyTimed, { minLength: 100, maxLength: 100 }), (moves) => {
      const view = { node: 100, step: 0, seconds: 300 };
      const url = urlOf(flatStudy({ deal: { seed: 65535, colours: 4 }, tree: treeOfLine(moves), view }));
      expect(url.split('#')[1].length).toBeLessThanOrEqual(300);
    })
  );
});

test.each([
  ['section', 200, []],
  [
    'queue item',
    3,
    [
      [2, 3],
      [30, 5]
    ]
  ],
  [
    'goal',
    5,
    [
      [31, 5],
      [0, 12]
    ]
  ],
  [
    'tree code',
    6,
    [
      [30, 5],
      [31, 5]
    ]
  ],
  [
    'cell in an edit',
    6,
    [
      [26, 5],
      [2, 3],
      [0, 7],
      [15, 4],
      [31, 5]
    ]
  ]
])('an unknown %s comes from a newer version', (_, tag, numbers) => {
  const out = new BitWriter();
  out.count(tag);
  for (const [value, width] of numbers) out.bits(value, width);
  const units = out.finish();
  expect(readStudy(sealed(units)).error.code).toBe('newerVersion');
  expect(conditionOf(seal('s', Buffer.from(units, 'utf16le').swap16().toString('base64url')))).toBe('newer');
});

test('a higher version is newer, and a cut is damage', () => {
  const stored = storeStudy(flatStudy({ title: 'Whole' }));
  expect(readStudy(`${BASE}#r3-abc${checksum('r3-abc')}`).error.code).toBe('newerVersion');
  expect([stored, `s3-abc${checksum('s3-abc')}`, stored.slice(0, -1)].map(conditionOf)).toEqual([
    'intact',
    'newer',
    'damaged'
  ]);
});

test('no cut and no changed character opens', () => {
  const url = urlOf(flatStudy({ field: board('RGBYPO/NHSIWR'), title: 'Cut me' }));
  for (let at = BASE.length + 1; at < url.length; at++) {
    expect(readStudy(url.slice(0, at)).ok).toBe(false);
    for (const other of 'aZ07-_%')
      if (other !== url[at]) expect(readStudy(url.slice(0, at) + other + url.slice(at + 1)).ok).toBe(false);
  }
});

test.each([
  ...'.,;:!?)]>"\'*_…。、）」',
  ').',
  '...',
  '__',
  '-',
  ' and so on',
  '。100%',
  '?from=chat',
  '&a=1'
])('with %s after it, a URL opens from the address bar as it does when pasted', (end) => {
  const url = urlOf(flatStudy({ title: 'Hello' }));
  const { href, hash } = new URL(url + end);
  for (const read of [readHash(hash.slice(1)), readStudy(url + end), readStudy(href)])
    expect(valueOf(read)).toEqual(valueOf(readStudy(url)));
  expect(readHash(new URL(url.slice(0, -1) + end).hash.slice(1)).error.code).toBe('urlDamaged');
});

test('percent-encoding is undone', () => {
  const url = urlOf(flatStudy({ title: 'Hello' }));
  expect(valueOf(readStudy(url.replaceAll('-', '%2D'))).title).toBe('Hello');
});

test('long URLs and compression bombs are refused', () => {
  expect(readStudy(`${BASE}#r1-${'a'.repeat(8000)}`).error.code).toBe('urlTooLong');
  // A study that is valid but for its size: storage holds it, and it compresses to a short URL.
  const tree = treeOfLine(Array(5).fill({ ojama: [0, 0, 0, 0, 0, 0] })).map((node) => ({
    ...node,
    note: 'a'.repeat(4000)
  }));
  expect(readStudy(sealed(packStudy(viewedStudy({ tree: tree.slice(0, 3) })))).ok).toBe(true);
  expect(readStudy(sealed(packStudy(viewedStudy({ tree })))).error.code).toBe('urlDamaged');
});

test('nonsense under a right checksum never throws', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (units) => typeof readStudy(sealed(units)).ok === 'boolean')
  );
});

test('writeUrl refuses what could not be read back', () => {
  const note = Array.from({ length: 4000 }, (_, at) => String.fromCharCode(0x4e00 + at)).join('');
  expect(writeUrl(flatStudy({ note }), BASE).error.code).toBe('tooBigForUrl');
  for (const parts of [
    { title: 'x'.repeat(121) },
    { field: ['R'] },
    { queue: ['RX'] },
    { queue: [{ ojama: [99, 0, 0, 0, 0, 0] }] }
  ])
    expect(writeUrl(flatStudy(parts), BASE).error.code).toBe('invalidStudy');
});

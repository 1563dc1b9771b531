import fc from 'fast-check';
import lz from 'lz-string';
import { expect, test } from 'vitest';
import { CELLS } from '../../src/lib/engine/field.ts';
import { seal } from '../../src/lib/formats/own/seal.ts';
import { restoreStudy, storeStudy } from '../../src/lib/formats/own/stored.ts';
import { readStudy, writeUrl } from '../../src/lib/index.ts';
import { makeStudy } from '../../src/lib/study/study.ts';
import { descendants, pathTo } from '../../src/lib/study/tree.ts';
import { anyField, anyRules, anyStudy, board, valueOf } from '../support/boards.ts';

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

test('a study survives its URL and its stored form', () => {
  fc.assert(
    fc.property(anyStudy, fc.nat(), (plain, pick) => {
      const study = {
        ...plain,
        view: { node: pick % (plain.tree.length + 1), step: pick % 40, seconds: pick % 500 }
      };
      expect(urlOf(study)).toMatch(/#r2-[\w-]+[a-zA-Z0-9]$/);
      expect(meaning(valueOf(readStudy(urlOf(study))))).toEqual(meaning(study));
      expect(meaning(valueOf(restoreStudy(storeStudy(study))))).toEqual(meaning(study));
    })
  );
});

test('a full field takes at most 90 characters, whatever its cells and rules', () => {
  fc.assert(
    fc.property(anyField(CELLS.slice(1)), anyRules, (field, rules) => {
      const url = urlOf(makeStudy({ field, rules, view: { node: 0, step: 19, seconds: 0 } }));
      expect(url.split('#')[1].length).toBeLessThanOrEqual(90);
    })
  );
});

test('no cut and no changed character opens', () => {
  const url = urlOf(makeStudy({ field: board('RGBYPO/NHSIWR'), title: 'Cut me' }));
  for (let at = BASE.length + 1; at < url.length; at++) {
    expect(readStudy(url.slice(0, at)).ok).toBe(false);
    for (const other of 'aZ07-_%')
      if (other !== url[at]) expect(readStudy(url.slice(0, at) + other + url.slice(at + 1)).ok).toBe(false);
  }
});

test('percent-encoding is undone', () => {
  const url = urlOf(makeStudy({ title: 'Hello' }));
  expect(valueOf(readStudy(url.replaceAll('-', '%2D'))).title).toBe('Hello');
});

test('long URLs and compression bombs are refused', () => {
  expect(readStudy(`${BASE}#r1-${'a'.repeat(8000)}`).error.code).toBe('urlTooLong');
  expect(readStudy(sealed('a'.repeat(100_000))).error.code).toBe('urlDamaged');
});

test('nonsense under a right checksum never throws', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (units) => typeof readStudy(sealed(units)).ok === 'boolean')
  );
});

test('writeUrl refuses what could not be read back', () => {
  const note = Array.from({ length: 4000 }, (_, at) => String.fromCharCode(0x4e00 + at)).join('');
  expect(writeUrl(makeStudy({ note }), BASE).error.code).toBe('tooBigForUrl');
  for (const parts of [
    { title: 'x'.repeat(121) },
    { field: ['R'] },
    { queue: ['RX'] },
    { queue: [{ ojama: [99, 0, 0, 0, 0, 0] }] }
  ])
    expect(writeUrl(makeStudy(parts), BASE).error.code).toBe('invalidStudy');
});

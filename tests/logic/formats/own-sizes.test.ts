import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLOURS } from '../../../src/lib/engine/field.ts';
import { gridOf } from '../../../src/lib/engine/grid.ts';
import { scatteredRandom } from '../../../src/lib/engine/random.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { NAMED_SIZES, withSize } from '../../../src/lib/engine/size.ts';
import { restoreStudy, storeStudy } from '../../../src/lib/formats/own/stored.ts';
import { readHash, writeUrl } from '../../../src/lib/formats/own/url.ts';
import { BitWriter } from '../../../src/lib/formats/own/v2/bit-writer.ts';
import { unpackStudy } from '../../../src/lib/formats/own/versions.ts';
import { attempt } from '../../../src/lib/formats/result.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { START_VIEW, newStudy } from '../../../src/lib/study/view.ts';
import frozen from '../../frozen/sizes-2.json';
import { valueOf } from '../../support/boards.ts';
import { EVERY_SIZE, anySize, scatteredField } from '../../support/sizes.ts';

const throughUrl = (viewed) => valueOf(readHash(valueOf(writeUrl(viewed, '')).slice(1)));

/** A chapter that uses the last cell and the last column of its size. */
function chapterAt(size, seed) {
  const last = gridOf({ size }).cellCount - 1;
  return makeChapter({
    rules: withSize(DEFAULT_RULES, size),
    field: scatteredField(size, scatteredRandom(seed), seed % 2 ? undefined : ['.', ...COLOURS]),
    trigger: { column: size.columns, colour: 'P' },
    marks: [{ step: 225, kind: 'arrow', index: last, ink: 'red', to: seed % last }]
  });
}

test('a chapter of every size survives its URL and its stored form', () => {
  for (const [seed, size] of EVERY_SIZE.entries()) {
    const viewed = newStudy([chapterAt(size, seed)]);
    deepStrictEqual(throughUrl(viewed), viewed);
    deepStrictEqual(valueOf(restoreStudy(storeStudy(viewed))), viewed);
  }
});

test('a guide mixes sizes, whichever chapter is in view', () => {
  const sizes = fc.array(fc.oneof(anySize, fc.constant(NAMED_SIZES.standard)), {
    minLength: 2,
    maxLength: 4
  });
  fc.assert(
    fc.property(sizes, fc.nat(9999), (picked, seed) => {
      const chapters = picked.map((size, at) => chapterAt(size, seed + at));
      const viewed = {
        study: { title: '', chapters },
        view: { ...START_VIEW, chapter: seed % picked.length }
      };
      deepStrictEqual(throughUrl(viewed), viewed);
    }),
    { numRuns: 30 }
  );
});

test('the frozen guide of three sizes opens whole', () => {
  for (const read of [readHash(frozen.hash), restoreStudy(frozen.stored)]) {
    const chapters = valueOf(read).study.chapters.map(({ rules, sides, marks, trigger }) => ({
      size: rules.size,
      popSize: rules.popSize,
      rows: gridOf(rules).rowsOfField(sides[0].field),
      marks,
      trigger
    }));
    expect(chapters).toEqual(frozen.chapters);
  }
});

test('pairs on a field of another size are never written', () => {
  const viewed = newStudy([makeChapter({ rules: withSize(DEFAULT_RULES, NAMED_SIZES.mini), queue: ['RG'] })]);
  expect(writeUrl(viewed, '')).toMatchObject({ error: { code: 'invalidStudy', details: { part: 'queue' } } });
});

const SIZE = '00000100001';
test.each([
  ['a 17th column', `${SIZE} 1110 00000 0`, 'newerVersion'],
  ['a queue at 3 × 6', `${SIZE} 0000 00000 0 00100 010 00001`, 'newerVersion'],
  ['the usual size', `${SIZE} 0011 00110 0`, 'urlDamaged'],
  ['a size after its field', `1 0000 1 ${SIZE} 0000 00000 0`, 'urlDamaged'],
  ['a puyo in the filling of the last run', `${SIZE} 0000 00000 0 1 00001 1 00000000000000001`, 'urlDamaged']
])('%s is refused', (_, bits, code) => {
  const out = new BitWriter();
  for (const bit of bits.replaceAll(' ', '')) out.flag(bit === '1');
  expect(attempt(() => unpackStudy(out.finish(), 2))).toMatchObject({ error: { code } });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLOURS, heightOf } from '../../../src/lib/engine/field.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { isChoked } from '../../../src/lib/engine/movement.ts';
import { legalPlacements, resolveChain } from '../../../src/lib/index.ts';
import { withTrigger } from '../../../src/lib/reading/main-chain.ts';
import {
  fieldAt,
  loadField,
  loadPairs,
  moveOf,
  placementsIn,
  wordsAt
} from '../../../src/lib/search/kernel/codec.ts';
import { newKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { triggersOf } from '../../../src/lib/search/coach/triggers.ts';
import { EXAMPLES } from '../../../src/lib/study/examples.ts';
import { anyField, anyPair, anyPlacement, columns, settledField } from '../../support/boards.ts';

const kernel = await newKernel();
const fields = fc.oneof(
  anyField('.RGBYPOH'),
  settledField('RGBYPOH'),
  settledField('RRGGBOH'),
  settledField('RG'),
  settledField('RGBYP')
);
const answer = (links) => ({
  links,
  field: fieldAt(kernel, kernel.ANSWER.value),
  score: wordsAt(kernel, kernel.ANSWER.value)[12]
});
const expected = ({ links, field, score }) => ({ links: links.length, field, score });

test('the kernel resolves a field as the engine does', () =>
  fc.assert(
    fc.property(fields, (field) => {
      loadField(kernel, field);
      expect(answer(kernel.resolveField())).toEqual(expected(resolveChain(field)));
    }),
    { numRuns: 3000, examples: Object.values(EXAMPLES).map((field) => [field]) }
  ));

test('it lands a pair as the engine does, also where a half is lost', () =>
  fc.assert(
    fc.property(settledField('RGBYPOH'), anyPair(), anyPlacement, (field, pair, placement) => {
      loadField(kernel, field);
      loadPairs(kernel, [pair]);
      expect(answer(kernel.playMove(moveOf(placement)))).toEqual(
        expected(resolveChain(landPair(field, pair, placement).field))
      );
    }),
    { numRuns: 2000 }
  ));

test('its legal placements are the engine’s on every skyline of heights 10 to 13', () => {
  for (let skyline = 0; skyline < 4 ** 6; skyline++) {
    const field = columns([0, 2, 4, 6, 8, 10].map((shift) => 'O'.repeat(10 + ((skyline >> shift) & 3))));
    loadField(kernel, field);
    expect(placementsIn(kernel.listMoves())).toEqual(legalPlacements(field));
  }
});

test('and on any other field', () =>
  fc.assert(
    fc.property(settledField('RO'), (field) => {
      loadField(kernel, field);
      expect(placementsIn(kernel.listMoves())).toEqual(legalPlacements(field));
    }),
    { numRuns: 500 }
  ));

test('its triggers are those found by adding puyos one at a time', () =>
  fc.assert(
    fc.property(fields, (painted) => {
      const { field } = resolveChain(painted);
      fc.pre(!isChoked(field));
      const plain = [];
      for (const colour of COLOURS)
        for (const column of new Set(legalPlacements(field).map((placement) => placement.column)))
          for (let count = 1; count <= 3 && heightOf(field, column) + count <= 13; count++) {
            const { links, score } = resolveChain(withTrigger(field, { column, colour, count }).field);
            if (!links.length) continue;
            plain.push({ column, colour, count, links: links.length, score });
            break;
          }
      expect(new Set(triggersOf(kernel, field))).toEqual(new Set(plain));
    }),
    { numRuns: 400 }
  ));

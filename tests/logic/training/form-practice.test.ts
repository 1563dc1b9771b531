import { describe, expect, test } from 'vitest';
import { COLOURS, EMPTY_FIELD, indexAt } from '../../../src/lib/engine/field.ts';
import { OPENINGS, openingOf, seedWithOpening } from '../../../src/lib/engine/openings.ts';
import { pairSequence, resolveChain } from '../../../src/lib/index.ts';
import { FAMILIES } from '../../../src/lib/reading/families.ts';
import { layoutsToBuild } from '../../../src/lib/reading/layouts.ts';
import { mirrorField } from '../../../src/lib/study/edits/field-edits.ts';
import { advance, startOf, stepOf } from '../../../src/lib/training/forms/form-build.ts';
import { filledIn, plansFor } from '../../../src/lib/training/forms/plans.ts';
import { judgeOpening } from '../../../src/lib/training/forms/opening-coach.ts';
import { bookLines } from '../../../src/lib/training/forms/openings.ts';
import { TAIL_FORMS, growthOf, seedWithTail, tailBase } from '../../../src/lib/training/forms/tails.ts';
import { at, board, drawn } from '../../support/boards.ts';
import { formSolution, stepNamed } from '../../support/forms.ts';

function played(task, pairs, moves) {
  let build = startOf(task);
  return moves.split(' ').map((move, nth) => (build = advance(task, build, pairs[nth], at(move))));
}
const dealt = (name, seed, moves) => played(stepNamed(name, seed), pairSequence(seed), moves);
const flagged = (builds) => builds.findIndex(({ fault }) => fault) + 1;

test.each(TAIL_FORMS)('the tail drill deals $id when it is chosen', (form) => {
  for (const from of [0, 1, 40_000, 65_535]) {
    const seed = seedWithTail(form, from);
    const { field, layout } = tailBase(seed);
    expect([layout.form, growthOf(field, layout).tail, seedWithTail(form, seed)]).toEqual([form, 0, seed]);
  }
});

describe.each(FAMILIES)('the family $id', ({ id, forms }) => {
  const layouts = layoutsToBuild(forms);

  test('fires link by link, either way round', () => {
    const built = filledIn(EMPTY_FIELD, layouts[0], COLOURS);
    for (const field of [built, mirrorField(built)]) {
      const [plan] = plansFor(field, layouts, COLOURS);
      expect(plan.missing).toBe(0);
      expect(resolveChain(plan.fired).links).toHaveLength(plan.layout.links);
    }
  });

  test('is broken by colours that run together', () =>
    expect(plansFor(filledIn(EMPTY_FIELD, layouts[0], 'RRBY'), [layouts[0]], COLOURS)).toEqual([]));

  test('can be built from real pairs', () => expect(formSolution(id, 2)).toBeDefined());
});

test('the families that addresses and stored progress name are all there', () =>
  expect(FAMILIES.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['stairs', 'sandwich', 'gtr', 'newGtr', 'sullenGtr', 'fron', 'yayoi', 'lShape'])
  ));

test('a form from outside the catalogue can be practised', () => {
  const form = { id: 'own', kind: 'wall', name: { en: 'Own', ja: '自作' }, drawing: 'B...../AAA.../BBB...' };
  const task = { ...stepOf({ ...form, forms: [form] }, 1), palette: COLOURS };
  const builds = played(task, ['RR', 'RG', 'GG', 'RY'], '1r 3u 1r 1u');
  expect(builds.map(({ plan }) => plan.missing)).toEqual([5, 3, 1, 0]);
  expect(builds[3].done).toBe(1);
});

test('a side, once begun, is held', () => {
  const builds = dealt('gtr', 3, '1d 2r 1u 6u');
  expect(flagged(builds)).toBe(3);
  expect(builds[2].fault).toEqual({ kind: 'colour', puyos: [{ index: indexAt(1, 3), cell: 'G' }] });
});

test.each([
  ['gtr', 20, '2d 4u 1d 1u'],
  ['lShape', 17, '4l 1u 3r 1u']
])('%s on seed %i holds its side though the other is close behind', (name, seed, moves) =>
  expect(flagged(dealt(name, seed, moves))).toBe(4)
);

test('a pair that has no place is not blamed', () =>
  expect(dealt('newGtr', 3, '3u 5l 1u')[2].fault).toEqual({ kind: 'noPlace', puyos: [] }));

test('the move that spoils the tail is flagged while the turn goes up', () => {
  const builds = dealt('stairs', 1, '6l 4l 3u 3u 3u 2l 4u 3d 4r 5d 2r 5l 2d 2l 4r 2d');
  expect(builds[13].done).toBe(2);
  expect(flagged(builds)).toBe(16);
  expect(builds[15].fault.kind).toBe('tail');
});

test('the tail drill flags the move that walls the trigger off', () => {
  const builds = dealt('tail', 58, '4u 4r 4r 4r 4d 5l');
  expect(flagged(builds)).toBe(6);
  expect(builds[5].fault.kind).toBe('unreachable');
});

test('stairs may stand in columns 2 to 5', () => {
  const builds = dealt('stairs', 22, '5u 4l 5l 2r 4d 3l 3l');
  expect(flagged(builds)).toBe(0);
  expect(builds.at(-1).plan.missing).toBe(1);
});

test('a form is not built if no pair can reach its trigger', () => {
  const builds = dealt('gtr', 1, '2d 3u 1r 3u 2u 1r 4u 2u 2u 2r 1r');
  expect(flagged(builds)).toBe(11);
  expect(builds[10]).toMatchObject({
    done: 0,
    fault: { kind: 'unreachable', puyos: [{ index: indexAt(2, 12) }] }
  });
});

describe('past the base', () => {
  const from = (rows, stages) => ({ ...stepNamed('gtr', 1), palette: COLOURS, field: board(rows), stages });
  const GTR = 'RGB.../RRGB../GGBB..';

  test.each([
    ['YY', '1u', 'covers', indexAt(1, 4)],
    ['RY', '1u', 'pops', indexAt(1, 4)]
  ])('%s at %s %s', (pair, move, kind, index) =>
    expect(played(from(GTR, ['tail']), [pair], move)[0].fault).toMatchObject({ kind, puyos: [{ index }] })
  );

  test('a spare puyo that falls into a later link is named', () => {
    const [{ fault }] = played(from('..BB../RGBY../RRGB../GGBB..', ['tail']), ['RB'], '2u');
    expect(fault).toEqual({ kind: 'misfires', puyos: [{ index: indexAt(2, 5), cell: 'B' }] });
  });

  test('a tail and then a turn are each a stage', () => {
    const turned = played(
      from('...Y../RGBY../RRGBY./GGBBY.', ['tail', 'turn']),
      ['GG', 'PP', 'PR'],
      '6u 1r 1u'
    );
    expect(turned.map(({ done }) => done)).toEqual([1, 1, 2]);
  });

  test('the tail drill is done at two more links, and not at one', () => {
    const builds = played(from('...Y../RGBY../RRGBY./GGBBY.', ['longer']), ['GG', 'PP', 'PR'], '6u 1r 1u');
    expect(builds.map(({ done }) => done)).toEqual([0, 0, 1]);
  });

  test('the tail drill deals a finished base with nothing added', () => {
    for (let seed = 0; seed < 40; seed++) {
      const { field, plan } = startOf(stepOf('tail', seed));
      expect(growthOf(field, plan.layout)).toMatchObject({ turn: 0, tail: 0 });
    }
  });
});

describe.each(OPENINGS)('the opening %s', (opening) => {
  const seed = seedWithOpening(opening, 0);
  const judged = async (placements) => (await judgeOpening({ seed, placements }, { budget: 'quick' })).miss;

  test('is dealt, and is in the book', () => {
    expect(openingOf(pairSequence(seed))).toBe(opening);
    expect(bookLines(opening).length).toBeGreaterThan(0);
  });

  test('accepts the moves that it offers after a miss, on either side', async () => {
    const line = [];
    for (let move = 0; move < 4; move++) {
      const miss = (await judged([...line, at('3u')])) ?? (await judged([...line, at('5d')]));
      line.push(miss?.good[0] ?? at('3u'));
    }
    const mirror = ({ column, direction }) => ({
      column: 7 - column,
      direction: { left: 'right', right: 'left' }[direction] ?? direction
    });
    expect(await judged(line)).toBeUndefined();
    expect(await judged(line.map(mirror))).toBeUndefined();
  });
});

test('the book stacks ABAB, and wants an all clear from AAAA', async () => {
  expect(bookLines('ABAB').map(([, { field }]) => drawn(field))).toContain('GG..../RR....');
  const { miss } = await judgeOpening({ seed: seedWithOpening('AAAA', 0), placements: [at('1u'), at('6u')] });
  expect(miss).toMatchObject({ move: 1, kind: 'allClear' });
});

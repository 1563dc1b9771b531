import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridOf } from '../../../src/lib/engine/grid.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { blockBetween, copyBlock, layBlock, liftBlock } from '../../../src/lib/study/edits/block-edits.ts';
import { mirrorBlock, moveBlock } from '../../../src/lib/study/edits/block-edits.ts';
import { mirrorField } from '../../../src/lib/study/edits/field-edits.ts';
import { EVERY_SIZE, anySize, scatteredField } from '../../support/sizes.ts';

function blockOn(size, random) {
  const grid = gridOf({ size });
  const square = () => ({ column: 1 + random.below(grid.columns), row: 1 + random.below(grid.rows) });
  const field = scatteredField(size, random);
  const block = blockBetween(square(), square());
  return { grid, field, block, lifted: liftBlock({ field, marks: [] }, block, grid) };
}

const textOf = (lifted) => layBlock(lifted).field.join('');

test('at every size, each cell of a moved, copied or mirrored block comes from where it should', () => {
  const random = new Random(28);
  for (const size of EVERY_SIZE) {
    const { grid, field, block, lifted } = blockOn(size, random);
    const { left, right, bottom, top } = block;
    const inBlock = (column, row) => column >= left && column <= right && row >= bottom && row <= top;
    const expected = (source, keeps) =>
      field
        .map((cell, index) => {
          const here = [grid.columnOf(index), grid.rowOf(index)];
          const from = source(...here);
          const comes = inBlock(...from) ? field[grid.indexAt(...from)] : '.';
          return comes !== '.' ? comes : keeps || !inBlock(...here) ? cell : '.';
        })
        .join('');
    const across = 1 - left + random.below(grid.columns - right + left);
    const up = 1 - bottom + random.below(grid.rows - top + bottom);
    const shifted = (column, row) => [column - across, row - up];

    expect(textOf(moveBlock(lifted, across, up))).toBe(expected(shifted, false));
    expect(textOf(moveBlock(copyBlock(lifted), across, up))).toBe(expected(shifted, true));
    expect(textOf(mirrorBlock(lifted))).toBe(expected((column, row) => [left + right - column, row], false));
  }
});

test('a block stays inside the field, and gives back all that it has passed over', () => {
  const step = fc.integer({ min: -30, max: 30 });
  fc.assert(
    fc.property(anySize, fc.nat(), fc.array(fc.tuple(step, step), { maxLength: 4 }), (size, seed, steps) => {
      const { field, block, lifted } = blockOn(size, new Random(seed));
      const away = steps.reduce((held, [across, up]) => moveBlock(held, across, up), mirrorBlock(lifted));
      const back = moveBlock(away, block.left - away.block.left, block.bottom - away.block.bottom);
      expect(textOf(mirrorBlock(back))).toBe(field.join(''));
    })
  );
});

test('mirroring a block that is the whole field mirrors the field', () => {
  const { grid, field } = blockOn({ columns: 16, rows: 26, hidden: 2 }, new Random(1));
  const whole = liftBlock({ field, marks: [] }, { left: 1, right: 16, bottom: 1, top: 28 }, grid);
  expect(layBlock(mirrorBlock(whole)).field).toEqual(mirrorField(field, grid));
});

test('marks inside a block move with it and replace their like, and a copy takes none', () => {
  const grid = gridOf({ size: { columns: 10, rows: 18, hidden: 1 } });
  const ring = (index, ink) => ({ kind: 'ring', index, ink, step: 0 });
  const leaving = { kind: 'arrow', index: 0, to: 5, ink: 'red', step: 0 };
  const marks = [leaving, ring(11, 'blue'), ring(1, 'red')];
  const lifted = liftBlock({ field: grid.empty, marks }, { left: 1, right: 2, bottom: 1, top: 1 }, grid);
  expect(layBlock(moveBlock(lifted, 0, 1)).marks).toEqual([leaving, ring(11, 'red')]);
  expect(layBlock(moveBlock(copyBlock(lifted), 0, 1)).marks).toEqual(marks);
});

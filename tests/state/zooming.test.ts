import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { WHOLE } from '$lib/board/zoom.ts';
import { isShown, revealing, zoomed } from '$lib/board/zooming.ts';
import { gridOf } from '$lib/engine/grid.ts';
import { Pinch } from '$lib/platform/input/pinch.ts';
import { anySize } from '../support/sizes.ts';

const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const anchor = fc.record({ x: share, y: share });

test('the window stays in the field, zooms in on what is pointed at, and can show any cell', () => {
  const moves = fc.array(fc.tuple(share, anchor, anchor));
  fc.assert(
    fc.property(anySize, moves, anchor, fc.nat(), (size, made, at, cell) => {
      const grid = gridOf({ size });
      const zoom = made.reduce((last, [by, from, to]) => zoomed(last, 3 * by, from, to, grid), WHOLE);
      const [column, row] = [grid.columnOf(cell % grid.cellCount), grid.rowOf(cell % grid.cellCount)];
      const revealed = revealing(zoom, column, row, grid);
      expect(isShown(revealed, column, row, grid)).toBe(true);
      for (const { scale, left, bottom } of [zoom, revealed]) {
        expect(Math.min(left, bottom, scale - 1)).toBeGreaterThanOrEqual(0);
        expect(left + grid.columns / scale).toBeLessThan(grid.columns + 1e-9);
        expect(bottom + grid.rows / scale).toBeLessThan(grid.rows + 1e-9);
      }
      const under = ({ scale, left }) => left + (at.x * grid.columns) / scale;
      expect(under(zoomed(zoom, 1.5, at, at, grid))).toBeCloseTo(under(zoom));
    })
  );
});

/** Each step is what happens, to which finger, where and when. */
function touched(...steps) {
  vi.stubGlobal('PointerEvent', Event);
  const grips = [];
  const pinch = new Pinch(() => (grip) => grips.push(grip));
  const passed = steps.flatMap(([type, pointerId, clientX, timeStamp]) =>
    pinch.sift({
      type: `pointer${type}`,
      pointerType: 'touch',
      isPrimary: pointerId === 1,
      button: 0,
      clientY: 0,
      ...{ pointerId, clientX, timeStamp }
    })
  );
  return { grips, passed: passed.map(({ type }) => type.replace('pointer', '')).join(' ') };
}

test('a tap and a stroke get through whole, and a trembling tap is still a tap', () => {
  expect(touched(['down', 1, 0, 0], ['move', 1, 3, 300], ['up', 1, 3, 400]).passed).toBe('down up');
  expect(touched(['down', 1, 0, 0], ['move', 1, 30, 50], ['move', 1, 60, 200]).passed).toBe('down move move');
});

test.each([
  ['rests', ['move', 1, 2, 900]],
  ['is already moving', ['move', 1, 40, 60]]
])('a pinch whose first finger %s presses nothing', (_, first) => {
  const pinching = [
    ['down', 2, 100, 901],
    ['move', 1, -20, 950],
    ['up', 2, 100, 990],
    ['move', 1, -50, 1500],
    ['up', 1, -50, 1600]
  ];
  const { passed, grips } = touched(['down', 1, 0, 0], first, ...pinching);
  expect(passed).toBe('cancel');
  expect(grips[0]).toEqual({ clientX: 40, clientY: 0, spread: 120 });
});

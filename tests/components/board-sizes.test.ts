import fc from 'fast-check';
import { expect, test } from 'vitest';
import { badgeLayout } from '$lib/board/badge-layout.ts';
import { changedCells } from '$lib/board/canvas/changed-cells.ts';
import { CELL, centreX, centreY, joinsAt, pointedAt, wellSize } from '$lib/board/geometry.ts';
import { stripPicture } from '$lib/board/pictures/layout.ts';
import { svgOf } from '$lib/board/pictures/svg.ts';
import { WHOLE, inSight, rulers } from '$lib/board/zoom.ts';
import { gridOf } from '$lib/engine/grid.ts';
import { miniExample } from '$lib/study/mini-example.ts';
import { readNote } from '$lib/ui/parts/notes/read-note.ts';
import { cellsNamedIn } from '$lib/ui/parts/notes/references.ts';
import { CELL_SIZES, fittedCellSize } from '$lib/ui/parts/share/pictures/pictures.ts';

const anyCell = fc
  .record({
    columns: fc.integer({ min: 3, max: 16 }),
    rows: fc.integer({ min: 6, max: 26 }),
    hidden: fc.constantFrom(1, 2)
  })
  .map((size) => gridOf({ size }))
  .chain((grid) => fc.tuple(fc.constant(grid), fc.nat(grid.cellCount - 1)));
const LARGEST = gridOf({ size: { columns: 16, rows: 26, hidden: 2 } });

test('a cell is pointed at, named and joined where it is drawn, at any size', () => {
  fc.assert(
    fc.property(anyCell, ([grid, index]) => {
      const [column, row] = [grid.columnOf(index), grid.rowOf(index)];
      const well = { getBoundingClientRect: () => ({ left: 0, top: 0, ...wellSize(grid) }) };
      const pointer = { clientX: centreX(index, grid), clientY: centreY(index, grid) };
      expect(pointedAt({ querySelector: () => well }, pointer, grid)).toEqual({ column, row });
      expect(cellsNamedIn(`[${column},${row}] [${grid.columns + 1},1] [1,${grid.rows + 1}]`, grid)).toEqual([
        index
      ]);
      const sides = [column < grid.columns, row > 1, column > 1, row < grid.visibleRows];
      const joins = sides.reduce((bits, joined, side) => bits | (Number(joined) << side), 0);
      expect(joinsAt(Array(grid.cellCount).fill('R'), index, grid)).toBe(row > grid.visibleRows ? 0 : joins);
    })
  );
});

test('the numbers of a zoomed field stand beside their own rows and columns', () => {
  const zoom = { scale: 4, left: 10, bottom: 20 };
  const sight = inSight(zoom, LARGEST);
  const numbers = rulers(zoom, 80, LARGEST);
  expect(numbers.map(({ text }) => text).join(' ')).toBe('21 22 23 24 25 26 27 11 12 13 14');
  const index = LARGEST.indexAt(11, 21);
  expect(sight.y + numbers[0].y / 4).toBe(centreY(index, LARGEST));
  expect(sight.x + numbers[7].x / 4).toBe(centreX(index, LARGEST));
});

test('no badge on a 10 × 18 field reaches a face, and small cells have only those on the path', () => {
  const { rules, sides } = miniExample('');
  const [grid, { field }] = [gridOf(rules), sides[0]];
  const puyos = [...field.keys()].filter((index) => field[index] !== '.');
  const labels = new Map(puyos.map((index) => [index, index]));
  // The outermost points of the faces: red's brows, green's eyes and yellow's mouth.
  const face = [
    [31, -11],
    [15, -17],
    [21, 7],
    [0, 27]
  ].flatMap(([x, y]) => [
    [x, y],
    [-x, y]
  ]);
  const points = puyos.flatMap((index) =>
    face.map(([x, y]) => [centreX(index, grid) + x, centreY(index, grid) + y])
  );
  for (const pixels of [19, 22, 26, 32, 40, 60]) {
    const { badges, radius } = badgeLayout(field, { labels }, grid, pixels);
    // With a badge on every puyo, the last column may find no free corner.
    expect(badges.filter(({ index }) => grid.columnOf(index) < 10)).toHaveLength(puyos.length - 16);
    const hiding = badges.filter(({ x, y }) =>
      points.some(([px, py]) => Math.hypot(px - x, py - y) < radius)
    );
    expect(hiding, `${pixels} px`).toEqual([]);
  }
  const count = (pixels) => badgeLayout(field, { labels, path: [0, 9] }, grid, pixels).badges.length;
  expect([12, 22, 60].map(count)).toEqual([0, 2, puyos.length]);
});

test('a note keeps a row of its field’s width as it was typed', () => {
  const [{ pieces }] = readNote('_R_', gridOf({ size: { columns: 3, rows: 6, hidden: 1 } }));
  expect(pieces.join('')).toBe('_R_');
});

test('a strip of 112 links on the largest field has every link, and fits a phone’s canvas', () => {
  const panels = Array.from({ length: 112 }, (_, link) => ({
    field: LARGEST.empty.map((cell, index) => (index < 4 * (112 - link) ? 'RGBY'[(index >> 2) % 4] : cell)),
    lit: [0, 1, 2, 3],
    heading: `link ${link + 1}`,
    caption: []
  }));
  const strip = stripPicture(panels, '', { title: '', crop: false, grid: LARGEST, measure: () => 1 });
  const cellSize = fittedCellSize(strip, CELL_SIZES.strip);
  const file = svgOf(strip, cellSize);
  expect(file.match(/link \d+/g)).toHaveLength(112);
  expect(file.match(/<\w/g).length).toBeLessThan(12_000);
  expect(strip.width * strip.height * (cellSize / CELL) ** 2).toBeLessThanOrEqual(4096 ** 2);
  expect(Math.max(strip.width / strip.height, strip.height / strip.width)).toBeLessThan(1.3);
});

test('a canvas repaints every cell that changed, was lit or moved, and nothing when none did', () => {
  const cells = fc.array(fc.nat(LARGEST.cellCount - 1), { maxLength: 3 });
  fc.assert(
    fc.property(cells, cells, cells, cells, (painted, lit, popped, fallen) => {
      const still = { field: LARGEST.empty, grid: LARGEST, zoom: WHOLE, marks: { lit: [] }, pixels: 20 };
      const field = LARGEST.empty.map((cell, index) => (painted.includes(index) ? 'R' : cell));
      const falls = fallen.map((from) => ({ from, to: LARGEST.indexAt(LARGEST.columnOf(from), 1) }));
      const patch = changedCells({ ...still, popping: popped }, { ...still, field, marks: { lit }, falls });
      const changed = [...painted, ...lit, ...popped, ...falls.flatMap(({ from, to }) => [from, to])];
      const [columns, rows] = [changed.map(LARGEST.columnOf), changed.map(LARGEST.rowOf)];
      const span = (places) => [Math.min(...places), Math.max(...places)];
      expect(patch).toEqual(changed.length ? { columns: span(columns), rows: span(rows) } : undefined);
      expect(changedCells(still, { ...still, marks: {} })).toEqual({ columns: [1, 16], rows: [1, 28] });
    })
  );
});

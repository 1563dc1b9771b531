import { describe, expect, it } from 'vitest';
import { EMPTY_FIELD, fieldFromSlashes, indexAt, withCell } from '../../../src/lib/engine/field.ts';
import { readPicture } from '../../../src/lib/index.ts';
import * as vision from '../../../src/lib/vision/picture/read-picture.ts';
import { valueOf } from '../../support/boards.ts';
import {
  blank,
  drawExport,
  drawField,
  drawGlow,
  drawMatch,
  drawNext,
  drawOjama,
  drawPuyo
} from '../../support/vision/draw-picture.ts';

const LOW = fieldFromSlashes('O...../YB..P./GGYBOR/GYYBBP');
const FULL = fieldFromSlashes(Array(4).fill('RRGGBY/POYBBY/PGOYRR').join('/'));

const findFields = (image) => valueOf(vision.readPicture(image)).map(({ frame }) => frame);

function read(...given: Parameters<typeof readPicture>) {
  const result = readPicture(...given);
  if (!result.ok) throw new Error(result.error.code);
  return result.value;
}
const fieldsIn = (...given: Parameters<typeof readPicture>) => read(...given).map(({ field }) => field);

describe('a screenshot', () => {
  it.each([
    [480, 0],
    [854, 0],
    [700, 120],
    [1600, 0]
  ])('is read %i px wide, between bars of %i', (width, bar) => {
    expect(fieldsIn(drawMatch([LOW, FULL], width, bar).image)).toEqual([LOW, FULL]);
  });

  it('is read when darkened and noisy', () => {
    const { image } = drawMatch([FULL, LOW], 640);
    const data = image.data.map((value, at) => 0.55 * value + ((at * 7919) % 11) - 5);
    expect(fieldsIn({ ...image, data })).toEqual([FULL, LOW]);
  });

  it('gives the frame of a lone, empty field', () => {
    const { image, frames } = drawMatch([EMPTY_FIELD], 960);
    const [found] = findFields(image);
    for (const key of ['x', 'y', 'width', 'height'] as const)
      expect(Math.abs(found[key] - frames[0][key])).toBeLessThan(2);
    expect(read(image)).toEqual([{ field: EMPTY_FIELD, doubtful: [] }]);
  });

  it('passes over the falling pair, its landing dots and the choke mark', () => {
    const tall = fieldFromSlashes(Array(11).fill('..G...').join('/'));
    const { image, frames } = drawMatch([LOW, tall], 960);
    for (const row of [3, 4]) drawPuyo(image, frames[0], indexAt(4, row), 'R', 0.24);
    for (const row of [5, 6]) drawPuyo(image, frames[0], indexAt(4, row), 'R');
    expect(fieldsIn(image)).toEqual([LOW, tall]);
  });

  it('keeps, as doubtful, more in the air than a pair explains', () => {
    const falling = fieldFromSlashes('RGBYP./....../GYYBBP');
    expect(read(drawMatch([falling], 640).image)).toEqual([
      { field: falling, doubtful: [12, 13, 14, 15, 16] }
    ]);
  });

  it('marks the pair that it leaves out, and gives its colours', () => {
    const { image, frames } = drawMatch([fieldFromSlashes('.G..../.Y..../....../RB....')], 640);
    expect(valueOf(vision.readPicture(image, frames[0]))).toMatchObject([
      { field: fieldFromSlashes('RB....'), doubtful: [13, 19], inHand: 'YG' }
    ]);
  });

  it.each([
    ['O...../....../RB....', [12]],
    ['O..OO./....../RB....', [12, 15, 16]],
    ['G...Y./....../RB....', [12, 16]]
  ])('keeps and marks what is in the air of %s, which is no pair', (rows, doubtful) => {
    const field = fieldFromSlashes(rows);
    expect(read(drawMatch([field], 640).image)).toEqual([{ field, doubtful }]);
  });

  it.each([false, '#4a7090', '#305058'] as const)(
    'reads ojama whose body is %s, and what rests on it',
    (body) => {
      const { image, frames } = drawMatch([fieldFromSlashes('G...../....../RB....')], 960);
      drawOjama(image, frames[0], indexAt(1, 2), body);
      expect(fieldsIn(image)).toEqual([fieldFromSlashes('G...../O...../RB....')]);
    }
  );

  it('marks a glow over the top rows, and reads no puyo in it', () => {
    const { image, frames } = drawMatch([LOW], 640);
    const { x, y, width } = frames[0];
    drawGlow(image, x + width / 2, y, 0.7 * width);
    const [{ field, doubtful }] = read(image, frames[0]);
    expect(field).toEqual(LOW);
    expect(doubtful).toEqual(expect.arrayContaining([indexAt(2, 12), indexAt(3, 11), indexAt(4, 11)]));
  });

  it('gives each side’s NEXT, also in a frame drawn by hand', () => {
    const { image, frames } = drawMatch([LOW, FULL], 960);
    drawNext(image, frames[0], 0, 'BRGY');
    drawNext(image, frames[1], 1, 'PRRB');
    expect(read(image).map(({ next }) => next)).toEqual([
      ['BR', 'GY'],
      ['PR', 'RB']
    ]);
    expect(read(image, { ...frames[1], x: frames[1].x + 2 })[0].next).toEqual(['PR', 'RB']);
  });

  it.each([0.5, 1])('gives no NEXT while it is %f cells from its place', (slid) => {
    const { image, frames } = drawMatch([LOW], 640);
    drawNext(image, frames[0], 0, 'YRGP', slid);
    expect(read(image)[0].next).toBeUndefined();
  });
});

describe('our own picture', () => {
  it.each([
    [13, 80],
    [4, 80],
    [7, 30]
  ])('is read with %i rows of %i px, without its ghosts', (rows, cell) => {
    const field = withCell(LOW, indexAt(6, 4), 'B');
    const { image, frame } = drawExport(field, rows, cell);
    drawPuyo(image, frame, indexAt(3, 3), 'Y', 0.3);
    expect(fieldsIn(image)).toEqual([field]);
    expect(fieldsIn(image, findFields(image)[0])).toEqual([field]);
  });
});

describe('any other picture', () => {
  const frame = { x: 20, y: 10, width: 120, height: 240 };

  it.each(['#ffffff', '#302000'])('is read in a frame, on %s', (colour) => {
    const image = blank(200, 260, colour);
    const field = fieldFromSlashes('YB..P./GGYBRR');
    drawField(image, frame, field);
    expect(readPicture(image)).toMatchObject({ error: { code: 'noFieldInPicture' } });
    expect(fieldsIn(image, frame)).toEqual([field]);
  });

  it.each([{ x: 150 }, { y: -40 }, { width: 12 }, { height: -240 }, { x: NaN }])(
    'refuses a frame with %o',
    (change) => {
      expect(readPicture(blank(200, 260, '#000000'), { ...frame, ...change })).toMatchObject({
        error: { code: 'badFrame' }
      });
    }
  );

  it.each([
    [8000, 5001, 'pictureTooLarge'],
    [0, 0, 'noFieldInPicture'],
    [1, 1, 'noFieldInPicture']
  ])('refuses %i × %i', (width, height, code) => {
    expect(readPicture({ width, height, data: new Uint8ClampedArray(4) })).toMatchObject({ error: { code } });
  });
});

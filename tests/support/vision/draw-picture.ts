import { PAINT } from '../../../src/lib/board/art.ts';
import { TONES } from '../../../src/lib/board/backdrop.ts';
import { columnOf, isColour, rowOf, type Cell, type Field } from '../../../src/lib/engine/field.ts';
import type { Frame, Picture } from '../../../src/lib/vision/picture/read-picture.ts';

/** Gives each pixel of `area` the colour that `paint` names for it, if any. */
function fill(image: Picture, area: Frame, paint: (x: number, y: number) => string | false): void {
  const pixels = new DataView(image.data.buffer);
  let [last, value] = ['', 0];
  for (let y = Math.max(0, Math.round(area.y)); y < Math.min(image.height, area.y + area.height - 0.5); y++)
    for (let x = Math.max(0, Math.round(area.x)); x < Math.min(image.width, area.x + area.width - 0.5); x++) {
      const colour = paint(x, y);
      if (!colour) continue;
      if (colour !== last) [last, value] = [colour, parseInt(colour.slice(1), 16)];
      pixels.setUint32(4 * (y * image.width + x), 256 * value + 255);
    }
}

export function blank(width: number, height: number, colour: string): Picture {
  const image = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  fill(image, { x: 0, y: 0, width, height }, () => colour);
  return image;
}

const grown = ({ x, y, width, height }: Frame, across: number, down: number): Frame => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down
});

/** `paint` is given places in cells, from the cell's centre. */
function inCell(
  image: Picture,
  frame: Frame,
  index: number,
  paint: (x: number, y: number) => string | false
): void {
  const [width, height] = [frame.width / 6, frame.height / 12];
  const cell = {
    x: frame.x + (columnOf(index) - 1) * width,
    y: frame.y + (12 - rowOf(index)) * height,
    width,
    height
  };
  fill(image, cell, (x, y) => paint((x + 0.5 - cell.x) / width - 0.5, (y + 0.5 - cell.y) / height - 0.5));
}

export function drawPuyo(
  image: Picture,
  frame: Frame,
  index: number,
  cell: Cell,
  radius: number = 0.45
): void {
  const body = isColour(cell) ? PAINT[cell].body : '#cbd2de';
  inCell(image, frame, index, (x, y) => {
    if (Math.hypot(Math.abs(x) - radius / 3, y) < radius / 4) return '#ffffff';
    return Math.hypot(x, y) < radius && body;
  });
}

export function drawField(image: Picture, frame: Frame, field: Field): void {
  for (const [index, cell] of field.entries()) if (cell !== '.') drawPuyo(image, frame, index, cell);
}

/** Two patterned wells in blue and red rims, laid out like the game, between bars `bar` high. */
export function drawMatch(
  fields: readonly Field[],
  width: number,
  bar: number = 0
): { image: Picture; frames: Frame[] } {
  const unit = width / 1920;
  const image = blank(width, Math.round(1080 * unit) + 2 * bar, '#000000');
  const screen = { x: 0, y: bar, width, height: 1080 * unit };
  fill(image, screen, (x, y) => ['#58b0e0', '#304070', '#e0c070'][Math.floor((x + 2 * y) / 90) % 3]);
  const frames = fields.map((field, side) => {
    const frame = { x: [279, 1257][side] * unit, y: bar + 159 * unit, width: 384 * unit, height: 720 * unit };
    fill(image, grown(frame, 26 * unit, 44 * unit), () => '#ffffff');
    fill(image, grown(frame, 22 * unit, 40 * unit), () => ['#2098d8', '#e05868'][side]);
    const tones = [
      ['#602830', '#70383c'],
      ['#484010', '#585020']
    ][side];
    fill(image, grown(frame, 7 * unit, 0), (x, y) => tones[Math.floor((x + y) / 23) % 2]);
    inCell(
      image,
      frame,
      68,
      (x, y) => Math.abs(Math.abs(x) - Math.abs(y)) < 0.15 && Math.hypot(x, y) < 0.45 && '#e80808'
    );
    drawField(image, frame, field);
    return frame;
  });
  return { image, frames };
}

/** NEXT and the pair after it, beside a well of `drawMatch`. `slid` is in cells. */
export function drawNext(image: Picture, frame: Frame, side: number, pairs: string, slid: number = 0): void {
  const [width, height] = [frame.width / 6, frame.height / 12];
  const across = (out: number): number =>
    side ? frame.x - out * width : frame.x + frame.width + out * width;
  const window = { x: across(1.7) - width, y: frame.y - height / 4, width: 2 * width, height: 5 * height };
  fill(image, window, () => ['#2098d8', '#e05868'][side]);
  for (const [at, down] of [1.55, 0.55, 3.5, 2.65].entries()) {
    const x = across(at < 2 ? 1.4 : 2.1) - width / 2;
    const cell = { ...frame, x, y: frame.y + (down + slid - 0.5) * height };
    drawPuyo(image, cell, 66, pairs[at] as Cell, at < 2 ? 0.45 : 0.36);
    inCell(image, cell, 66, (x, y) => Math.hypot(Math.abs(x) - 0.14, y) < 0.08 && '#202020');
  }
}

/** A round body of any colour, with white eyes. */
export function drawOjama(image: Picture, frame: Frame, index: number, body: string | false): void {
  inCell(image, frame, index, (x, y) =>
    Math.hypot(Math.abs(x) - 0.15, y) < 0.11 ? '#ffffff' : Math.hypot(x, y) < 0.45 && body
  );
}

/** Blue light that fades out from a point. */
export function drawGlow(image: Picture, x: number, y: number, radius: number): void {
  for (let at = 0; at < image.width * image.height; at++) {
    const light = Math.max(0, 1 - Math.hypot((at % image.width) - x, at / image.width - y) / radius);
    for (const [channel, most] of [20, 170, 400].entries()) image.data[4 * at + channel] += most * light;
  }
}

/** A well in the colours and proportions of our exports. */
export function drawExport(field: Field, rows: number, cell: number): { image: Picture; frame: Frame } {
  const image = blank(7 * cell, (rows + 1) * cell, TONES.cabinet);
  const well = { x: 0.65 * cell, y: 0.35 * cell, width: 6 * cell, height: rows * cell };
  fill(image, grown(well, 0.1 * cell, 0.1 * cell), () => TONES.rim);
  fill(image, well, () => TONES.well);
  const frame = { ...well, y: well.y + (rows - 12) * cell, height: 12 * cell };
  drawField(image, frame, field);
  return { image, frame };
}

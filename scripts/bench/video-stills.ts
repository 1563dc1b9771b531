// Reads clips whose art is cut from the Champions stills in ../shared. No whole match of that game is at hand.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { columnOf, fieldFromRows, rowOf, type Field } from '../../src/lib/engine/field.ts';
import type { Match } from '../../src/lib/game/match.ts';
import { findWells } from '../../src/lib/vision/picture/find-wells.ts';
import { gainOf, type Frame, type Picture } from '../../src/lib/vision/picture/pixels.ts';
import { readVideo } from '../../src/lib/vision/video/read-video.ts';
import type { VideoPicture } from '../../src/lib/vision/video/reading.ts';
import { pictureOf, tally, type Scenery } from '../../tests/support/vision/film.ts';
import { liveRound } from '../../tests/support/rounds.ts';
import { report } from './report.ts';

const CASES = '../shared/cases';
/** The first two lend the others any kind of puyo that they lack. */
const STILLS = ['esports.png', 'ojama.png', 'classic-skin.png', 'retro-skin.png'];
const [WIDTH, HEIGHT, RATE, SECONDS] = [960, 540, 15, 40];
/** x264's quality, where 23 is usual and 51 is the worst. */
const CRF = 36;
const RAW = ['-f', 'rawvideo', '-pix_fmt', 'rgba', '-s', `${WIDTH}x${HEIGHT}`];

function cellOf(frame: Frame, index: number): Frame {
  const [width, height] = [frame.width / 6, frame.height / 12];
  return {
    x: Math.round(frame.x + (columnOf(index) - 1) * width),
    y: Math.round(frame.y + (12 - rowOf(index)) * height),
    width: Math.ceil(width),
    height: Math.ceil(height)
  };
}

function cut(image: Picture, { x, y, width, height }: Frame): Picture {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let line = 0; line < height; line++) {
    const from = 4 * ((y + line) * image.width + x);
    data.set(image.data.subarray(from, from + 4 * width), 4 * width * line);
  }
  return { width, height, data };
}

function paste(image: Picture, { width, height, data }: Picture, { x, y }: Frame): void {
  for (let line = 0; line < height; line++)
    image.data.set(
      data.subarray(4 * width * line, 4 * width * (line + 1)),
      4 * ((y + line) * image.width + x)
    );
}

function fieldsIn(file: string): Field[] {
  const cases: { file: string; fields?: string[][] }[] = ['pictures', 'more-pictures'].flatMap((name) =>
    JSON.parse(readFileSync(`${CASES}/${name}.json`, 'utf8'))
  );
  return cases.find((labelled) => labelled.file === file && labelled.fields)!.fields!.map(fieldFromRows);
}

/** Cuts the labelled puyos out of a still, and covers them with empty cells of their well. */
function sceneryOf(file: string): Scenery {
  const bytes = execFileSync('ffmpeg', ['-v', 'error', '-i', `${CASES}/pictures/${file}`, ...RAW, '-'], {
    maxBuffer: 1e8
  });
  const still = { width: WIDTH, height: HEIGHT, data: new Uint8ClampedArray(bytes) };
  const backdrop = { ...still, data: still.data.slice() };
  const frames = findWells(still, gainOf(still)).map(({ frame }) => frame);
  const sprites: Scenery['sprites'] = {};
  fieldsIn(file).forEach((field, side) => {
    // A pair or its landing dots may be in column 3 or 6, and a puyo spills over into the cell above it.
    const isBare = (index: number): boolean =>
      columnOf(index) % 3 > 0 && field[index] === '.' && field[index - 6] === '.';
    const bare = [...field.keys()].filter((index) => index < 66 && isBare(index));
    for (const [index, cell] of field.slice(0, 72).entries()) {
      const place = cellOf(frames[side], index);
      if (cell !== '.') (sprites[cell] ??= []).push(cut(still, place));
      if (!isBare(index) && index !== 68)
        paste(backdrop, cut(still, cellOf(frames[side], bare[index % bare.length])), place);
    }
  });
  return { backdrop, frames, sprites };
}

async function encode(scenery: Scenery, states: readonly Match[], file: string): Promise<void> {
  const output = [
    '-c:v',
    'libx264',
    '-preset',
    'veryfast',
    '-crf',
    `${CRF}`,
    '-pix_fmt',
    'yuv420p',
    '-y',
    file
  ];
  const ffmpeg = spawn('ffmpeg', ['-v', 'error', ...RAW, '-r', `${RATE}`, '-i', '-', ...output], {
    stdio: ['pipe', 'ignore', 'inherit']
  });
  for (let frame = 0; frame < states.length; frame += 60 / RATE)
    if (!ffmpeg.stdin.write(pictureOf(scenery, states[frame]).data)) await once(ffmpeg.stdin, 'drain');
  ffmpeg.stdin.end();
  await once(ffmpeg, 'close');
}

async function* decode(file: string): AsyncGenerator<VideoPicture> {
  const ffmpeg = spawn('ffmpeg', ['-v', 'error', '-i', file, ...RAW, '-'], {
    stdio: ['ignore', 'pipe', 'inherit']
  });
  const data = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
  let [filled, count] = [0, 0];
  for await (const chunk of ffmpeg.stdout as AsyncIterable<Buffer>)
    for (let at = 0; at < chunk.length;) {
      const part = chunk.subarray(at, at + data.length - filled);
      data.set(part, filled);
      [at, filled] = [at + part.length, (filled + part.length) % data.length];
      if (!filled) yield { width: WIDTH, height: HEIGHT, data, seconds: count++ / RATE };
    }
}

export default async function videoStills(): Promise<void> {
  if (!existsSync(CASES)) return report('Clips made from Champions stills', `skipped: there is no ${CASES}`);
  const sceneries = STILLS.map(sceneryOf);
  const folder = mkdtempSync(join(tmpdir(), 'rensa-clips-'));
  try {
    for (const [at, scenery] of sceneries.entries()) {
      const sprites = { ...sceneries[1].sprites, ...sceneries[0].sprites, ...scenery.sprites };
      const states = liveRound({ seed: 100 + at, colours: 4, startRate: 30, marginStart: 96 }, 60 * SECONDS);
      const file = join(folder, `${at}.mp4`);
      await encode({ ...scenery, sprites }, states, file);
      const read = await readVideo(decode(file));
      if (!read.ok) throw new Error(`${STILLS[at]}: ${read.error.message}`);
      const { played, right, wrong, doubts } = tally(
        states.at(-1)!,
        read.value.study.chapters[0],
        read.value.starts[0]
      );
      report(
        `A clip in the art of ${STILLS[at]}`,
        `${right} of ${played} moves, ${wrong.length} wrong, ${doubts} doubtful`,
        '0 wrong'
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

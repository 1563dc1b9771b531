import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowsOfField } from '../../../src/lib/engine/field.ts';
import type { Match } from '../../../src/lib/game/match.ts';
import * as api from '../../../src/lib/index.ts';
import { replayMainLine } from '../../../src/lib/match/main-line.ts';
import type { Frame, Picture } from '../../../src/lib/vision/picture/pixels.ts';
import { findArcadeWells } from '../../../src/lib/vision/video/arcade-wells.ts';
import { isDoubtful } from '../../../src/lib/vision/video/doubts.ts';
import { GridCheck } from '../../../src/lib/vision/video/grid-check.ts';
import { readVideo } from '../../../src/lib/vision/video/read-video.ts';
import type { VideoPicture, VideoProgress } from '../../../src/lib/vision/video/reading.ts';
import { SnappingFrame, snapped } from '../../../src/lib/vision/video/snap.ts';
import { valueOf } from '../../support/boards.ts';
import { blank, drawPuyo } from '../../support/vision/draw-picture.ts';
import { drawnScenery, menuOf, pictureOf, tally } from '../../support/vision/film.ts';
import { liveRound } from '../../support/rounds.ts';

const scenery = drawnScenery(320);
const { frames } = scenery;

/** Up to the last instant within `seconds` at which both sides hold a pair. */
function roundOf(seed: number, seconds: number): Match[] {
  const states = liveRound({ seed, colours: 4, startRate: 20, marginStart: 96 }, 60 * seconds);
  return states.slice(
    0,
    1 + states.findLastIndex(({ sides }) => sides.every(({ player }) => player.falling))
  );
}

const shots = (states: readonly Match[]): Picture[] =>
  states.filter((_, frame) => frame % 4 === 0).map((match) => pictureOf(scenery, match));
const held = (picture: Picture, seconds: number): Picture[] => Array(15 * seconds).fill(picture);
const black = blank(scenery.backdrop.width, scenery.backdrop.height, '#000000');

async function* video(...parts: Picture[][]): AsyncGenerator<VideoPicture> {
  for (const [at, picture] of parts.flat().entries()) yield { ...picture, seconds: at / 15 };
}

const round = roundOf(4, 10);
const film = shots(round);
const last = round.at(-1)!;

describe('reading drawn pictures', () => {
  test('finds the fields after a menu, and gives a chapter for each round', async () => {
    const second = roundOf(9, 4);
    const parts = [held(menuOf(scenery, 1), 2), held(scenery.backdrop, 1), film, held(film.at(-1)!, 1)];
    const between = [held(menuOf(scenery, 2), 2), held(black, 1), held(scenery.backdrop, 1)];
    const ending = held(pictureOf(scenery, second.at(-1)!), 1);
    const { study, starts } = valueOf(await readVideo(video(...parts, ...between, shots(second), ending)));
    expect(study.chapters.map(({ title }) => title)).toEqual(['0:02', '0:15']);
    const begins = [3, [...parts, ...between].flat().length / 15];
    [last, second.at(-1)!].forEach((match, at) => {
      const { played, ...read } = tally(match, study.chapters[at], starts[at] - begins[at]);
      expect(read).toEqual({ right: played, wrong: [], doubts: 0 });
      expect(study.chapters[at].sides.flatMap(({ field }) => rowsOfField(field))).toEqual([]);
    });
  });

  test.each([
    ['a menu', menuOf(scenery, 3)],
    ['empty wells', scenery.backdrop],
    ['a still picture', film[30]]
  ])('a pause that shows %s changes no move', async (_, shown) => {
    const paused = video(film.slice(0, 31), held(shown, 3), film.slice(31, 50));
    const { chapters } = valueOf(await readVideo(paused, { frames })).study;
    const played = round[4 * 49].sides.map(({ turns }) => turns.map(({ turn }) => turn.after.field));
    const read = chapters.map((chapter) =>
      [0, 1].map((side) =>
        replayMainLine(chapter).flatMap(({ seat, kind, field }) =>
          seat === side ? [kind === 'move' && field] : []
        )
      )
    );
    expect(JSON.stringify(read)).toBe(JSON.stringify([played]));
  });

  test('a clip that starts in a round starts from what is seen, and one frame gives a solo chapter', async () => {
    const study = valueOf(await api.readVideo(video(film.slice(45)), { frames: [frames[1]] }));
    const fields = last.sides[1].turns.map(({ turn }) => turn.after.field.join(''));
    const read = [study.field, ...api.replay(study).map(({ field }) => field)].map((field) => field.join(''));
    const from = fields.indexOf(read[0]);
    expect([study.opponent, study.later, from >= 2, read.length > 4]).toEqual([
      undefined,
      undefined,
      true,
      true
    ]);
    expect(read).toEqual(fields.slice(from, from + read.length));
  });

  test('moves that were cut out become a doubtful edit, which a URL keeps', async () => {
    const study = valueOf(await api.readVideo(video(film.slice(0, 45), film.slice(85, 130)), { frames }));
    const edits = study.tree.filter(({ move }) => 'cells' in move);
    expect(edits.map(({ seat = 0 }) => seat).sort()).toEqual([0, 1]);
    expect(edits.every(isDoubtful)).toBe(true);
    const shared = valueOf(api.readStudy(valueOf(api.writeUrl(study, 'https://example.org/'))));
    expect(shared.tree).toEqual(study.tree);
  });

  test('reports progress, and a stop keeps what was read', async () => {
    const stop = new AbortController();
    const reports: VideoProgress[] = [];
    const onProgress = (progress: VideoProgress): void => void (reports.push(progress) > 16 && stop.abort());
    const { study } = valueOf(await readVideo(video(film), { frames, signal: stop.signal, onProgress }));
    const latest = reports.at(-1)!;
    expect([latest.frames, latest.moves > 0, rowsOfField(latest.fields[0]).length > 0]).toEqual([
      frames,
      true,
      true
    ]);
    const { played, right, wrong } = tally(round[Math.round(60 * latest.seconds)], study.chapters[0], 0);
    expect([latest.seconds < 9, right >= played - 2, wrong]).toEqual([true, true, []]);
  });

  test.each([
    ['noFieldInVideo', held(menuOf(scenery, 1), 1), undefined],
    ['noMovesInVideo', held(film[100], 2), frames],
    ['noMovesInVideo', [1, 2, 3].flatMap((page) => held(menuOf(scenery, page), 1)), frames],
    ['badFrame', film, [{ ...frames[0], x: 300 }]]
  ])('refuses with %s', async (code, pictures, given) => {
    expect(await readVideo(video(pictures), { frames: given })).toMatchObject({ ok: false, error: { code } });
  });
});

describe('frames drawn by hand', () => {
  /** The first frame, with its sides moved right or down by so many cells. */
  function slipped({ left = 0, right = 0, top = 0, bottom = 0 }): Frame {
    const { x, y, width, height } = frames[0];
    const [across, down] = [width / 6, height / 12];
    return {
      x: x + left * across,
      y: y + top * down,
      width: width + (right - left) * across,
      height: height + (bottom - top) * down
    };
  }

  test.each([
    ['too narrow', { right: -0.6 }],
    ['too wide', { left: -0.6 }],
    ['too short', { bottom: -0.6 }],
    ['too tall', { bottom: 0.6 }],
    ['to one side', { left: -0.25, right: -0.25 }],
    ['too high', { top: -0.5, bottom: -0.5 }]
  ])('one that is %s is named, and no wrong move is left unmarked', async (_, slip) => {
    const read = await readVideo(video(film), { frames: [slipped(slip), frames[1]] });
    const { study, offGrid } = valueOf(read);
    expect(offGrid).toEqual([0]);
    const [chapter] = study.chapters;
    expect(tally(last, chapter, 0).wrong).toEqual([]);
    expect(chapter.tree.map(isDoubtful)).toEqual(chapter.tree.map(({ seat }) => !seat));
  });

  test.each([0, 0.1, -0.1])('one that is %d of a cell out is not questioned', async (by) => {
    const frame = slipped({ left: by, right: by, top: by, bottom: by });
    expect(valueOf(await readVideo(video(film), { frames: [frame, frames[1]] })).offGrid).toEqual([]);
  });

  test('round things that come and go high above the floor are not taken for puyos', () => {
    const lettered = { ...scenery.backdrop, data: scenery.backdrop.data.slice() };
    for (let index = 54; index < 66; index++)
      drawPuyo(lettered, slipped({ top: 0.5, bottom: 0.5 }), index, 'Y');
    const check = new GridCheck();
    for (const picture of [...held(lettered, 2), ...held(scenery.backdrop, 3)]) check.add(picture, frames[0]);
    expect(check.isOffGrid).toBe(false);
  });
});

test('finds the wells of the arcade screen between black bars, and none in a picture that is all wood', () => {
  const image = blank(400, 260, '#000000');
  const [wood, well] = ['#a07828', '#302408'].map((colour) => blank(1, 1, colour).data);
  for (let y = 0; y < 224; y++)
    for (let x = 0; x < 320; x++) {
      const isWell = y >= 16 && y < 208 && x % 192 >= 16 && x % 192 < 112;
      image.data.set(isWell ? well : wood, 4 * ((y + 10) * 400 + x + 50));
    }
  expect(findArcadeWells(image)).toEqual([66, 258].map((x) => ({ x, y: 26, width: 96, height: 192 })));
  expect(findArcadeWells(blank(320, 224, '#a07828'))).toEqual([]);
});

test('a first picture whose edges are smeared outwards does not decide where a frame lies', () => {
  const drawn = { x: 20.25, y: 10, width: 96, height: 168 };
  const snapping = new SnappingFrame(drawn);
  for (const smear of [2, 0, 0]) {
    const image = blank(140, 200, '#203080');
    for (let y = 10 - smear; y < 178 + smear; y++)
      image.data.fill(120, 4 * (y * image.width + 20 - smear), 4 * (y * image.width + 116 + smear));
    snapping.add(image);
  }
  expect(snapping.frame).toEqual(drawn);
});

test('a frame whose sides are up to two pixels out snaps to its well, and none snaps where there is no well', () => {
  const well = { x: 20, y: 10, width: 96, height: 168 };
  const image = blank(140, 200, '#203080');
  expect(snapped(image, well)).toBeUndefined();
  for (let y = well.y; y < well.y + well.height; y++)
    image.data.fill(120, 4 * (y * image.width + well.x), 4 * (y * image.width + well.x + well.width));
  const anySlip = fc.constantFrom(-2, -1.25, -1, 0, 0.75, 1, 2);
  fc.assert(
    fc.property(anySlip, anySlip, anySlip, anySlip, (left, top, right, bottom) => {
      const [width, height] = [well.width - left + right, well.height - top + bottom];
      expect(snapped(image, { x: well.x + left, y: well.y + top, width, height })).toEqual(well);
    }),
    { numRuns: 20 }
  );
});

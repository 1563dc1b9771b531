// Runs in a browser: draws a known round as our own pictures of a match do, and encodes it as a video.
import {
  BufferTarget,
  EncodedPacket,
  EncodedVideoPacketSource,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat
} from 'mediabunny';
import { paintPicture, textMeasure } from '../../../src/lib/board/pictures/canvas.ts';
import { framePictures } from '../../../src/lib/board/pictures/layout.ts';
import { indexAt, isInField, withCells } from '../../../src/lib/engine/field.ts';
import { CHILD_OFFSET } from '../../../src/lib/engine/pair.ts';
import { pairDue } from '../../../src/lib/engine/play.ts';
import { traySymbols } from '../../../src/lib/engine/scoring/ojama.ts';
import { fieldInView } from '../../../src/lib/game/player.ts';
import { waitingIn } from '../../../src/lib/game/tray.ts';
import { download } from '../../../src/lib/platform/files.ts';
import type { Film } from './round-video.ts';
import { liveRound } from '../rounds.ts';

function inFlight({ falling, setup, position }) {
  if (!falling) return [];
  const { column, row, direction } = falling.pose;
  const { columns, rows } = CHILD_OFFSET[direction];
  return [...pairDue(setup, position)].flatMap((cell, half) => {
    const [across, up] = [column + half * columns, row + half * rows];
    return isInField(across, up) ? { index: indexAt(across, up), cell } : [];
  });
}

const panelOf = ({ sides }) => ({
  caption: '',
  sides: sides.map(({ player, tray }) => ({
    field: withCells(fieldInView(player), inFlight(player)),
    tray: { symbols: traySymbols(waitingIn(tray), 6), count: waitingIn(tray), final: tray.final > 0 },
    caption: []
  }))
});

/** Stripes that drift behind the fields, so that no two pictures are alike. */
function paintScenery(context, { width, height }, seconds) {
  for (let stripe = -1; stripe < 20; stripe++) {
    context.fillStyle = `hsl(${37 * (stripe - Math.floor(2 * seconds))} 50% 40%)`;
    context.fillRect(((stripe + ((2 * seconds) % 1)) * width) / 20, 0, width / 20 + 1, height);
  }
}

async function encode(film: Film) {
  const { rules, seconds, width, height, cellSize, perSecond, codec, bitrate } = film;
  const states = liveRound(rules, 60 * seconds);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  const look = { title: '', crop: false, measure: textMeasure() };
  const encoded = [];
  const encoder = new VideoEncoder({
    output: (chunk, details) => encoded.push([EncodedPacket.fromEncodedChunk(chunk), details]),
    error: reportError
  });
  encoder.configure({ codec, width, height, bitrate, framerate: perSecond });
  let drawn = {};
  for (let nth = 0; nth < seconds * perSecond; nth++) {
    const panel = panelOf(states[Math.min(states.length - 1, (60 * nth) / perSecond)]);
    const key = JSON.stringify(panel);
    if (key !== drawn.key)
      drawn = { key, canvas: paintPicture(framePictures([panel], look)[0], cellSize).canvas };
    paintScenery(context, film, nth / perSecond);
    context.drawImage(drawn.canvas, film.left, 0);
    const frame = new VideoFrame(context.canvas, {
      timestamp: (1e6 * nth) / perSecond,
      duration: 1e6 / perSecond
    });
    encoder.encode(frame, { keyFrame: nth % (2 * perSecond) === 0 });
    frame.close();
    if (encoder.encodeQueueSize > 2) await new Promise((done) => (encoder.ondequeue = done));
  }
  await encoder.flush();
  return encoded;
}

const shot = new Map();

/** Downloads a video that shows the round `times` times. */
export async function shoot(film: Film, times: number) {
  const key = JSON.stringify(film);
  if (!shot.has(key)) shot.set(key, await encode(film));
  const isWebm = film.codec === 'vp8';
  const source = new EncodedVideoPacketSource(isWebm ? 'vp8' : 'avc');
  const output = new Output({
    format: isWebm ? new WebMOutputFormat() : new Mp4OutputFormat(),
    target: new BufferTarget()
  });
  output.addVideoTrack(source);
  await output.start();
  for (let time = 0; time < times; time++)
    for (const [packet, details] of shot.get(key))
      await source.add(packet.clone({ timestamp: packet.timestamp + time * film.seconds }), details);
  await output.finalize();
  download(new Blob([output.target.buffer]), `round-${times}${output.format.fileExtension}`);
}

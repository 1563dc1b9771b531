import { refuse } from '../../formats/problems.ts';
import { attempt, type Result } from '../../formats/result.ts';
import { MAX_CHAPTERS } from '../../study/study.ts';
import { findWells } from '../picture/find-wells.ts';
import { gainOf, type Frame, type Picture } from '../picture/pixels.ts';
import { fits, isNear } from '../picture/frames.ts';
import { findArcadeWells } from './arcade-wells.ts';
import { ScreenLayout, type Round } from './layout.ts';
import { PICTURES_PER_SECOND, type VideoOptions, type VideoPicture, type VideoReading } from './reading.ts';

const PROGRESS_SECONDS = 0.5;
/** Between two searches for fields: while there are none, and at most. */
const SEARCH_SECONDS = { least: 0.5, most: 8 };

function findFields(picture: Picture): Frame[] {
  const arcade = findArcadeWells(picture);
  if (arcade.length) return arcade;
  return findWells(picture, gainOf(picture)).flatMap(({ frame, ownRows }) => (ownRows ? [] : frame));
}

/** Fields that are in play give way only to more of them. */
function outdates(found: readonly Frame[], layout: ScreenLayout): boolean {
  const isNew = found.some((frame) => !layout.frames.some((known) => isNear(frame, known)));
  return isNew && (found.length > layout.frames.length || layout.isIdle);
}

function readingOf(read: readonly Round[], offGrid: number[]): VideoReading {
  const rounds = read.slice(0, MAX_CHAPTERS);
  if (!rounds.length) refuse('noMovesInVideo');
  return {
    study: { title: '', chapters: rounds.map(({ chapter }) => chapter) },
    starts: rounds.map(({ start }) => start),
    frames: rounds.map(({ frames }) => frames),
    offGrid,
    ...(read.length > rounds.length && { leftOut: read.length - rounds.length })
  };
}

/** The rounds in a video's pictures, which come in the order of time. */
export async function readVideo(
  pictures: AsyncIterable<VideoPicture>,
  { frames, signal, onProgress }: VideoOptions = {}
): Promise<Result<VideoReading>> {
  const earlier = { rounds: [] as Round[], pairs: 0 };
  let layout: ScreenLayout | undefined;
  const due = { slot: -Infinity, search: -Infinity, progress: -Infinity };
  for await (const picture of pictures) {
    if (signal?.aborted) break;
    const { seconds } = picture;
    // The little that is added keeps a rounded time in its slot.
    const slot = Math.floor(seconds * PICTURES_PER_SECOND + 0.05);
    if (slot < due.slot) continue;
    due.slot = slot + 1;

    if (frames?.length) {
      if (!frames.every((frame) => fits(frame, picture))) return attempt(() => refuse('badFrame'));
      layout ??= new ScreenLayout(frames, seconds, true);
    } else if (seconds >= due.search && (layout?.frames.length !== 2 || layout.isIdle)) {
      const found = findFields(picture);
      if (layout ? outdates(found, layout) : found.length) {
        earlier.rounds.push(...(layout?.finish() ?? []));
        earlier.pairs += layout?.pairs ?? 0;
        layout = new ScreenLayout(found, seconds);
      }
      const age = layout ? seconds - layout.since : 0;
      due.search = seconds + Math.max(SEARCH_SECONDS.least, Math.min(SEARCH_SECONDS.most, age));
    }
    layout?.add(picture);

    if (seconds < due.progress) continue;
    due.progress = seconds + PROGRESS_SECONDS;
    onProgress?.({
      seconds,
      frames: [...(layout?.frames ?? [])],
      fields: layout?.fields ?? [],
      moves: earlier.pairs + (layout?.pairs ?? 0)
    });
  }
  return attempt(() =>
    layout ? readingOf([...earlier.rounds, ...layout.finish()], layout.offGrid) : refuse('noFieldInVideo')
  );
}

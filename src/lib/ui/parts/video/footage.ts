import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import type { Crop, Study } from '$lib/study/study.ts';
import type { Frame } from '$lib/vision/picture/pixels.ts';
import type { VideoReading } from '$lib/vision/video/reading.ts';

export const kilobytesOf = ({ size }: { size: number }): number => Math.ceil(size / 1000);

/** The study, with each chapter knowing its place in the file. `picture` is what the frames are measured in. */
export function withFootage(
  { study, starts, frames }: VideoReading,
  file: { size: number },
  picture: { width: number; height: number }
): Study {
  const share = (part: number, whole: number): number =>
    Math.max(0, Math.min(1000, Math.round((1000 * part) / whole)));
  const cropOf = ({ x, y, width, height }: Frame): Crop => [
    share(x, picture.width),
    share(y, picture.height),
    share(width, picture.width),
    share(height, picture.height)
  ];
  const chapters = study.chapters.map((chapter, nth) => {
    const start = Math.max(0, Math.round(starts[nth] * FRAMES_PER_SECOND));
    return { ...chapter, footage: { kilobytes: kilobytesOf(file), start, crops: frames[nth].map(cropOf) } };
  });
  return { ...study, chapters };
}

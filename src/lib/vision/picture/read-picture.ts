import { refuse } from '../../formats/problems.ts';
import { attempt, type Result } from '../../formats/result.ts';
import { findWells, type Well } from './find-wells.ts';
import { fits, isNear } from './frames.ts';
import { readGameCells } from './game-cells.ts';
import { MOST_MEGAPIXELS } from './limit.ts';
import { readNext } from './next-pairs.ts';
import { readOwnCells } from './own-cells.ts';
import { gainOf, type Frame, type Picture } from './pixels.ts';
import type { PictureField, ReadField } from './samples.ts';

export type { Frame, Picture, PictureField };

function framedWell(image: Picture, frame: Frame, found: readonly Well[]): Well {
  const near = found.find((well) => isNear(well.frame, frame));
  if (near?.ownRows) return near;
  return fits(frame, image) ? { ...near, frame } : refuse('badFrame');
}

/** A field as it was read, and where it lies. The frame of a cropped export reaches above the picture. */
export type FramedField = ReadField & { frame: Frame };

/** The fields in a screenshot of Champions or in one of our exports, left to right, or the one in `chosen`. */
export function readPicture(image: Picture, chosen?: Frame): Result<FramedField[]> {
  return attempt(() => {
    const { width, height, data } = image;
    if (width * height > MOST_MEGAPIXELS * 1e6) refuse('pictureTooLarge', { megapixels: MOST_MEGAPIXELS });
    if (!(width > 0 && height > 0 && data.length === 4 * width * height)) refuse('noFieldInPicture');
    const gain = gainOf(image);
    const found = findWells(image, gain);
    const wells = chosen ? [framedWell(image, chosen, found)] : found;
    if (!wells.length) refuse('noFieldInPicture');
    return wells.map((well) => {
      const { frame, ownRows } = well;
      const next = readNext(image, well, gain);
      return {
        ...(ownRows ? readOwnCells(image, frame, ownRows) : readGameCells(image, frame, gain)),
        ...(next && { next }),
        frame
      };
    });
  });
}

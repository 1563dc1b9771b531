// Where a chapter lies in the video that it was read from.
import type { Footage } from '../../../study/study.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';

const MOST_CROPS = 2;
const CROP_BITS = 10;

export function writeFootage(out: BitWriter, { kilobytes, start, crops }: Footage): void {
  out.count(kilobytes);
  out.count(start);
  out.count(crops.length, MOST_CROPS);
  for (const edge of crops.flat()) out.bits(edge, CROP_BITS);
}

export function readFootage(input: BitReader): Footage {
  const edge = (): number => input.bits(CROP_BITS);
  return {
    kilobytes: input.count(),
    start: input.count(),
    crops: Array.from({ length: input.count(MOST_CROPS) }, () => [edge(), edge(), edge(), edge()])
  };
}

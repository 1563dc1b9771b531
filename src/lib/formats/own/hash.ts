import lz from 'lz-string';
import { damaged, refuse } from './problems.ts';
import { attempt, type Result } from '../result.ts';
import type { ViewedStudy } from '../../study/view.ts';
import { VERSION, seal, unseal } from './seal.ts';
import { BitReader } from './v1/bit-reader.ts';
import { packV2, unpackV2 } from './v2/sections.ts';

export const MAX_URL_LENGTH = 8000;
/** lz-string can blow 8,000 characters up to millions, so what comes out is limited too. */
export const MAX_UNITS = 16_000;
const FORMAT = 'r';

function decompress(body: string): string {
  try {
    return lz.decompressFromEncodedURIComponent(body.replaceAll('_', '+')) || damaged();
  } catch {
    return damaged();
  }
}

/** Reads what follows the `#`. Ours ends in a letter or digit, and the rest belongs to the sentence around it. */
export function unitsOf(hash: string): { units: string; version: number } {
  const [sealed] = /^[\w-]*[^\W_]/.exec(hash.replace(/%[0-7][\da-f]/gi, decodeURIComponent)) ?? damaged();
  if (sealed.length > MAX_URL_LENGTH) refuse('urlTooLong', { limit: MAX_URL_LENGTH });
  const { version, body } = unseal(FORMAT, sealed);
  const units = decompress(body);
  return units.length > MAX_UNITS ? damaged() : { units, version };
}

const unpack = (units: string): ViewedStudy => unpackV2(new BitReader(units, damaged));

/** Gives nothing for a hash of an earlier version, which is left to `readHash`, so that a page need not carry its reader. */
export function readCurrentHash(hash: string): Result<ViewedStudy> | undefined {
  const read = attempt(() => unitsOf(hash));
  if (!read.ok) return read;
  return read.value.version === VERSION ? attempt(() => unpack(read.value.units)) : undefined;
}

/** `base` with the study in its hash. A URL that `readStudy` would refuse is never written. */
export function writeUrl(viewed: ViewedStudy, base: string): Result<string> {
  return attempt(() => {
    const units = packV2(viewed);
    if (units.length > MAX_UNITS) refuse('tooBigForUrl');
    if (!attempt(() => unpack(units)).ok) refuse('invalidStudy', { part: 'data' });
    // Some apps turn a + into a space.
    const body = lz.compressToEncodedURIComponent(units).replaceAll('+', '_');
    const url = `${base.split('#')[0]}#${seal(FORMAT, body)}`;
    return url.length > MAX_URL_LENGTH ? refuse('tooBigForUrl') : url;
  });
}

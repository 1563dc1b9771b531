import { attempt, type Result } from '../result.ts';
import type { ViewedStudy } from '../../study/view.ts';
import { unitsOf } from './hash.ts';
import { unpackStudy } from './versions.ts';

export { MAX_UNITS, MAX_URL_LENGTH, writeUrl } from './hash.ts';

/** Reads what follows the `#`, in any version. */
export function decodeHash(hash: string): ViewedStudy {
  const { units, version } = unitsOf(hash);
  return unpackStudy(units, version);
}

export const readHash = (hash: string): Result<ViewedStudy> => attempt(() => decodeHash(hash));

import type { ViewedStudy } from '../../study/view.ts';
import { MAX_UNITS, MAX_URL_LENGTH } from './url.ts';
import { packStudy } from './versions.ts';

/** How full a study's URL is, from 0 to 1, by whichever of its two limits is nearer. */
export const fillOf = (viewed: ViewedStudy, url: string): number =>
  Math.max(url.length / MAX_URL_LENGTH, packStudy(viewed).length / MAX_UNITS);

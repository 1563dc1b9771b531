import { makeStudy, type Study } from '../study/study.ts';
import { parseField } from './board-text.ts';
import { decodeHash, looksLikeOurHash } from './own/url.ts';
import { attempt, refuse, type Result } from './problems.ts';

/** Reads board text or a URL. It never throws. */
export function readStudy(text: string): Result<Study> {
  return attempt(() => {
    if (!text.trim()) refuse('empty');
    const hash = text.trim().split('#')[1];
    if (hash !== undefined && looksLikeOurHash(hash)) return decodeHash(hash);
    return makeStudy({ field: parseField(text) });
  });
}

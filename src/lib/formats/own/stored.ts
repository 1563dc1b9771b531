import type { Study } from '../../study/study.ts';
import { attempt, type Result } from '../problems.ts';
import { damaged } from './bits.ts';
import { packStudy, unpackStudy } from './pack.ts';
import { seal, unseal } from './seal.ts';

// A study in storage has the bits of a URL, uncompressed: it may be any size, and reading it is always linear.
const FORMAT = 's';

export function storeStudy(study: Study): string {
  const bytes = packStudy(study).replace(/[^]/g, (unit) =>
    String.fromCharCode(unit.charCodeAt(0) >> 8, unit.charCodeAt(0) & 255)
  );
  return seal(FORMAT, btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''));
}

export function restoreStudy(stored: string): Result<Study> {
  return attempt(() => {
    const body = unseal(FORMAT, stored);
    if (body.length % 4 === 1) damaged();
    const bytes = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
    return unpackStudy(
      bytes.replace(/[^]{2}/g, (two) => String.fromCharCode((two.charCodeAt(0) << 8) | two.charCodeAt(1)))
    );
  });
}

/** Whether the checksum and version hold, which is much quicker to tell than what the study is. */
export const isIntact = (stored: string): boolean => attempt(() => unseal(FORMAT, stored)).ok;

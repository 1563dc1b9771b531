import { attempt, type Result } from '../result.ts';
import type { ViewedStudy } from '../../study/view.ts';
import { seal, unseal } from './seal.ts';
import { damaged, packStudy, unpackStudy } from './versions.ts';

// A study in storage has the bits of a URL, uncompressed: it may be any size, and reading it is always linear.
const FORMAT = 's';

export function storeStudy(viewed: ViewedStudy): string {
  const bytes = packStudy(viewed).replace(/[^]/g, (unit) =>
    String.fromCharCode(unit.charCodeAt(0) >> 8, unit.charCodeAt(0) & 255)
  );
  return seal(FORMAT, btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''));
}

export function restoreStudy(stored: string): Result<ViewedStudy> {
  return attempt(() => {
    const { version, body } = unseal(FORMAT, stored);
    if (body.length % 4 === 1) damaged();
    const bytes = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
    return unpackStudy(
      bytes.replace(/[^]{2}/g, (two) => String.fromCharCode((two.charCodeAt(0) << 8) | two.charCodeAt(1))),
      version
    );
  });
}

export type Condition = 'intact' | 'newer' | 'damaged';

/** A later release may add a section under the same version, so this reads them all. It plays no move. */
export function conditionOf(stored: string): Condition {
  const read = restoreStudy(stored);
  if (read.ok) return 'intact';
  return read.error.code === 'newerVersion' ? 'newer' : 'damaged';
}

export const isIntact = (stored: string): boolean => conditionOf(stored) === 'intact';

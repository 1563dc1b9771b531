import { attempt, type Result } from '../result.ts';
import type { ViewedStudy } from '../../study/view.ts';
import { seal, unseal } from './seal.ts';
import { damaged } from './problems.ts';
import { packStudy, unpackStudy } from './versions.ts';

// A study in storage has the bits of a URL, uncompressed: it may be any size, and reading it is always linear.
const FORMAT = 's';

/** Built in runs, since a string for each character takes seconds for a study of megabytes. */
function textOf(length: number, codeAt: (at: number) => number): string {
  let text = '';
  for (let at = 0; at < length;) {
    const codes: number[] = [];
    while (at < length && codes.length < 4096) codes.push(codeAt(at++));
    text += String.fromCharCode(...codes);
  }
  return text;
}

export function storeStudy(viewed: ViewedStudy): string {
  const units = packStudy(viewed);
  const bytes = textOf(2 * units.length, (at) => (units.charCodeAt(at >> 1) >> (at % 2 ? 0 : 8)) & 255);
  return seal(FORMAT, btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''));
}

export function restoreStudy(stored: string): Result<ViewedStudy> {
  return attempt(() => {
    const { version, body } = unseal(FORMAT, stored);
    if (body.length % 4 === 1) damaged();
    const bytes = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
    if (bytes.length % 2) damaged();
    const unitAt = (at: number): number => (bytes.charCodeAt(2 * at) << 8) | bytes.charCodeAt(2 * at + 1);
    return unpackStudy(textOf(bytes.length / 2, unitAt), version);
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

import type { ViewedStudy } from '../study/view.ts';
import { fileKindOf } from './file-kind.ts';
import { restoreStudy, storeStudy } from './own/stored.ts';
import { refuse } from './problems.ts';

const FORMAT = 'rensa-lab-study';
const VERSION = 1;
export const MAX_FILE_MEGABYTES = 50;

export const isStudyFile = (text: string): boolean => fileKindOf(text) === 'study';

/** A study of any size, as the text of a file. */
export const writeStudyFile = (viewed: ViewedStudy): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, study: storeStudy(viewed) }, null, 2)}\n`;

function parsed(text: string): { version?: unknown; study?: unknown } {
  try {
    return JSON.parse(text.trim());
  } catch {
    return refuse('fileDamaged');
  }
}

export function readStudyFile(text: string): ViewedStudy {
  if (text.length > MAX_FILE_MEGABYTES * 1e6) refuse('tooLarge', { megabytes: MAX_FILE_MEGABYTES });
  const { version, study } = parsed(text);
  if (typeof version === 'number' && version > VERSION) refuse('newerVersion');
  if (version !== VERSION || typeof study !== 'string') return refuse('fileDamaged');
  const read = restoreStudy(study);
  if (read.ok) return read.value;
  return refuse(read.error.code === 'newerVersion' ? 'newerVersion' : 'fileDamaged');
}

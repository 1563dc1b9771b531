import { STANDARD_SIZE, type Size } from '../engine/size.ts';
import { newStudy, type ViewedStudy } from '../study/view.ts';
import { fileKindOf } from './file-kind.ts';
import { readNexusTag } from './foreign/nexus.ts';
import { refuse } from './problems.ts';
import { attempt, type Result } from './result.ts';
import { readUrlIn } from './read-url.ts';
import { isStudyFile, readStudyFile } from './study-file.ts';
import type { Doubt } from './text/find-board.ts';
import { readBoardText, sizeOfText, type TextRead } from './text/read-text.ts';

export const MAX_TEXT_LENGTH = 1_000_000;
const OTHER_URL = /https?:\/\/([^\s/?#<>]{1,80})\S*/gi;

function readAroundOtherUrls(text: string, size: Size): TextRead {
  const [other] = text.matchAll(OTHER_URL);
  const rest = text.replace(OTHER_URL, '');
  if (!other) return readBoardText(text, size);
  const read = attempt(() => readBoardText(rest, size));
  return !read.ok && read.error.code === 'noField'
    ? refuse('unknownSite', { host: other[1] })
    : readBoardText(rest, size);
}

function readAnyText(text: string, size: Size): ViewedStudy | TextRead {
  if (isStudyFile(text)) return readStudyFile(text);
  if (fileKindOf(text) === 'backup') refuse('isBackup');
  if (text.length > MAX_TEXT_LENGTH) refuse('tooLarge', { megabytes: 1 });
  if (!text.trim()) refuse('empty');
  const linked = readUrlIn(text);
  if (linked) return linked;
  const tagged = readNexusTag(text);
  return tagged ? newStudy([tagged]) : readAroundOtherUrls(text, size);
}

/** Board text that was read may leave doubts, which are to be shown beside it. */
export type StudyRead = Result<ViewedStudy> & { doubts?: readonly Doubt[] };

function withDoubts(read: Result<ViewedStudy | TextRead>): StudyRead {
  if (!read.ok) return read;
  const { value } = read;
  return 'doubts' in value
    ? { ok: true, value: newStudy([value.chapter]), doubts: value.doubts }
    : { ok: true, value };
}

/**
 * Reads a study file, or board text, our URL or another simulator's, alone or inside a message. It never throws.
 * `size` is that of the study which the text is pasted into.
 */
export function readStudy(text: string, size: Size = STANDARD_SIZE): StudyRead {
  const read = attempt(() => readAnyText(text, size));
  if (read.ok || read.error.code !== 'noBoardInUrl') return withDoubts(read);
  // A site's address that holds no board gives way to a field beside it.
  const typed = attempt(() => readBoardText(text.replace(OTHER_URL, ''), size));
  return withDoubts(!typed.ok && typed.error.code === 'noField' ? read : typed);
}

/** The size at which board text can be read, if all its rows agree on one. */
export function sizeThatReads(text: string): Size | undefined {
  const size = text.length > MAX_TEXT_LENGTH ? undefined : sizeOfText(text.replace(OTHER_URL, ''));
  return size && readStudy(text, size).ok ? size : undefined;
}

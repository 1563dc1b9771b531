import { refuse } from '$lib/formats/problems.ts';
import { attempt, type Result } from '$lib/formats/result.ts';
import { MAX_TEXT_LENGTH, readStudy } from '$lib/formats/read-study.ts';
import { MAX_FILE_MEGABYTES, isStudyFile } from '$lib/formats/study-file.ts';
import { readTextFile } from '$lib/platform/files.ts';
import { openImported } from '../common/handover.ts';
import { notices } from '../common/notices.ts';
import { problemText } from '../common/problem-text.ts';

const headOf = (file: File): Promise<string> =>
  file
    .slice(0, 100)
    .text()
    .catch(() => '');

export async function textOfFile(file: File): Promise<Result<string>> {
  const megabytes = isStudyFile(await headOf(file)) ? MAX_FILE_MEGABYTES : MAX_TEXT_LENGTH / 1e6;
  if (file.size > megabytes * 1e6) return attempt(() => refuse('tooLarge', { megabytes }));
  const value = await readTextFile(file).catch(() => '\0');
  return attempt(() => (value.includes('\0') ? refuse('notText') : value));
}

export function importText(text: string): void {
  const read = readStudy(text);
  if (read.ok) openImported(read.value);
  else notices.problem(problemText(read.error));
}

export async function importFile(file: File): Promise<void> {
  if ((await headOf(file)).includes('"rensa-lab-backup"'))
    return (await import('../library/backing-up.svelte.ts')).restoreBackup(file);
  const text = await textOfFile(file);
  if (text.ok) importText(text.value);
  else notices.problem(problemText(text.error));
}

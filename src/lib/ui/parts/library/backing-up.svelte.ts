import { attempt, refuse } from '$lib/formats/problems.ts';
import { download, readTextFile } from '$lib/platform/files.ts';
import {
  MAX_BACKUP_MEGABYTES,
  newRecords,
  readBackup,
  vetted,
  writeBackup
} from '$lib/platform/library/backup.ts';
import { addRecords, allRecords, type StoredRecord } from '$lib/platform/library/database.ts';
import { progress } from '$lib/platform/progress.svelte.ts';
import { mergeSettings, settings } from '$lib/platform/settings.svelte.ts';
import { notices } from '../common/notices.ts';
import { problemText } from '../common/problem-text.ts';
import { t } from './text.ts';

const RECORDS_BETWEEN_PAUSES = 200;
const MAX_BYTES = MAX_BACKUP_MEGABYTES * 1e6;

/** How far a restore has come, while one runs. */
export const restoring: { share?: number } = $state({});

export function downloadJson(json: string, name: string): Blob {
  const file = new Blob([json], { type: 'application/json' });
  download(file, `rensa-lab-${name}.json`);
  return file;
}

export async function backUp(): Promise<void> {
  const studies = await allRecords().catch(() => notices.problem(t.cannotRead));
  if (!studies) return;
  const file = downloadJson(
    writeBackup({ studies, settings, progress: progress.stored }),
    new Date().toLocaleDateString('sv')
  );
  if (file.size > MAX_BYTES) notices.problem(t.tooBigToRestore);
}

async function vetAll(records: unknown[]): Promise<StoredRecord[]> {
  const checked: StoredRecord[] = [];
  for (const record of records)
    if (checked.push(vetted(record)) % RECORDS_BETWEEN_PAUSES === 0) {
      restoring.share = checked.length / records.length;
      await new Promise((resume) => setTimeout(resume));
    }
  return checked;
}

export async function restoreBackup(file: File): Promise<void> {
  const read =
    file.size > MAX_BYTES
      ? attempt(() => refuse('tooLarge', { megabytes: MAX_BACKUP_MEGABYTES }))
      : readBackup(await readTextFile(file).catch(() => ''));
  if (!read.ok) return notices.problem(problemText(read.error));
  try {
    const incoming = await vetAll(read.value.studies);
    const added = await addRecords((present) => newRecords(incoming, present));
    mergeSettings(read.value.settings);
    progress.merge(read.value.progress);
    const damaged = added.filter((record) => 'damaged' in record).length;
    notices.show({
      text: t.restored(added.length - damaged, incoming.length - added.length, damaged),
      problem: damaged > 0
    });
  } catch {
    notices.problem(t.cannotSave);
  } finally {
    restoring.share = undefined;
  }
}

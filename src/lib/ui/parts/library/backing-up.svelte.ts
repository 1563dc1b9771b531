import { refuse } from '$lib/formats/problems.ts';
import { attempt } from '$lib/formats/result.ts';
import { download, readTextFile } from '$lib/platform/files.ts';
import {
  MAX_BACKUP_MEGABYTES,
  readBackup,
  storable,
  vetted,
  writeBackup,
  type Backup
} from '$lib/platform/storage/library/backup.ts';
import { bin } from '$lib/platform/storage/library/bin.ts';
import { mergeRecords } from '$lib/platform/storage/library/database.ts';
import { isEntry } from '$lib/platform/storage/library/entry.ts';
import { formStore, ownForms } from '$lib/platform/storage/library/own-forms.svelte.ts';
import { noteBackup } from '$lib/platform/storage/library/safekeeping.ts';
import {
  isFromNewer,
  listRecent,
  mergeShelves,
  setAsideValues
} from '$lib/platform/storage/library/shelves.ts';
import { isNewerDatabase, library, type StoredRecord } from '$lib/platform/storage/store.ts';
import { progress } from '$lib/platform/storage/progress.svelte.ts';
import { mergeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
import type { Notice } from '$lib/state/notices.svelte.ts';
import { notices } from '$lib/ui/app/notices.ts';
import { problemText } from '$lib/ui/app/problem-text.ts';
import { autosave } from '$lib/ui/app/workspace.ts';
import { failureText } from './commands.ts';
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

/** Holds even the studies that storage has refused, since it is then their only way out. */
export async function backUp(): Promise<void> {
  await autosave.flush();
  const { records, unreadable, ...listed } = await listRecent();
  let { error } = listed;
  const stored = await Promise.all(
    [library, bin, formStore].map((store) => store.all().catch((refusal) => ((error = refusal), [])))
  );
  await progress.load().catch((refusal) => (error = refusal));
  const file = downloadJson(
    writeBackup({
      studies: stored[0],
      recent: [...records, ...unreadable],
      bin: stored[1],
      forms: stored[2],
      setAside: setAsideValues(),
      settings,
      progress: progress.stored
    }),
    new Date().toLocaleDateString('sv')
  );
  if (error) notices.problem(isNewerDatabase(error) ? t.newerLibrary : t.incomplete);
  else if (file.size > MAX_BYTES) notices.problem(t.tooBigToRestore);
  else noteBackup();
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

/** Rejects only if the saved studies cannot be written, and then nothing has changed. */
async function merge(backup: Backup): Promise<Notice> {
  const incoming = await vetAll(backup.studies);
  const added = await mergeRecords(incoming);
  await autosave.flush();
  const others = await mergeShelves(backup).catch(() => undefined);
  const forms = await ownForms.merge(backup.forms.map(storable)).catch(() => undefined);
  const outcomes = {
    forms: forms === undefined ? 'failed' : 'kept',
    others: others ? 'kept' : 'failed',
    settings: backup.settings === undefined ? 'kept' : mergeSettings(backup.settings),
    progress: await progress.merge(backup.progress)
  } as const;
  const losses = (['forms', 'progress', 'settings', 'others'] as const).flatMap((part) => {
    const outcome = outcomes[part];
    return outcome === 'kept' ? [] : t.notKept(t.parts[part], t.causesOfLoss[outcome]);
  });

  const unlisted = added.filter((record) => !isEntry(record));
  const unreadable = [...unlisted, ...(others?.aside ?? [])];
  const newer = unreadable.filter(isFromNewer).length;
  const ids = new Set(incoming.map(({ id }) => id));
  const beside = added.filter((record) => !ids.has(record.id) && isEntry(record)).length;
  const sentences = [
    ...losses,
    t.restored(added.length - unlisted.length, incoming.length - added.length, unreadable.length - newer),
    beside ? t.restoredBeside(beside) : '',
    others?.recent || others?.bin ? t.restoredOthers(others.recent, others.bin) : '',
    forms ? t.restoredForms(forms) : '',
    newer ? t.restoredNewer(newer) : ''
  ];
  return { text: sentences.join(''), problem: losses.length + unreadable.length > 0, lasting: beside > 0 };
}

export async function restoreBackup(file: File): Promise<void> {
  const read =
    file.size > MAX_BYTES
      ? attempt(() => refuse('tooLarge', { megabytes: MAX_BACKUP_MEGABYTES }))
      : readBackup(await readTextFile(file).catch(() => ''));
  if (!read.ok) return notices.problem(problemText(read.error));
  try {
    notices.show(await merge(read.value));
  } catch (error) {
    notices.problem(failureText(error));
  } finally {
    restoring.share = undefined;
  }
}

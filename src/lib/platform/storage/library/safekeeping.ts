import * as v from 'valibot';
import { readStored, writeStored } from '../web-storage.svelte.ts';
import { Time, isNewer } from './entry.ts';
import { announceChange } from '../store.ts';

const LAST_BACKUP = 'last-backup';
const LastBackupSchema = v.object({ version: v.literal(1), at: Time });

export const isPersistent = async (): Promise<boolean> =>
  (await navigator.storage?.persisted().catch(() => false)) ?? false;

export function lastBackup(): number | undefined {
  const stored = readStored(LAST_BACKUP);
  return v.is(LastBackupSchema, stored) ? stored.at : undefined;
}

export function noteBackup(): void {
  if (!isNewer(readStored(LAST_BACKUP))) writeStored(LAST_BACKUP, { version: 1, at: Date.now() });
  announceChange();
}

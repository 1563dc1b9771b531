import * as v from 'valibot';
import { readStored, writeStored } from '../web-storage.svelte.ts';
import { Time, isNewer } from './entry.ts';
import { announceChange } from './store.ts';

const LAST_BACKUP = 'last-backup';
const LastBackupSchema = v.object({ version: v.literal(1), at: Time });

let asked = false;

/** Once a visit, since some browsers put the question to the player. A page served without HTTPS cannot ask. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  void navigator.storage?.persist().then(announceChange, () => {});
}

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

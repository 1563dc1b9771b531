import * as v from 'valibot';
import { checksum } from '../../formats/own/seal.ts';
import { restoreStudy } from '../../formats/own/stored.ts';
import { attempt, refuse, type Result } from '../../formats/problems.ts';
import type { StoredRecord } from './database.ts';
import { isEntry } from './entry.ts';

export const MAX_BACKUP_MEGABYTES = 50;
const FORMAT = 'rensa-lab-backup';

const HeadSchema = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)) });
/** Version 1. The parts are checked one by one, so that one damaged record does not spoil the rest. */
const BackupSchema = v.object({
  studies: v.array(v.unknown()),
  settings: v.optional(v.unknown()),
  progress: v.optional(v.unknown())
});
const SetAsideSchema = v.object({ id: v.pipe(v.string(), v.startsWith('damaged-')), damaged: v.unknown() });

export type Backup = v.InferOutput<typeof BackupSchema>;

export const writeBackup = (backup: Backup): string =>
  JSON.stringify({ format: FORMAT, version: 1, ...backup });

export function readBackup(text: string): Result<Backup> {
  return attempt(() => {
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
    if (!v.is(HeadSchema, json)) return refuse('notBackup');
    if (json.version > 1) refuse('newerVersion');
    return v.is(BackupSchema, json) ? json : refuse('notBackup');
  });
}

/** A record from a file as it will be stored: itself if it opens, and otherwise wrapped and set aside. */
export function vetted(record: unknown): StoredRecord {
  if (isEntry(record) ? restoreStudy(record.study).ok : v.is(SetAsideSchema, record))
    return record as StoredRecord;
  const setAside = { id: `damaged-${checksum(JSON.stringify(record))}`, damaged: record };
  return setAside;
}

const contentOf = (record: unknown): string =>
  isEntry(record)
    ? JSON.stringify([record.study, record.tags])
    : JSON.stringify(v.is(SetAsideSchema, record) ? record.damaged : record);

/**
 * The incoming records that are new. One that differs from its namesake is kept beside it, under an id made from its
 * content, so that nothing is overwritten and a second restore adds nothing.
 */
export function newRecords(
  incoming: readonly StoredRecord[],
  present: readonly StoredRecord[]
): StoredRecord[] {
  const contents = new Map(present.map((record) => [record.id, contentOf(record)]));
  const damaged = new Set(present.filter((record) => !isEntry(record)).map(contentOf));
  return incoming.flatMap((record) => {
    const content = contentOf(record);
    let { id } = record;
    while (contents.has(id) && contents.get(id) !== content) id += `-${checksum(content)}`;
    if (contents.has(id) || damaged.has(content)) return [];
    contents.set(id, content);
    return [{ ...record, id }];
  });
}

import { fileKindOf } from '$lib/formats/file-kind.ts';
import * as v from 'valibot';
import { checksum } from '$lib/formats/own/seal.ts';
import { refuse } from '$lib/formats/problems.ts';
import { attempt, type Result } from '$lib/formats/result.ts';
import type { StoredRecord } from '../store.ts';
import { holdOneStudy, isEntry, isNewer } from './entry.ts';

export const MAX_BACKUP_MEGABYTES = 50;
const FORMAT = 'rensa-lab-backup';
const VERSION = 3;

const HeadSchema = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)) });
/** The parts are checked one by one, so that one damaged record does not spoil the rest. */
const BackupSchema = v.object({
  studies: v.array(v.unknown()),
  settings: v.optional(v.unknown()),
  progress: v.optional(v.unknown()),
  // From version 2.
  recent: v.optional(v.array(v.unknown()), []),
  bin: v.optional(v.array(v.unknown()), []),
  setAside: v.optional(v.array(v.unknown()), []),
  // From version 3.
  forms: v.optional(v.array(v.unknown()), [])
});
const SetAsideSchema = v.object({ id: v.pipe(v.string(), v.startsWith('damaged-')), damaged: v.unknown() });

export type Backup = v.InferOutput<typeof BackupSchema>;

/** One with no forms is written as version 2, which earlier releases can restore. */
export const writeBackup = (backup: v.InferInput<typeof BackupSchema>): string =>
  JSON.stringify({ format: FORMAT, version: backup.forms?.length ? VERSION : 2, ...backup });

export function readBackup(text: string): Result<Backup> {
  return attempt(() => {
    if (fileKindOf(text) === 'study') refuse('isStudyFile');
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
    if (!v.is(HeadSchema, json)) return refuse('notBackup');
    if (json.version > VERSION) refuse('newerVersion');
    const parts = v.safeParse(BackupSchema, json);
    return parts.success ? parts.output : refuse('notBackup');
  });
}

const hasId = (record: unknown): record is StoredRecord => v.is(v.object({ id: v.string() }), record);

/** Wraps anything at all so that the library's store can hold it, unread. */
export const setAside = (value: unknown): v.InferOutput<typeof SetAsideSchema> => ({
  id: `damaged-${checksum(JSON.stringify(value))}`,
  damaged: value
});

/** Anything from a file, as a store can hold it. */
export const storable = (record: unknown): StoredRecord => (hasId(record) ? record : setAside(record));

export const unwrapped = (record: unknown): unknown =>
  v.is(SetAsideSchema, record) ? record.damaged : record;

/** A record from a file as it will be stored: itself if it opens or is a newer version's, and otherwise set aside. */
export function vetted(record: unknown): StoredRecord {
  if (isEntry(record)) return record;
  if (v.is(SetAsideSchema, record) || (hasId(record) && isNewer(record))) return record;
  return setAside(record);
}

function contentOf(record: unknown): string {
  if (isEntry(record)) return JSON.stringify([record.study, record.tags]);
  const held = unwrapped(record);
  return JSON.stringify(hasId(held) ? { ...held, id: '' } : held);
}

const isSame = (one: StoredRecord, other: StoredRecord): boolean =>
  isEntry(one) && isEntry(other) ? holdOneStudy(one, other) : contentOf(one) === contentOf(other);

/**
 * The incoming records that are new. One that differs from its namesake in more than tags or view is kept beside it,
 * under an id made from its content, so that nothing is overwritten and a second restore adds nothing.
 */
export function newRecords(
  incoming: readonly StoredRecord[],
  present: readonly StoredRecord[]
): StoredRecord[] {
  const byId = new Map(present.map((record) => [record.id, record]));
  const damaged = new Set(present.filter((record) => !isEntry(record)).map(contentOf));
  return incoming.flatMap((record) => {
    const content = contentOf(record);
    let { id } = record;
    while (byId.has(id) && !isSame(byId.get(id)!, record)) id += `-${checksum(content)}`;
    if (byId.has(id) || damaged.has(content)) return [];
    byId.set(id, record);
    return [{ ...record, id }];
  });
}

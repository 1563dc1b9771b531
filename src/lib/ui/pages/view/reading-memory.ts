// A reading lasts as long as its tab. Each study has its own, since a page may embed several.
import { checksum } from '$lib/formats/own/seal.ts';
import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
import type { KeptReading } from '$lib/state/viewer/reader.svelte.ts';

/** What begins the hash that stands for a file which is too large for a URL. */
export const FILE_HASH = 'file-';

const nameOf = (hash: string): string => `reading.${checksum(hash)}`;

export function recall(hash: string): KeptReading | undefined {
  const kept = readStored(nameOf(hash), 'sessionStorage') as KeptReading | undefined;
  return kept?.version === 1 ? kept : undefined;
}

export const keep = (hash: string, kept: KeptReading): void =>
  void writeStored(nameOf(hash), kept, 'sessionStorage');

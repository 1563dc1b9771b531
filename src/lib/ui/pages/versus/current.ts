import { BOUT_FORMAT } from '$lib/platform/bout-schema.ts';
import { readStored, writeStored } from '$lib/platform/storage.svelte.ts';
import { CurrentBout } from '$lib/state/current-bout.svelte.ts';
import { playServices } from '$lib/ui/parts/play/services.ts';

export const current = new CurrentBout(readStored('match', 'sessionStorage', BOUT_FORMAT), playServices);

addEventListener('pagehide', () =>
  writeStored('match', current.bout?.record ?? null, 'sessionStorage', BOUT_FORMAT)
);

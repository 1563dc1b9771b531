import { readStored, writeStored } from '$lib/platform/storage.svelte.ts';
import { CurrentBout } from '$lib/state/current-bout.svelte.ts';
import { playServices } from '$lib/ui/parts/play/services.ts';

export const current = new CurrentBout(readStored('match', 'sessionStorage'), playServices);

addEventListener('pagehide', () => writeStored('match', current.bout?.record ?? null, 'sessionStorage'));

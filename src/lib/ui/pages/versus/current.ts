import { MATCH_FORMAT } from '$lib/platform/storage/match-record.ts';
import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
import { CurrentMatch } from '$lib/state/match/current-match.svelte.ts';
import { playServices } from '$lib/ui/parts/play/services.ts';

export const current = new CurrentMatch(readStored('match', 'sessionStorage', MATCH_FORMAT), playServices);

const save = (): boolean =>
  writeStored('match', current.live?.record ?? null, 'sessionStorage', MATCH_FORMAT);

// A phone may discard a hidden page without `pagehide`.
document.addEventListener('visibilitychange', () => document.hidden && save());
addEventListener('pagehide', save);

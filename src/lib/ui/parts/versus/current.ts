import { newId } from '$lib/platform/chance.ts';
import { MATCH_FORMAT } from '$lib/platform/storage/match-record.ts';
import { recent, type RecentRecord } from '$lib/platform/storage/recent.ts';
import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
import { CurrentMatch } from '$lib/state/match/current-match.svelte.ts';
import { autosave } from '$lib/ui/app/workspace.ts';
import { playServices } from '$lib/ui/parts/play/services.ts';
import { namesIn } from './names.ts';
import { versusText } from './text.ts';

/** The time follows it in a match's id, so these ids sort in the order of play, whatever has been changed since. */
const MATCH_ID = 'versus-';

export const current = new CurrentMatch(readStored('match', 'sessionStorage', MATCH_FORMAT), {
  ...playServices,
  autosave,
  newMatchId: () => `${MATCH_ID}${Date.now()}-${newId()}`,
  wording: {
    names: namesIn,
    against: (name, other) => versusText.against(name, other),
    round: (number) => versusText.round(number)
  }
});

/** The study of the match that was played last, in any tab, while Recent has it. */
export async function lastMatch(): Promise<RecentRecord | undefined> {
  const { records } = await recent.list();
  return records.filter(({ id }) => id.startsWith(MATCH_ID)).sort((a, b) => b.id.localeCompare(a.id))[0];
}

const save = (): boolean =>
  writeStored('match', current.live?.record ?? null, 'sessionStorage', MATCH_FORMAT);

// A phone may discard a hidden page without `pagehide`.
document.addEventListener('visibilitychange', () => document.hidden && save());
addEventListener('pagehide', save);

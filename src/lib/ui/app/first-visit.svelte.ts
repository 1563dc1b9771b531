import { recent } from '$lib/platform/storage/recent.ts';
import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
import type { Identity } from '$lib/state/study/open-study.svelte.ts';
import { address, autosave, openStudy } from './workspace.ts';

/** The library's and Train's. Neither exists before the player has been there. */
const DATABASES = ['rensa-lab', 'rensa-lab-progress'];

/** Whether to welcome the player. The welcome belongs to the newcomer's example, and stands beside no other study. */
class FirstVisit {
  #example: Identity | undefined = $state.raw();

  get welcomes(): boolean {
    return this.#example === openStudy.identity;
  }

  /** Call it once the tab has resumed its work, and before any page. */
  async begin(): Promise<void> {
    const cameByUrl = location.hash && location.hash !== `#${address.hash}`;
    if (cameByUrl || !autosave.standingOf().starter || readStored('welcomed') || readStored('progress'))
      return;
    if ((await recent.list()).records.length) return;
    try {
      if ((await indexedDB.databases()).some(({ name }) => DATABASES.includes(name!))) return;
    } catch {
      // Storage is blocked, so nothing is stored.
    }
    this.#example = openStudy.identity;
  }

  end(): void {
    if (this.#example) writeStored('welcomed', { version: 1 });
    this.#example = undefined;
  }
}

export const firstVisit = new FirstVisit();

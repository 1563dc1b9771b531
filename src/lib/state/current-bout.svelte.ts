import { parseBout } from '$lib/platform/bout-schema.ts';
import { randomSeed } from '$lib/platform/chance.ts';
import { settings } from '$lib/platform/settings.svelte.ts';
import { readStored, writeStored } from '$lib/platform/storage.svelte.ts';
import { Bout } from './bout.svelte.ts';

/** This tab's match. It outlives the page and a reload, so that a visit to the sandbox loses nothing. */
class CurrentBout {
  bout: Bout | undefined = $state.raw();

  constructor() {
    const record = parseBout(readStored('match', 'sessionStorage'));
    this.bout = record && new Bout(record);
    addEventListener('pagehide', () => writeStored('match', this.bout?.record ?? null, 'sessionStorage'));
  }

  /** With no seed, one is drawn. */
  start(seed?: number): void {
    const chosen = { seed: seed ?? randomSeed(), seedChosen: seed !== undefined };
    this.bout = new Bout(parseBout({ version: 1, settings, ...chosen, recordings: [''], ended: false })!);
    this.bout.resume();
  }

  rematch(): void {
    const { seed, seedChosen } = this.bout!.record;
    this.start(seedChosen ? seed : undefined);
  }
}

export const current = new CurrentBout();

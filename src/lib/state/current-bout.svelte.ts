import { BOUT_FORMAT, parseBout } from '$lib/platform/bout-schema.ts';
import { Bout, type BoutServices } from './bout.svelte.ts';

/** This tab's match. It outlives the page and a reload, so that a visit to the sandbox loses nothing. */
export class CurrentBout {
  bout: Bout | undefined = $state.raw();

  constructor(
    stored: unknown,
    private readonly services: BoutServices & { randomSeed: () => number }
  ) {
    const record = parseBout(stored);
    this.bout = record && new Bout(record, services);
  }

  /** With no seed, one is drawn. */
  start(seed?: number): void {
    const { settings, randomSeed } = this.services;
    const chosen = { seed: seed ?? randomSeed(), seedChosen: seed !== undefined };
    const record = parseBout({
      version: BOUT_FORMAT.version,
      settings,
      ...chosen,
      recordings: [''],
      ended: false
    })!;
    this.bout = new Bout(record, this.services);
    this.bout.resume();
  }

  rematch(): void {
    const { seed, seedChosen } = this.bout!.record;
    this.start(seedChosen ? seed : undefined);
  }
}

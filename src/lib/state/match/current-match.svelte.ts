import { MATCH_FORMAT, parseMatch } from '$lib/platform/storage/match-record.ts';
import { LiveMatch, type LiveMatchServices } from './live-match.svelte.ts';

/** This tab's match. It outlives the page and a reload, so that a visit to the sandbox loses nothing. */
export class CurrentMatch {
  live: LiveMatch | undefined = $state.raw();

  constructor(
    stored: unknown,
    private readonly services: LiveMatchServices & { randomSeed: () => number }
  ) {
    const record = parseMatch(stored);
    this.live = record && new LiveMatch(record, services);
  }

  /** With no seed, one is drawn. */
  start(seed?: number): void {
    const { settings, randomSeed } = this.services;
    const chosen = { seed: seed ?? randomSeed(), seedChosen: seed !== undefined };
    const record = parseMatch({
      version: MATCH_FORMAT.version,
      settings,
      ...chosen,
      recordings: [''],
      ended: false
    })!;
    this.live = new LiveMatch(record, this.services);
    this.live.resume();
  }

  rematch(): void {
    const { seed, seedChosen } = this.live!.record;
    this.start(seedChosen ? seed : undefined);
  }
}

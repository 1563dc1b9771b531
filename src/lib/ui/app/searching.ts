import type { Search } from '$lib/state/query.svelte.ts';

/** The worker, and the code that talks to it, load with the first question. */
export const search: Search = (...job) =>
  import('$lib/platform/workers/searcher.ts').then((loaded) => loaded.search(...job));

import type { Answer, JobName, Question } from '$lib/platform/workers/search.worker.ts';
import type { search } from '$lib/platform/workers/searcher.ts';

export type Search = typeof search;

/**
 * Keeps a worker's answer to a question that changes. An answer to any earlier question is never shown, and its search
 * is stopped. Make one while a component initialises.
 */
export class Query<Name extends JobName> {
  #settled: { key: string; answer?: Answer<Name>; error?: unknown } | undefined = $state.raw();
  readonly #key: string | undefined;
  progress: number = $state(0);

  constructor(search: Search, name: Name, question: () => Question<Name> | undefined) {
    this.#key = $derived(JSON.stringify(question()));
    $effect(() => {
      const key = this.#key;
      if (!key) return;
      const stop = new AbortController();
      const { signal } = stop;
      const settle = (outcome: object): void => {
        if (!signal.aborted) this.#settled = { key, ...outcome };
      };
      this.progress = 0;
      search(name, JSON.parse(key), { signal, onProgress: (share) => (this.progress = share) }).then(
        (answer) => settle({ answer }),
        (error) => settle({ error })
      );
      return () => stop.abort();
    });
  }

  get answer(): Answer<Name> | undefined {
    return this.#settled?.key === this.#key ? this.#settled?.answer : undefined;
  }

  get error(): unknown {
    return this.#settled?.key === this.#key ? this.#settled?.error : undefined;
  }

  get waiting(): boolean {
    return this.#key !== undefined && this.#settled?.key !== this.#key;
  }
}

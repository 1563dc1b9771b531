import { proxy, wrap, type Remote } from 'comlink';
import { SearchError } from '$lib/search/kernel/limits.ts';
import { inLine, inShares } from './cores.ts';
import type { Answer, JobName, JobOptions, Listener, Question, SearchApi } from './search.worker.ts';

interface Connection {
  api: Remote<SearchApi>;
  /** Rejects if the worker cannot be loaded. */
  broken: Promise<never>;
}

const connections = new Map<number, Connection>();
const listening = new Map<number, JobOptions>();
let lastId = 0;

const listener: Listener = (id, callback, value) => listening.get(id)?.[callback]?.(value as never);

function connect(number: number): Connection {
  const worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      connections.delete(number);
      reject(new Error('The search could not be loaded.'));
    };
  });
  const api = wrap<SearchApi>(worker);
  void api.listen(proxy(listener));
  connections.set(number, { api, broken });
  return { api, broken };
}

async function runIn<Name extends JobName>(
  name: Name,
  question: Question<Name>,
  options: JobOptions,
  worker: number
): Promise<Answer<Name>> {
  const { signal } = options;
  signal?.throwIfAborted();
  const { api, broken } = connections.get(worker) ?? connect(worker);
  const id = ++lastId;
  const stop = (): void => void (listening.delete(id) && api.stop(id));
  listening.set(id, options);
  signal?.addEventListener('abort', stop);
  try {
    const { answer, refused } = await Promise.race([api.run(id, name, question), broken]);
    signal?.throwIfAborted();
    if (refused) throw new SearchError(refused);
    return answer as Answer<Name>;
  } finally {
    listening.delete(id);
    signal?.removeEventListener('abort', stop);
  }
}

async function sharedAdvice(question: Question<'advise'>, options: JobOptions): Promise<Answer<'advise'>> {
  const found = await inShares(options, (share, shares, own) =>
    runIn('scoutShare', { question, share, shares }, own, share)
  );
  return runIn('joinShares', { question, found }, { signal: options.signal }, 0);
}

/**
 * Runs a job in a worker. Jobs in one worker take turns, slice by slice, so a quick one never waits long. With no `worker`,
 * `advise` is shared among them all. Many jobs that are asked at once go to the `next` free one, in their order.
 */
export function search<Name extends JobName>(
  name: Name,
  question: Question<Name>,
  options: JobOptions = {},
  worker?: number | 'next'
): Promise<Answer<Name>> {
  if (worker === 'next') return inLine((free) => runIn(name, question, options, free));
  if (worker === undefined && name === 'advise')
    return sharedAdvice(question as Question<'advise'>, options) as Promise<Answer<Name>>;
  return runIn(name, question, options, worker ?? 0);
}

import { proxy, wrap } from 'comlink';
import type { EncodeGif } from './gif.worker.ts';
import type { TimedIllustration } from './pictures.ts';

/** Resolves to undefined if it is stopped. */
export function makeGif(
  frames: TimedIllustration[],
  cellSize: number,
  onprogress: (share: number) => void,
  signal: AbortSignal
): Promise<Blob | undefined> {
  const worker = new Worker(new URL('./gif.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Blob | undefined>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(undefined));
    worker.onerror = reject;
    wrap<EncodeGif>(worker)(frames, cellSize, proxy(onprogress)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

export interface SearchOptions {
  signal?: AbortSignal;
  /** Called with the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Lets waiting events run. A timer would add up to 4 ms each time. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/** Between two slices of a search: reports progress, and throws if the search has been stopped. */
export async function pause({ signal, onProgress }: SearchOptions, share: number): Promise<void> {
  onProgress?.(share);
  await nextTask();
  signal?.throwIfAborted();
}

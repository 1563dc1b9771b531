// The two ways to keep every core busy: one job in shares, or many jobs in a line.
import type { SearchOptions } from '$lib/search/kernel/slices.ts';

const MOST_WORKERS = 4;

const workerCount = (): number => Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1);

/** Runs one share in each worker, and reports their progress as one. */
export function inShares<Part>(
  { signal, onProgress }: SearchOptions,
  run: (worker: number, count: number, options: SearchOptions) => Promise<Part>
): Promise<Part[]> {
  const done = Array<number>(workerCount()).fill(0);
  return Promise.all(
    done.map(async (_, worker) => {
      const report = (share: number): void => {
        done[worker] = share;
        onProgress?.(done.reduce((sum, part) => sum + part) / done.length);
      };
      const part = await run(worker, done.length, { signal, onProgress: report });
      report(1);
      return part;
    })
  );
}

const waiting: ((worker: number) => void)[] = [];
let idle: number[] | undefined;

/** Runs a job in the first worker that has no other from this line. */
export async function inLine<Answer>(run: (worker: number) => Promise<Answer>): Promise<Answer> {
  idle ??= Array.from({ length: workerCount() }, (_, worker) => worker);
  const worker = idle.pop() ?? (await new Promise<number>((take) => waiting.push(take)));
  try {
    return await run(worker);
  } finally {
    const next = waiting.shift();
    if (next) next(worker);
    else idle.push(worker);
  }
}

const LONGEST_WAIT = 16_000;

/** Tries an import again until it succeeds, waiting longer each time. */
export async function untilLoaded<T>(load: () => Promise<T>, failed?: () => void): Promise<T> {
  for (let wait = 1000; ; wait = Math.min(2 * wait, LONGEST_WAIT))
    try {
      return await load();
    } catch {
      failed?.();
      await new Promise((resume) => setTimeout(resume, wait));
    }
}

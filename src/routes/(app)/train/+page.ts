/** Train shows progress and plans from it, so the page waits for it. Prerendering reads this file, but has no storage. */
export async function load(): Promise<void> {
  const { progress } = await import('$lib/platform/storage/progress.svelte.ts');
  await progress.loaded;
}

// The browser's side of a task in the viewer. The player's settings are read and never written.
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { runFrames } from '$lib/platform/frame-loop.ts';
import { settings } from '$lib/platform/storage/settings.svelte.ts';
import { untilLoaded } from '$lib/platform/until-loaded.ts';
import { SearchError } from '$lib/search/kernel/limits.ts';
import type { ScenarioServices } from '$lib/state/training/scenario-run.svelte.ts';
import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
import { SheetKeeper } from '$lib/state/viewer/sheet-keeper.svelte.ts';
import { BLANK_SHEET } from '$lib/state/viewer/sheet.ts';
import type { SoloServices } from '$lib/state/viewer/solo-run.svelte.ts';

const silence = (): void => {};

export const services: SoloServices & ScenarioServices = {
  settings,
  runFrames,
  // The viewer may lie in someone else's page, and has no switch for sound.
  sounds: { shift: silence, turn: silence, land: silence, link: silence, success: silence },
  // The sheet has the clock.
  stopwatch: () => () => 0,
  // The solver pauses every few milliseconds, so the viewer is spared a copy of the whole search worker.
  async solve(puzzle, signal) {
    const { solve } = await untilLoaded(() => import('$lib/search/solver/solve.ts'));
    try {
      return (await solve(puzzle, { limit: 1, signal }))[0];
    } catch (error) {
      if (error instanceof SearchError) return undefined;
      throw error;
    }
  }
};

/** Keeps the sheet of the chapter in view. Call it while a component initialises. */
export function keeperFor(reader: Reader): SheetKeeper {
  const { number } = reader;
  const keeper = new SheetKeeper(
    reader.sheets[number] ?? BLANK_SHEET,
    (sheet) => (reader.sheets = { ...reader.sheets, [number]: sheet }),
    () => performance.now() / 1000
  );
  $effect(() => {
    const follow = (): void => keeper.setClock(!document.hidden);
    const stop = on(document, 'visibilitychange', follow);
    untrack(follow);
    return () => (stop(), keeper.setClock(false));
  });
  return keeper;
}

import { flushSync } from 'svelte';
import { onTestFinished } from 'vitest';

/** Runs `make` as a component would while it initialises. Its effects last until the test ends. */
export function mounted(make) {
  let made;
  onTestFinished(
    $effect.root(() => {
      made = make();
    })
  );
  flushSync();
  return made;
}

export function reactive(object) {
  const state = $state(object);
  return state;
}

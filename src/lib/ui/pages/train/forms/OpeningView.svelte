<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import * as v from 'valibot';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
  import { KeptOpeningSchema, type KeptOpening } from '$lib/state/training/opening-drill.svelte.ts';
  import { seedWithOpening, type Opening } from '$lib/engine/openings.ts';
  import OpeningBench from './OpeningBench.svelte';

  interface Props {
    opening: Opening;
    seed?: number;
    /** In place of other openings and other pairs. */
    onward?: { label: string; run: () => void };
    children?: Snippet;
  }
  const { opening, seed, onward, children }: Props = $props();
  const key = $derived(`opening.${opening}`);
  const fresh = (from: number): KeptOpening => ({
    seed: seedWithOpening(opening, from),
    moves: [],
    seconds: 0
  });

  function resumed(): KeptOpening | undefined {
    const stored = readStored(key, 'sessionStorage');
    if (!v.is(KeptOpeningSchema, stored)) return;
    return stored.seed === seedWithOpening(opening, seed ?? stored.seed) ? stored : undefined;
  }

  let kept = $state.raw(untrack(() => resumed() ?? fresh(seed ?? randomSeed())));
</script>

{#key kept}
  <OpeningBench
    {opening}
    {kept}
    keep={(drill) => writeStored(key, drill, 'sessionStorage')}
    onretry={() => (kept = fresh(kept.seed))}
    {onward}
    {children}
  />
{/key}

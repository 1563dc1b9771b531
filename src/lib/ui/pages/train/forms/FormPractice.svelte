<script lang="ts">
  import { untrack } from 'svelte';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
  import { newRun, savedRun } from '$lib/state/training/form-run.svelte.ts';
  import type { Family } from '$lib/reading/forms.ts';
  import FormBench from './FormBench.svelte';

  const { family, seed }: { family: Family | 'tail'; seed?: number } = $props();
  const key = $derived(`form.${family === 'tail' ? family : family.id}`);
  let start = $state.raw(
    untrack(() => {
      const saved = savedRun(readStored(key, 'sessionStorage'));
      return saved && saved.seed === (seed ?? saved.seed) ? saved : newRun(seed ?? randomSeed());
    })
  );
</script>

{#key start}
  <FormBench
    {family}
    {start}
    save={(run) => writeStored(key, run, 'sessionStorage')}
    onretry={() => (start = newRun(start.seed))}
  />
{/key}

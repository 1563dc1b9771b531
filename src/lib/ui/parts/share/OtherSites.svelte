<script lang="ts">
  import { writeSide } from '$lib/formats/foreign/between-edits.ts';
  import { writeIshikawa } from '$lib/formats/foreign/ishikawa.ts';
  import { writeNexus } from '$lib/formats/foreign/nexus.ts';
  import { writePuyop } from '$lib/formats/foreign/puyop.ts';
  import type { ViewedStudy } from '$lib/study/view.ts';
  import CopyButton from './CopyButton.svelte';
  import { t } from './text.ts';

  /** Of a match, `alone` is the side that goes out. */
  const { viewed, alone }: { viewed: ViewedStudy; alone?: ViewedStudy } = $props();
  const WRITERS = { puyop: writePuyop, Ishikawa: writeIshikawa, 'Puyo Nexus': writeNexus };
</script>

{#each Object.entries(WRITERS) as [site, write] (site)}
  {const { url, losses } = $derived(alone ? writeSide(write, viewed, alone) : write(viewed))}
  <h3>{site}</h3>
  <p class={losses.length ? 'note warn' : 'muted'}>
    {losses.length ? t.leavesOut(losses.map((loss) => t.losses[loss])) : t.carriesAll}
  </p>
  <div class="row">
    <input readonly value={url} aria-label={site} onfocus={(event) => event.currentTarget.select()} />
    <CopyButton text={url} label={t.copySite(site)} />
  </div>
{/each}

<style>
  input {
    flex: 1 1 14em;
  }
</style>

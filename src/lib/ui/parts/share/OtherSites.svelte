<script lang="ts">
  import { sizeOf } from '$lib/engine/size.ts';
  import { writeSide } from '$lib/formats/foreign/between-edits.ts';
  import { writeIshikawa } from '$lib/formats/foreign/ishikawa.ts';
  import { writeNexus } from '$lib/formats/foreign/nexus.ts';
  import { writePuyop } from '$lib/formats/foreign/puyop.ts';
  import { chapterInView, type ViewedStudy } from '$lib/study/view.ts';
  import { sizeName } from '../rules/name-text.ts';
  import CopyButton from './CopyButton.svelte';
  import { t } from './text.ts';

  /** Of a match, `alone` is the side that goes out. */
  const { viewed, alone }: { viewed: ViewedStudy; alone?: ViewedStudy } = $props();
  const WRITERS = { puyop: writePuyop, Ishikawa: writeIshikawa, 'Puyo Nexus': writeNexus };
  const chapter = $derived(chapterInView(viewed));
</script>

{#each Object.entries(WRITERS) as [site, write] (site)}
  <h3>{site}</h3>
  {#if write.holdsSize(chapter)}
    {const { url, losses } = $derived(alone ? writeSide(write, viewed, alone) : write(viewed))}
    <p class={losses.length ? 'note warn' : 'muted'}>
      {losses.length ? t.leavesOut(losses.map((loss) => t.losses[loss])) : t.carriesAll}
    </p>
    <div class="row">
      <input readonly value={url} aria-label={site} onfocus={(event) => event.currentTarget.select()} />
      <CopyButton text={url} label={t.copySite(site)} />
    </div>
  {:else}
    <p class="note warn">{t.cannotHold(sizeName(sizeOf(chapter.rules)))}</p>
  {/if}
{/each}

<style>
  input {
    flex: 1 1 14em;
  }
</style>

<script lang="ts">
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { ranking } from '$lib/training/sprint/bests.ts';
  import { SPRINT_LENGTHS } from '$lib/training/sprint/lengths.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { trainPath } from '../paths.ts';
  import { t as sprintText } from '../sprint/text.ts';
  import { t } from './memory-text.ts';

  const bests = $derived(SPRINT_LENGTHS.flatMap((links) => ranking(progress.attempts, links).slice(0, 1)));
</script>

{#if bests.length}
  <h2>{t.sprintBests}</h2>
  <div class="row">
    {#each bests as { item, seconds } (item)}
      <a class="button" href={trainPath({ sprint: item })}>
        <span class="muted">{words.links(Number(item))}</span>
        {sprintText.seconds(seconds)}
      </a>
    {/each}
  </div>
{/if}

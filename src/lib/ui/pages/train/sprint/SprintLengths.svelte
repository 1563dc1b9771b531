<script lang="ts">
  import { goto } from '$app/navigation';
  import { SPRINT_LENGTHS } from '$lib/training/sprint/lengths.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { trainPath } from '../paths.ts';
  import { t } from './text.ts';

  const { links }: { links: number } = $props();
</script>

<div class="segments" role="group" aria-label={t.length}>
  {#each SPRINT_LENGTHS as length (length)}
    <button
      class="icon"
      aria-pressed={length === links}
      aria-label={words.links(length)}
      title={words.links(length)}
      onclick={() => goto(trainPath({ sprint: length }), { replaceState: true })}
    >
      {length}
    </button>
  {/each}
</div>

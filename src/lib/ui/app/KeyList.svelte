<script lang="ts">
  import type { KeyHelp } from './page-info.svelte.ts';

  const { keys }: { keys: KeyHelp } = $props();
</script>

<dl>
  {#each keys as [names, does] (does)}
    <dt class="row">
      {#each names as name (name)}<kbd>{name}</kbd>{/each}
    </dt>
    <dd>{does}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    align-items: center;
    gap: 7px 14px;
  }
</style>

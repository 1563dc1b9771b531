<script lang="ts">
  import type { Pair } from '$lib/engine/pair.ts';
  import PairIcon from './PairIcon.svelte';
  import { t } from './text.ts';

  const { pairs, size = 36 }: { pairs: readonly Pair[]; size?: number } = $props();
</script>

<div class="card" role="group" aria-label={t.next}>
  <span class="caption">{t.next}</span>
  <div class="row" style:min-height="{2 * size}px">
    {#each pairs as pair, order (order)}<PairIcon
        {pair}
        upright
        size="{order ? size * 0.72 : size}px"
      />{/each}
  </div>
</div>

<style>
  .card {
    padding: 3px 4px 6px;
    text-align: center;
  }
  .row {
    align-items: end;
    justify-content: center;
    gap: 4px;
  }
</style>

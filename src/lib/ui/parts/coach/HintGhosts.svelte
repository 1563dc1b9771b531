<script lang="ts">
  import { moveTo } from '$lib/board/geometry.ts';
  import type { Field } from '$lib/engine/field.ts';
  import { landPair } from '$lib/engine/landing.ts';
  import type { Pair, Placement } from '$lib/engine/pair.ts';

  const { field, pair, placement }: { field: Field; pair: Pair; placement: Placement } = $props();
</script>

{#each landPair(field, pair, placement).halves as { index, cell } (index)}
  <g data-testid="hint-ghost" transform={moveTo(index)}>
    <rect x="-46" y="-46" width="92" height="92" rx="16" />
    <use href="#puyo-{cell}0" transform="scale(0.78)" />
  </g>
{/each}

<style>
  rect {
    fill: var(--well);
    stroke: var(--go);
    stroke-width: 8;
  }
</style>

<script lang="ts">
  import { moveTo } from '$lib/board/geometry.ts';
  import type { Field, PlacedCell } from '$lib/engine/field.ts';
  import { landPair } from '$lib/engine/landing.ts';
  import type { Pair, Placement } from '$lib/engine/pair.ts';

  const {
    field,
    pair,
    placements,
    singled
  }: { field: Field; pair: Pair; placements: Placement[]; singled?: number } = $props();

  /** A hint that would share a cell with a better one is drawn only when it is singled out. */
  const halves = $derived.by(() => {
    const drawn: (PlacedCell & { rank: number })[] = [];
    for (const [rank, placement] of placements.entries()) {
      if (singled !== undefined && rank !== singled) continue;
      const landed = landPair(field, pair, placement).halves;
      const clashes = landed.some(({ index }) => drawn.some((half) => half.index === index));
      if (!clashes) drawn.push(...landed.map((half) => ({ ...half, rank })));
    }
    return drawn;
  });
</script>

{#each halves as half (`${half.rank} ${half.index}`)}
  {const leads = $derived(half.rank === halves[0].rank)}
  <g data-testid="hint-ghost" transform={moveTo(half.index)}>
    <rect class={{ leads }} x="-47" y="-47" width="94" height="94" rx="16" />
    <use href="#puyo-{half.cell}0" transform="scale(0.7)" opacity={leads ? 0.9 : 0.6} />
    {#if placements.length > 1}<text x="36" y="-34">{half.rank + 1}</text>{/if}
  </g>
{/each}

<style>
  rect {
    fill: var(--well);
    stroke: var(--accent);
    stroke-width: 3;
    stroke-dasharray: 8 8;
  }
  .leads {
    stroke-width: 7;
    stroke-dasharray: none;
  }
  text {
    fill: #fff;
    stroke: #161b29;
    stroke-width: 14;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: max(34px, var(--smallest-text));
    font-weight: 800;
    dominant-baseline: central;
    text-anchor: middle;
  }
</style>

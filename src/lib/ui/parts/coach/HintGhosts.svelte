<script lang="ts">
  import { moveTo } from '$lib/board/geometry.ts';
  import type { Field } from '$lib/engine/field.ts';
  import { landPair } from '$lib/engine/landing.ts';
  import type { Pair, Placement } from '$lib/engine/pair.ts';

  const {
    field,
    pair,
    placements,
    singled
  }: { field: Field; pair: Pair; placements: Placement[]; singled?: number } = $props();
  /** Offset and scale for the first, second and third ghost that share a cell. */
  const SEATS = ['scale(0.72)', 'translate(-27 -27) scale(0.44)', 'translate(27 -27) scale(0.44)'];
  const SHARED_FIRST = 'translate(0 14) scale(0.62)';

  const halves = $derived(
    placements
      .flatMap((placement, rank) =>
        landPair(field, pair, placement).halves.map((half) => ({ ...half, rank }))
      )
      .filter(({ rank }) => singled === undefined || rank === singled)
  );
</script>

{#each halves as half (`${half.rank} ${half.index}`)}
  {const sharing = $derived(halves.filter(({ index }) => index === half.index))}
  {const seat = $derived(sharing.indexOf(half))}
  {const leads = $derived(half.rank === halves[0].rank)}
  <g data-testid="hint-ghost" transform={moveTo(half.index)}>
    {#if !seat}<rect class={{ leads }} x="-47" y="-47" width="94" height="94" rx="16" />{/if}
    <g transform={!seat && sharing.length > 1 ? SHARED_FIRST : SEATS[seat]}>
      <use href="#puyo-{half.cell}0" opacity={leads ? 0.9 : 0.6} />
      <text x="30" y="48" font-size={seat ? 72 : 56}>{half.rank + 1}</text>
    </g>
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
    font-weight: 700;
    text-anchor: middle;
  }
</style>

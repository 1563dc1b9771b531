<script lang="ts">
  import type { Snippet } from 'svelte';
  import { aspectOf, croppedAspect } from '$lib/board/geometry.ts';
  import Puyo from '$lib/board/Puyo.svelte';
  import { STANDARD_GRID, type Grid } from '$lib/engine/grid.ts';
  import { coloursOf, type Pair } from '$lib/engine/pair.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { t } from './text.ts';

  /** A small screen shows only `rows` of the board. With no `pairs`, there is no room for them either. */
  const {
    rows,
    grid = STANDARD_GRID,
    pairs,
    children
  }: { rows: number; grid?: Grid; pairs?: readonly Pair[]; children: Snippet } = $props();
</script>

<div class="place">
  <div
    class={['cabinet night', { cropped: rows < grid.rows }]}
    style:--rows={rows}
    style:--used={croppedAspect(rows, grid)}
    style:--whole={aspectOf(false, grid)}
  >
    <div class="window">{@render children()}</div>
    {#if pairs}
      <div class="pairs">
        {#if pairs.length}<b>{t.pairs}</b>{/if}
        {#each pairs as pair, order (order)}
          {const [axis, child] = $derived(coloursOf(pair))}
          <span role="img" aria-label="{words.cells[axis]} {words.cells[child]}">
            <Puyo cell={child} size="100%" /><Puyo cell={axis} size="100%" />
          </span>
        {/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .place {
    display: grid;
    grid-area: board;
    place-items: center;
    container-type: size;
  }
  .cabinet {
    --aspect: var(--used);
    --beside: 0px;
    --width: min(100cqw - var(--beside), 100cqh * var(--aspect));
    display: flex;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--cabinet);
  }
  .cabinet:has(.pairs) {
    --beside: 50px;
  }
  .window {
    position: relative;
    display: grid;
    align-content: end;
    width: var(--width);
    height: calc(var(--width) / var(--aspect));
    overflow: clip;
  }
  .window :global(.unseen) {
    top: 0;
  }
  .pairs {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 8px;
    width: var(--beside);
    padding: 8px 6px 0 0;
    font-size: 12px;
    text-transform: uppercase;
  }
  span {
    display: grid;
    width: 70%;
  }
  span + span {
    width: 52%;
  }
  @media (max-width: 999px), (max-height: 599px) {
    .cropped .window {
      mask: linear-gradient(transparent 2%, #000 7%);
    }
    .cropped :global(.call) {
      translate: 0 calc((9.5 - var(--rows)) * 100px);
    }
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    .cabinet {
      --aspect: var(--whole);
    }
    .cabinet:has(.pairs) {
      --beside: 72px;
    }
  }
</style>

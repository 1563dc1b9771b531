<script lang="ts">
  import type { Grid } from '$lib/engine/grid.ts';
  import { untilLoaded } from '$lib/platform/until-loaded.ts';
  import type { Target } from './references.ts';

  const { text, grid, onpoint }: { text: string; grid?: Grid; onpoint: (target?: Target) => void } = $props();
  const MAY_HOLD_MARKUP = /[*＊_[［「【]|https:|^\s*([-+]|\d+[.)])\s/im;
  const marked = $derived(MAY_HOLD_MARKUP.test(text));
</script>

{#snippet plain()}<p>{text}</p>{/snippet}

<div class="written" data-testid="note">
  {#if marked}
    {#await untilLoaded(() => import('./RichNote.svelte'))}
      {@render plain()}
    {:then { default: RichNote }}
      <RichNote {text} {grid} {onpoint} />
    {/await}
  {:else}
    {@render plain()}
  {/if}
</div>

<style>
  .written {
    display: grid;
    gap: 0.5em;
    line-height: 1.6;
    overflow-wrap: anywhere;
  }
  .written :global(p) {
    white-space: pre-line;
  }
</style>

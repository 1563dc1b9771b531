<script lang="ts">
  import Puyo from '$lib/board/Puyo.svelte';
  import { coloursOf, type Pair } from '$lib/engine/pair.ts';
  import { pairName } from './wording.ts';

  const { pair, size, upright }: { pair: Pair; size?: string; upright?: boolean } = $props();
</script>

<span class={{ upright }} role="img" aria-label={pairName(pair)}>
  {#each coloursOf(pair) as cell, half (half)}<Puyo {cell} {size} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: middle;
  }
  .upright {
    flex-direction: column-reverse;
  }
</style>

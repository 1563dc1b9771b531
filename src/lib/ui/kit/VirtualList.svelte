<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: readonly Item[];
    rowHeight: number;
    /** The index to keep in view. */
    follow?: number;
    label: string;
    row: Snippet<[Item, number]>;
  }
  const { items, rowHeight, follow, label, row }: Props = $props();

  const SPARE_ROWS = 3;
  let scroller: HTMLElement;
  let top = $state(0);
  let height = $state(0);

  const first = $derived(Math.max(0, Math.min(Math.floor(top / rowHeight), items.length - 1) - SPARE_ROWS));
  const shown = $derived(items.slice(first, first + Math.ceil(height / rowHeight) + 2 * SPARE_ROWS));

  $effect(() => {
    if (follow === undefined) return;
    // A row on either side, where there is room.
    const margin = Math.min(Math.max(0, (height - rowHeight) / 2), rowHeight);
    const lowest = (follow + 1) * rowHeight + margin - height;
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, lowest), follow * rowHeight - margin);
    top = scroller.scrollTop;
  });
</script>

<!-- Only the rows in view exist, so a list of any length costs the same. -->
<div
  class="scroller"
  bind:this={scroller}
  bind:clientHeight={height}
  onscroll={(event) => (top = event.currentTarget.scrollTop)}
>
  <ul class="plain" aria-label={label} style:height="{items.length * rowHeight}px">
    {#each shown as item, offset (first + offset)}
      <li style:top="{(first + offset) * rowHeight}px" style:height="{rowHeight}px">
        {@render row(item, first + offset)}
      </li>
    {/each}
  </ul>
</div>

<style>
  .scroller {
    flex: 1 1 var(--list-height, 160px);
    min-height: 80px;
    overflow-y: auto;
    contain: strict;
  }
  ul {
    position: relative;
  }
  li {
    position: absolute;
    width: 100%;
  }
</style>

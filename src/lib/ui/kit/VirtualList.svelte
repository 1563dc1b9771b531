<script lang="ts" generics="Item">
  import { untrack, type Snippet } from 'svelte';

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
  /** Where following last asked to scroll. */
  let wanted: { top: number } | undefined = $state.raw();

  const first = $derived(Math.max(0, Math.min(Math.floor(top / rowHeight), items.length - 1) - SPARE_ROWS));
  const shown = $derived(items.slice(first, first + Math.ceil(height / rowHeight) + 2 * SPARE_ROWS));

  // The rows are chosen before the list is scrolled to them, so that it is laid out once.
  $effect.pre(() => {
    if (follow === undefined) return;
    // A row on either side, where there is room.
    const margin = Math.min(Math.max(0, (height - rowHeight) / 2), rowHeight);
    const lowest = Math.min((follow + 1) * rowHeight + margin, items.length * rowHeight) - height;
    const from = untrack(() => top);
    const to = Math.max(0, Math.min(Math.max(from, lowest), follow * rowHeight - margin));
    if (to === from) return;
    top = to;
    wanted = { top: to };
  });
  $effect(() => {
    if (wanted) scroller.scrollTop = wanted.top;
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

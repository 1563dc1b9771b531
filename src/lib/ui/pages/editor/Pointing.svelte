<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    cells: number[];
    onpoint: (cells?: number[]) => void;
    title?: string;
    children: Snippet;
  }
  const { cells, onpoint, title, children }: Props = $props();
  const point = (): void => onpoint(cells);
  const leave = (): void => onpoint();
</script>

<!-- Words that light the puyos which they speak of. -->
<button
  class="quiet"
  {title}
  onpointerenter={point}
  onpointerleave={(event) => event.pointerType === 'mouse' && leave()}
  onclick={point}
  onfocus={point}
  onblur={leave}
>
  {@render children()}
</button>

<style>
  button {
    gap: 5px;
    min-width: 0;
    min-height: 28px;
    padding: 0 4px;
    text-align: left;
    cursor: help;
  }
</style>

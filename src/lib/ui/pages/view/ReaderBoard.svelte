<script lang="ts">
  import { gridOf } from '$lib/engine/grid.ts';
  import { pairsFrom } from '$lib/engine/supply.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import BoardFrame from './BoardFrame.svelte';
  import { rowsInUse } from '$lib/ui/parts/notes/rows-in-use.ts';
  import ShownBoard from './ShownBoard.svelte';

  const { reader }: { reader: Reader } = $props();
  const { chapter, replay, position } = $derived(reader);
  const { setup } = $derived(replay);
  const grid = $derived(gridOf(chapter.rules));
  const rows = $derived(rowsInUse(chapter, replay));
</script>

<BoardFrame
  {rows}
  {grid}
  pairs={setup.deal || setup.queue.length ? pairsFrom(setup, position.next, 2) : undefined}
>
  <ShownBoard of={reader} glow={reader.landed} />
</BoardFrame>

<script lang="ts">
  import { gridOf } from '$lib/engine/grid.ts';
  import { pairsFrom } from '$lib/engine/supply.ts';
  import { lettersOf } from '$lib/reading/letters.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import ChainBoard from '$lib/ui/parts/score/ChainBoard.svelte';
  import BoardFrame from './BoardFrame.svelte';
  import { rowsInUse } from '$lib/ui/parts/notes/rows-in-use.ts';

  const { reader }: { reader: Reader } = $props();
  const { chapter, replay, position, shown, player } = $derived(reader);
  const { setup } = $derived(replay);
  const grid = $derived(gridOf(chapter.rules));
  const rows = $derived(rowsInUse(chapter, replay));
  const letters = $derived(chapter.letters && lettersOf(setup));
  const marks = $derived(player.step ? {} : { ghosts: shown.ghosts, glow: reader.landed });
</script>

<BoardFrame
  {rows}
  {grid}
  pairs={setup.deal || setup.queue.length ? pairsFrom(setup, position.next, 2) : undefined}
>
  <ChainBoard
    {player}
    {grid}
    start={shown.beneath}
    end={shown.end}
    {marks}
    drawings={reader.marks}
    {letters}
  />
</BoardFrame>

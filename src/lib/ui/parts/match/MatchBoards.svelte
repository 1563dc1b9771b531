<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import { SEATS, type Seat } from '$lib/engine/seat.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import SideView from './SideView.svelte';
  import { sideNames } from './wording.ts';

  interface Props {
    playback: MatchPlayback;
    marks?: (seat: Seat) => Marks | undefined;
    /** Wraps a side's board, as a surface to paint on does. */
    surface?: Snippet<[seat: Seat, board: Snippet]>;
  }
  const { playback, marks, surface }: Props = $props();
  const names = $derived(sideNames(playback.chapter));
</script>

<!-- It fills the width that it is given. -->
<div class="boards night">
  {#each SEATS as seat (seat)}
    {#snippet wrapped(board: Snippet)}{@render surface?.(seat, board)}{/snippet}
    <SideView
      name={names[seat]}
      side={playback.match.sides[seat]}
      still
      marks={marks?.(seat)}
      surface={surface && wrapped}
    />
  {/each}
</div>

<style>
  .boards {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
</style>

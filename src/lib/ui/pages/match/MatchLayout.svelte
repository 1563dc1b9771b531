<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import type { Seat } from '$lib/engine/seat.ts';
  import type { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import MatchBoards from '$lib/ui/parts/match/MatchBoards.svelte';
  import Timeline from '$lib/ui/parts/match/Timeline.svelte';

  interface Props {
    open: OpenStudy;
    playback: MatchPlayback;
    marks?: (seat: Seat) => Marks | undefined;
    /** Wraps a side's board. Without it, a press on a field plays a move there. */
    surface?: Snippet<[seat: Seat, board: Snippet]>;
    /** A line or two under the timeline. */
    verdict: Snippet;
    panel: Snippet;
  }
  const { playback, marks, surface, verdict, panel }: Props = $props();
</script>

<div class="match">
  <div>
    <MatchBoards {playback} {marks} {surface} />
    <Timeline {playback} />
    {@render verdict()}
  </div>
  <div class="stack">{@render panel()}</div>
</div>

<style>
  .match {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(300px, 480px));
    justify-content: center;
    gap: 12px;
  }
</style>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { aspectOf } from '$lib/board/geometry.ts';
  import { lettering } from '$lib/board/lettering.svelte.ts';
  import { runFrames } from '$lib/platform/frame-loop.ts';
  import { lettersOf } from '$lib/reading/letters.ts';
  import { MatchClip } from '$lib/state/viewer/match-clip.ts';
  import { setupOf, type Chapter } from '$lib/study/study.ts';
  import type { Cursor } from '$lib/study/view.ts';
  import MatchBoards from '$lib/ui/parts/match/MatchBoards.svelte';
  import ClipFrame from './ClipFrame.svelte';

  const { chapter, cursor, asks }: { chapter: Chapter; cursor: Cursor; asks: boolean } = $props();
  const clip = untrack(() => new MatchClip(chapter, cursor, { runFrames }));
  const { playback } = clip;

  $effect(() => chapter.letters && lettering.wear(lettersOf(setupOf(chapter))));
  onDestroy(() => playback.pause());
</script>

<ClipFrame {asks} clip={playback.end ? clip : undefined}>
  <div class="both" style:--aspect={aspectOf(true)}>
    <MatchBoards {playback} marks={(seat) => ({ drawings: clip.marks[seat] })} />
  </div>
</ClipFrame>

<style>
  /* The fields take all the width, so NEXT and the clock between them are left out. */
  .both {
    --middle: 0px;
    width: min(100cqw, 2 * (100cqh - 24px) * var(--aspect));
  }
  .both :global(.boards > :not(.side)) {
    display: none;
  }
  @container (max-width: 279px) {
    .both :global(.score > :not(:first-child)) {
      display: none;
    }
  }
</style>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { runFrames } from '$lib/platform/frame-loop.ts';
  import { MatchReader } from '$lib/state/viewer/match-reader.svelte.ts';
  import { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import type { ViewedStudy } from '$lib/study/view.ts';
  import ReaderLayout from '../ReaderLayout.svelte';
  import { recall } from '../reading-memory.ts';
  import MatchChapter from './MatchChapter.svelte';

  const { viewed, hash }: { viewed: ViewedStudy; hash: string } = $props();
  const reader = untrack(
    () =>
      new Reader(viewed, recall(hash), (chapter, cursor) => new MatchReader(chapter, cursor, { runFrames }))
  );
  onDestroy(() => reader.match?.playback.pause());
</script>

<!-- A study with a match among its chapters. Only such a study fetches this folder. -->
<ReaderLayout {reader} {hash}>
  {#snippet matchChapter(match)}<MatchChapter {reader} {match} />{/snippet}
</ReaderLayout>

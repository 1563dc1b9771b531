<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { croppedAspect } from '$lib/board/geometry.ts';
  import { gridOf } from '$lib/engine/grid.ts';
  import { Clip } from '$lib/state/viewer/clip.svelte.ts';
  import type { Chapter } from '$lib/study/study.ts';
  import type { Cursor } from '$lib/study/view.ts';
  import { rowsInUse } from '$lib/ui/parts/notes/rows-in-use.ts';
  import ShownBoard from '../ShownBoard.svelte';
  import ClipFrame from './ClipFrame.svelte';

  const { chapter, cursor, asks }: { chapter: Chapter; cursor: Cursor; asks: boolean } = $props();
  const clip = untrack(() => new Clip(chapter, cursor));
  const grid = $derived(gridOf(chapter.rules));
  const rows = $derived(rowsInUse(chapter, clip.replay));

  onDestroy(() => clip.pause());
</script>

<ClipFrame {asks} clip={clip.plays ? clip : undefined}>
  <div
    class={['window', { cropped: rows < grid.rows }]}
    style:--aspect={croppedAspect(rows, grid)}
    style:--rows={rows}
  >
    <ShownBoard of={clip} />
  </div>
</ClipFrame>

<style>
  .window {
    --width: min(100cqw, 100cqh * var(--aspect));
    position: relative;
    display: grid;
    align-content: end;
    width: var(--width);
    height: calc(var(--width) / var(--aspect));
    overflow: clip;
  }
  .cropped {
    mask: linear-gradient(transparent 2%, #000 7%);
  }
  .cropped :global(.call) {
    translate: 0 calc((9.5 - var(--rows)) * 100px);
  }
</style>

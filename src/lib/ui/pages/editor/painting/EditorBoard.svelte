<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import { STANDARD_GRID } from '$lib/engine/grid.ts';
  import { lettersOf } from '$lib/reading/letters.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { setupOf } from '$lib/study/study.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import PaintSurface from '$lib/ui/parts/painting/PaintSurface.svelte';
  import type { Zoomer } from '$lib/ui/parts/painting/zoomer.svelte.ts';
  import ChainBoard from '$lib/ui/parts/score/ChainBoard.svelte';
  import { t } from '../text.ts';

  interface Props {
    editor: Editor;
    marks?: Marks;
    zoomer?: Zoomer;
    children?: Snippet;
  }
  const { editor, marks, zoomer, children }: Props = $props();
  const { grid, selection } = $derived(editor);
  const preview = $derived(selection?.preview);
  let surface: PaintSurface;
  let cursor: number | undefined = $state();
  const isLettered = $derived(editor.open.chapter.letters);
  const letters = $derived.by(() => {
    if (!isLettered) return undefined;
    if (!editor.finder || grid === STANDARD_GRID) return lettersOf(setupOf(editor.open.chapter));
    // A large field's letters wait for its chain, so that a stroke searches for nothing.
    const { searched: field, rules, picked, chain } = editor;
    return lettersOf({ field, rules, queue: [] }, picked ? undefined : chain);
  });

  export function focus(): void {
    surface.focus();
  }

  function mayPaint(): boolean {
    if (editor.showsField && !editor.player.spot?.field) return true;
    editor.player.go(0);
    notices.show({ text: t.backToPainted });
    return false;
  }
</script>

<PaintSurface
  bind:this={surface}
  painter={editor}
  {grid}
  {zoomer}
  {mayPaint}
  oncursor={(cell) => (cursor = cell)}
>
  <ChainBoard
    player={editor.player}
    {grid}
    zoom={zoomer?.zoom}
    start={preview ?? (selection ? editor.start : editor.beneath)}
    end={editor.end && (preview ?? editor.end)}
    marks={preview ? {} : { ...marks, cursor: selection?.block ? undefined : cursor }}
    drawings={preview ? [] : editor.drawings}
    {letters}
  >
    {@render children?.()}
    {#if selection}<Lazy load={() => import('./BlockOutline.svelte')} props={{ selection, grid }} />{/if}
  </ChainBoard>
</PaintSurface>

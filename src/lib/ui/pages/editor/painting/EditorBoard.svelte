<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import { lettersOf } from '$lib/reading/letters.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { setupOf } from '$lib/study/study.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import PaintSurface from '$lib/ui/parts/painting/PaintSurface.svelte';
  import ChainBoard from '$lib/ui/parts/score/ChainBoard.svelte';
  import { t } from '../text.ts';

  const { editor, marks, children }: { editor: Editor; marks?: Marks; children?: Snippet } = $props();
  let surface: PaintSurface;
  let cursor: number | undefined = $state();
  const letters = $derived(editor.open.chapter.letters && lettersOf(setupOf(editor.open.chapter)));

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

<PaintSurface bind:this={surface} painter={editor} {mayPaint} oncursor={(cell) => (cursor = cell)}>
  <ChainBoard
    player={editor.player}
    start={editor.beneath}
    end={editor.end}
    marks={{ ...marks, cursor }}
    drawings={editor.drawings}
    {letters}
    {children}
  />
</PaintSurface>

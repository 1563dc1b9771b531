<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import { rowsOfField } from '$lib/engine/field.ts';
  import type { Seat } from '$lib/engine/seat.ts';
  import type { MatchEditor } from '$lib/state/match/match-editor.svelte.ts';
  import { sideNames } from '$lib/ui/parts/match/wording.ts';
  import PaintSurface from '$lib/ui/parts/painting/PaintSurface.svelte';

  const { editor, seat, board }: { editor: MatchEditor; seat: Seat; board: Snippet } = $props();
  const painter = $derived(editor.painters[seat]);
  const name = $derived(sideNames(editor.open.chapter)[seat]);
  const turn = (): void => editor.turnTo(seat);
</script>

<div role="presentation" onpointerdowncapture={turn} onfocusin={turn}>
  <PaintSurface {painter} {name} oncursor={(cell) => (editor.cursors[seat] = cell)}>
    {#if painter.marking}
      {@render board()}
    {:else}
      <!-- As it was painted, before what floats has fallen. -->
      <Board
        field={painter.field}
        label="{name}: {rowsOfField(painter.field).join(' ')}"
        marks={editor.marks[seat]}
        headroom
      />
    {/if}
  </PaintSurface>
</div>

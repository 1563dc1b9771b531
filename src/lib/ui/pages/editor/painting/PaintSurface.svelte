<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pointedAt } from '$lib/board/geometry.ts';
  import type { Marks } from '$lib/board/marks.ts';
  import { columnOf, indexAt, isInField, rowOf, withCell, type Cell } from '$lib/engine/field.ts';
  import { runHotkey, type Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import { lettersOf } from '$lib/reading/letters.ts';
  import { deleteCell, insertCell } from '$lib/study/field-edits.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import { words } from '$lib/ui/app/text.ts';
  import ChainBoard from '$lib/ui/parts/score/ChainBoard.svelte';
  import { BRUSHES } from './brushes.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { setupOf } from '$lib/study/study.ts';
  import { t } from '../text.ts';

  const { editor, marks, children }: { editor: Editor; marks?: Marks; children?: Snippet } = $props();
  let surface: HTMLElement;
  let cursor = $state(0);
  let focused = $state(false);
  let stroke: { pointer: number; cell: Cell; column: number; row: number } | undefined;

  const letters = $derived(editor.open.chapter.letters && lettersOf(setupOf(editor.open.chapter)));

  export function focus(): void {
    surface.focus();
  }

  function paint(column: number, row: number): void {
    if (stroke && isInField(column, row))
      editor.setField(withCell(editor.field, indexAt(column, row), stroke.cell), stroke);
  }

  function onpointerdown(event: PointerEvent): void {
    const { column, row } = pointedAt(surface, event);
    if (!isInField(column, row) || event.button === 1 || !event.isPrimary) return;
    // Words that point at another field let go of it with the focus.
    const showsOther = editor.player.spot?.field;
    (document.activeElement as HTMLElement | null)?.blur();
    if (editor.marking) {
      cursor = indexAt(column, row);
      surface.setPointerCapture(event.pointerId);
      return editor.pen?.press(cursor, event.button === 2 || undefined);
    }
    if (showsOther || !editor.showsField) {
      editor.player.go(0);
      return notices.show({ text: t.backToPainted });
    }
    cursor = indexAt(column, row);
    const erases = event.button === 2;
    if (!erases && editor.tool !== 'paint') return editor.apply(cursor);
    stroke = { pointer: event.pointerId, cell: erases ? '.' : editor.brush, column, row };
    surface.setPointerCapture(event.pointerId);
    paint(column, row);
  }

  function onpointermove(event: PointerEvent): void {
    if (!event.isPrimary || !(stroke || editor.pen)) return;
    const to = pointedAt(surface, event);
    editor.pen?.moveTo(isInField(to.column, to.row) ? indexAt(to.column, to.row) : undefined);
    if (stroke?.pointer !== event.pointerId) return;
    const [across, up] = [to.column - stroke.column, to.row - stroke.row];
    // A fast drag jumps over cells.
    const steps = Math.max(Math.abs(across), Math.abs(up));
    for (let step = 1; step <= steps; step++)
      paint(
        Math.round(stroke.column + (across * step) / steps),
        Math.round(stroke.row + (up * step) / steps)
      );
    Object.assign(stroke, to);
  }

  const move = (across: number, up: number) => (): void => {
    const [column, row] = [columnOf(cursor) + across, rowOf(cursor) + up];
    if (isInField(column, row)) cursor = indexAt(column, row);
    editor.pen?.moveTo(cursor);
  };
  const useBrush = (cell: Cell) => (): void => {
    editor.pick(cell);
    editor.apply(cursor);
  };
  const cursorKeys: Hotkeys = {
    ArrowLeft: move(-1, 0),
    ArrowRight: move(1, 0),
    ArrowUp: move(0, 1),
    ArrowDown: move(0, -1),
    Escape: () => surface.blur()
  };
  const markKeys: Hotkeys = {
    ...cursorKeys,
    Enter: () => editor.pen?.tap(cursor),
    Delete: () => editor.pen?.tap(cursor, true),
    Backspace: () => editor.pen?.tap(cursor, true)
  };
  const paintKeys: Hotkeys = {
    ...cursorKeys,
    ...Object.fromEntries(BRUSHES.map(([cell, key]) => [key, useBrush(cell)])),
    Enter: () => editor.apply(cursor),
    Insert: () => editor.setField(insertCell(editor.field, cursor, editor.brush)),
    Delete: () => editor.setField(deleteCell(editor.field, cursor)),
    Backspace: () => editor.setField(withCell(editor.field, cursor, '.'))
  };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={surface}
  role="application"
  aria-label={editor.marking ? t.markSurface : t.surface}
  tabindex="0"
  {onpointerdown}
  {onpointermove}
  onpointerup={() => editor.pen?.lift()}
  onpointercancel={() => editor.pen?.cancel()}
  onlostpointercapture={() => (stroke = undefined)}
  onmousedown={(event) => event.preventDefault()}
  oncontextmenu={(event) => event.preventDefault()}
  onkeydown={(event) => runHotkey(event, editor.marking ? markKeys : paintKeys)}
  onfocus={() => (focused = true)}
  onblur={() => {
    focused = false;
    editor.pen?.cancel();
  }}
>
  <ChainBoard
    player={editor.player}
    start={editor.beneath}
    end={editor.end}
    marks={{ ...marks, cursor: focused ? cursor : undefined }}
    drawings={editor.drawings}
    {letters}
    {children}
  />
  <p class="unseen" aria-live="polite">
    {#if focused}{words.cellAt(columnOf(cursor), rowOf(cursor))}: {words.cells[editor.field[cursor]]}{/if}
  </p>
</div>

<style>
  div {
    border-radius: var(--radius);
    cursor: crosshair;
    touch-action: none;
  }
</style>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pointedAt } from '$lib/board/geometry.ts';
  import { columnOf, indexAt, isInField, rowOf, withCell, type Cell } from '$lib/engine/field.ts';
  import { runHotkey, type Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import type { Painter } from '$lib/state/study/painter.ts';
  import { deleteCell, insertCell } from '$lib/study/field-edits.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { BRUSHES } from './brushes.ts';
  import { t } from './text.ts';

  interface Props {
    painter: Painter;
    /** Whose field it is, where there are two. */
    name?: string;
    /** Asked before a press paints. */
    mayPaint?: () => boolean;
    /** Hears which cell the keyboard is on, if any, so that the board can show it. */
    oncursor: (cell?: number) => void;
    /** The board. */
    children: Snippet;
  }
  const { painter, name, mayPaint = () => true, oncursor, children }: Props = $props();
  let surface: HTMLElement;
  let cursor = $state(0);
  let focused = $state(false);
  let stroke: { pointer: number; cell: Cell; column: number; row: number } | undefined;

  $effect(() => {
    oncursor(focused ? cursor : undefined);
    return oncursor;
  });

  export function focus(): void {
    surface.focus();
  }

  function paint(column: number, row: number): void {
    if (stroke && isInField(column, row))
      painter.setField(withCell(painter.field, indexAt(column, row), stroke.cell), stroke);
  }

  function onpointerdown(event: PointerEvent): void {
    const { column, row } = pointedAt(surface, event);
    if (!isInField(column, row) || event.button === 1 || !event.isPrimary) return;
    // Asked first, since words that point at another field let go of it with the focus.
    const isRefused = !painter.marking && !mayPaint();
    (document.activeElement as HTMLElement | null)?.blur();
    if (painter.marking) {
      cursor = indexAt(column, row);
      surface.setPointerCapture(event.pointerId);
      return painter.pen?.press(cursor, event.button === 2 || undefined);
    }
    if (isRefused) return;
    cursor = indexAt(column, row);
    const erases = event.button === 2;
    if (!erases && painter.tool !== 'paint') return painter.apply(cursor);
    stroke = { pointer: event.pointerId, cell: erases ? '.' : painter.brush, column, row };
    surface.setPointerCapture(event.pointerId);
    paint(column, row);
  }

  function onpointermove(event: PointerEvent): void {
    if (!event.isPrimary || !(stroke || painter.pen)) return;
    const to = pointedAt(surface, event);
    painter.pen?.moveTo(isInField(to.column, to.row) ? indexAt(to.column, to.row) : undefined);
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
    painter.pen?.moveTo(cursor);
  };
  const useBrush = (cell: Cell) => (): void => {
    painter.pick(cell);
    painter.apply(cursor);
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
    Enter: () => painter.pen?.tap(cursor),
    Delete: () => painter.pen?.tap(cursor, true),
    Backspace: () => painter.pen?.tap(cursor, true)
  };
  const paintKeys: Hotkeys = {
    ...cursorKeys,
    ...Object.fromEntries(BRUSHES.map(([cell, key]) => [key, useBrush(cell)])),
    Enter: () => painter.apply(cursor),
    Insert: () => painter.setField(insertCell(painter.field, cursor, painter.brush)),
    Delete: () => painter.setField(deleteCell(painter.field, cursor)),
    Backspace: () => painter.setField(withCell(painter.field, cursor, '.'))
  };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={surface}
  role="application"
  aria-label={(name ? `${name}: ` : '') + (painter.marking ? t.markSurface : t.surface)}
  tabindex="0"
  {onpointerdown}
  {onpointermove}
  onpointerup={() => painter.pen?.lift()}
  onpointercancel={() => painter.pen?.cancel()}
  onlostpointercapture={() => (stroke = undefined)}
  onmousedown={(event) => event.preventDefault()}
  oncontextmenu={(event) => event.preventDefault()}
  onkeydown={(event) => runHotkey(event, painter.marking ? markKeys : paintKeys)}
  onfocus={() => (focused = true)}
  onblur={() => {
    focused = false;
    painter.pen?.cancel();
  }}
>
  {@render children()}
  <p class="unseen" aria-live="polite">
    {#if focused}{words.cellAt(columnOf(cursor), rowOf(cursor))}: {words.cells[painter.field[cursor]]}{/if}
  </p>
</div>

<style>
  div {
    border-radius: var(--radius);
    cursor: crosshair;
    touch-action: none;
  }
</style>

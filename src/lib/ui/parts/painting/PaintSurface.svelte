<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pointedAt } from '$lib/board/geometry.ts';
  import { withCell, type Cell } from '$lib/engine/field.ts';
  import { STANDARD_GRID, type Grid } from '$lib/engine/grid.ts';
  import { runHotkey, type Hotkeys } from '$lib/platform/input/hotkeys.ts';
  import { takeSwipes } from '$lib/platform/input/swipes.ts';
  import type { Painter } from '$lib/state/study/painter.ts';
  import { deleteCell, insertCell } from '$lib/study/edits/field-edits.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { BRUSHES } from './brushes.ts';
  import { t } from './text.ts';
  import type { Zoomer } from './zoomer.svelte.ts';

  interface Props {
    painter: Painter;
    grid?: Grid;
    zoomer?: Zoomer;
    /** Whose field it is, where there are two. */
    name?: string;
    /** Asked before a press paints. */
    mayPaint?: () => boolean;
    /** Hears which cell the keyboard is on, if any, so that the board can show it. */
    oncursor: (cell?: number) => void;
    /** The board. */
    children: Snippet;
  }
  const {
    painter,
    grid = STANDARD_GRID,
    zoomer,
    name,
    mayPaint = () => true,
    oncursor,
    children
  }: Props = $props();
  const { columnOf, indexAt, isInField, rowOf } = $derived(grid);
  let surface: HTMLElement;
  /** It starts again on a field of another size. */
  let cursor = $derived(indexAt(1, 1));
  const square = $derived({ column: columnOf(cursor), row: rowOf(cursor) });
  let focused = $state(false);
  let stroke: { pointer: number; cell: Cell; column: number; row: number } | undefined;

  $effect(() => {
    oncursor(focused ? cursor : undefined);
    return oncursor;
  });

  export function focus(): void {
    surface.focus();
  }

  const isInSight = (column: number, row: number): boolean =>
    isInField(column, row) && (zoomer?.shows(column, row) ?? true);

  function paint(column: number, row: number): void {
    if (stroke && isInSight(column, row))
      painter.setField(withCell(painter.field, indexAt(column, row), stroke.cell), stroke);
  }

  function press(event: PointerEvent): void {
    const { column, row } = pointedAt(surface, event, grid);
    if (!isInField(column, row) || event.button === 1 || !event.isPrimary) return;
    // Asked first, since words that point at another field let go of it with the focus.
    const isRefused = !painter.marking && !mayPaint();
    (document.activeElement as HTMLElement | null)?.blur();
    if (painter.marking) {
      cursor = indexAt(column, row);
      return painter.pen?.press(cursor, event.button === 2 || undefined);
    }
    if (isRefused) return;
    cursor = indexAt(column, row);
    const erases = event.button === 2;
    if (!erases && painter.selection) return painter.selection.press(square, event.ctrlKey || event.altKey);
    if (!erases && painter.tool !== 'paint') return painter.apply(cursor);
    stroke = { pointer: event.pointerId, cell: erases ? '.' : painter.brush, column, row };
    paint(column, row);
  }

  function drag(event: PointerEvent): void {
    if (!event.isPrimary || !(stroke || painter.pen || painter.selection)) return;
    const to = pointedAt(surface, event, grid);
    painter.selection?.moveTo(to);
    painter.pen?.moveTo(isInSight(to.column, to.row) ? indexAt(to.column, to.row) : undefined);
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

  function onpointer(event: PointerEvent): void {
    if (event.type === 'pointerdown') surface.setPointerCapture(event.pointerId);
    for (const passed of zoomer?.sift(event, surface) ?? [event]) {
      if (passed.type === 'pointerdown') press(passed);
      else if (passed.type === 'pointermove') drag(passed);
      else {
        const held = painter.pen ?? painter.selection;
        if (passed.type === 'pointerup') held?.lift();
        else held?.cancel();
        stroke = undefined;
      }
    }
  }

  const showCursor = (): void => zoomer?.reveal(square.column, square.row);

  function onkeydown(event: KeyboardEvent): void {
    runHotkey(event, painter.marking ? markKeys : paintKeys);
    // These keys pan, or move a block.
    if (event.defaultPrevented && !event.ctrlKey && !event.metaKey && !painter.selection?.block) showCursor();
  }

  const move = (across: number, up: number) => (): void => {
    const [column, row] = [square.column + across, square.row + up];
    if (isInField(column, row)) cursor = indexAt(column, row);
    painter.pen?.moveTo(cursor);
    painter.selection?.moveTo(square);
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
    Enter: () => (painter.selection ? painter.selection.tap(square) : painter.apply(cursor)),
    Insert: () => painter.setField(insertCell(painter.field, cursor, painter.brush, grid)),
    Delete: () => painter.setField(deleteCell(painter.field, cursor, grid)),
    Backspace: () => painter.setField(withCell(painter.field, cursor, '.'))
  };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={surface}
  role="application"
  aria-label={(name ? `${name}: ` : '') + (painter.marking ? t.markSurface : t.surface)}
  tabindex="0"
  {@attach takeSwipes()}
  onpointerdown={onpointer}
  onpointermove={onpointer}
  onpointerup={onpointer}
  onpointercancel={onpointer}
  onwheel={(event) => zoomer?.wheel(event, surface)}
  onlostpointercapture={() => (stroke = undefined)}
  onmousedown={(event) => event.preventDefault()}
  oncontextmenu={(event) => event.preventDefault()}
  {onkeydown}
  onfocus={() => {
    focused = true;
    showCursor();
  }}
  onblur={() => {
    focused = false;
    painter.pen?.cancel();
  }}
>
  {@render children()}
  <p class="unseen" aria-live="polite">
    {#if focused}{words.cellAt(square.column, square.row)}: {words.cells[painter.field[cursor]]}{/if}
  </p>
</div>

<style>
  div {
    border-radius: var(--radius);
    cursor: crosshair;
    touch-action: none;
  }
</style>

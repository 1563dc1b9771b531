<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import { topOfPile } from '$lib/board/crop.ts';
  import { croppedAspect, moveTo, pointedAt, wellInset } from '$lib/board/geometry.ts';
  import { COLUMNS, ROWS, columnOf, indexAt, isInField, rowOf, type Field } from '$lib/engine/field.ts';
  import { runHotkey } from '$lib/platform/input/hotkeys.ts';
  import { takeSwipes } from '$lib/platform/input/swipes.ts';
  import type { PickedShape } from '$lib/training/forms/own-form.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { paintOf, signsOf } from './letters.ts';
  import { t } from './text.ts';

  let {
    field,
    shape,
    picked = $bindable()
  }: { field: Field; shape: PickedShape; picked: number[] } = $props();

  const FEWEST_ROWS = 5;
  const rows = $derived(Math.min(ROWS, Math.max(FEWEST_ROWS, topOfPile(field) + 1)));
  const puyos = $derived([...field.keys()].filter((cell) => field[cell] !== '.'));
  const signs = $derived(signsOf(shape));
  const marks = $derived(
    shape.ok
      ? { lit: picked, ghosts: [{ index: shape.trigger, cell: shape.fired[shape.trigger] }] }
      : { lit: picked, outline: shape.cells }
  );
  const buttons: HTMLElement[] = [];
  let cursor = $derived(puyos[0]);
  /** A drag does to every puyo what it did to the first. */
  let stroke: { picks?: boolean } | undefined;

  function pick(cell: number, picks: boolean): void {
    if (picked.includes(cell) !== picks)
      picked = picks ? [...picked, cell] : picked.filter((other) => other !== cell);
  }

  function drag(event: PointerEvent & { currentTarget: Element }): void {
    const { column, row } = pointedAt(event.currentTarget, event);
    const cell = indexAt(column, row);
    if (stroke && event.isPrimary && isInField(column, row) && puyos.includes(cell))
      pick(cell, (stroke.picks ??= !picked.includes(cell)));
  }

  function press(event: PointerEvent & { currentTarget: Element }): void {
    if (event.button || !event.isPrimary) return;
    stroke = {};
    event.currentTarget.setPointerCapture(event.pointerId);
    drag(event);
  }

  /** Sideways it goes to the next column that has a puyo, and no higher than its top. */
  const across = (way: number) => (): void => {
    const reached = puyos.filter(
      (cell) => way * (columnOf(cell) - columnOf(cursor)) > 0 && rowOf(cell) <= rowOf(cursor)
    );
    const [nearest] = reached.sort((a, b) => way * (columnOf(a) - columnOf(b)) || b - a);
    buttons[nearest]?.focus();
  };
  const keys = {
    ArrowLeft: across(-1),
    ArrowRight: across(1),
    ArrowUp: () => buttons[cursor + COLUMNS]?.focus(),
    ArrowDown: () => buttons[cursor - COLUMNS]?.focus()
  };
</script>

<div class="crop night" style:--aspect={croppedAspect(rows)}>
  <div
    class="surface"
    role="group"
    aria-label={t.picker}
    {@attach takeSwipes()}
    onpointerdown={press}
    onpointermove={drag}
    onlostpointercapture={() => (stroke = undefined)}
  >
    <Board {field} label={words.field} {marks}>
      {#each signs as [cell, sign] (cell)}
        <g transform={moveTo(cell)} class={{ any: !paintOf(shape, cell), added: !picked.includes(cell) }}>
          <circle r="38" fill={paintOf(shape, cell) ?? 'var(--cabinet)'} /><text>{sign}</text>
        </g>
      {/each}
    </Board>
    <div class="cells" style={wellInset(0)}>
      {#each puyos as cell (cell)}
        <!-- A pointer's press has been taken by then. Keys and screen readers click with no count. -->
        <button
          bind:this={buttons[cell]}
          style:grid-area="{ROWS + 1 - rowOf(cell)} / {columnOf(cell)}"
          tabindex={cell === cursor ? 0 : -1}
          aria-label="{words.cellAt(columnOf(cell), rowOf(cell))}: {words.cells[field[cell]]} {signs.get(
            cell
          ) ?? ''}"
          aria-pressed={picked.includes(cell)}
          onfocus={() => (cursor = cell)}
          onkeydown={(event) => runHotkey(event, keys)}
          onclick={({ detail }) => detail || pick(cell, !picked.includes(cell))}
        ></button>
      {/each}
    </div>
  </div>
</div>

<style>
  .crop {
    display: grid;
    align-content: end;
    width: min(var(--widest), var(--tallest) * var(--aspect));
    aspect-ratio: var(--aspect);
    overflow: clip;
    contain: size;
    border-radius: 10px;
  }
  .surface {
    position: relative;
    touch-action: none;
  }
  .surface :global(.halo) {
    display: none;
  }
  text {
    fill: #17122e;
    font-size: 66px;
    font-weight: 900;
    dominant-baseline: central;
  }
  .added:not(.any) circle {
    stroke: #fff;
    stroke-dasharray: 14 10;
    stroke-width: 8;
  }
  .any text {
    fill: #fff;
  }
  .cells {
    position: absolute;
    display: grid;
    grid-template: repeat(13, 1fr) / repeat(6, 1fr);
    aspect-ratio: 6 / 13;
  }
  .cells button {
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    box-shadow: none;
    outline-color: #fff;
    outline-offset: -2px;
    touch-action: none;
  }
  @media (hover: hover) {
    .cells button:hover {
      background: #fff3;
    }
  }
</style>

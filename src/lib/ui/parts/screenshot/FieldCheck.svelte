<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import Board from '$lib/board/Board.svelte';
  import { CELL, WIDTH, pointedAt, viewBoxOf } from '$lib/board/geometry.ts';
  import {
    VISIBLE_ROWS,
    columnOf,
    indexAt,
    isInField,
    rowOf,
    rowsOfField,
    type Cell
  } from '$lib/engine/field.ts';
  import { isTextEntry } from '$lib/platform/input/hotkeys.ts';
  import type { Corrections } from '$lib/state/study/corrections.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import CheckLayout from '../framing/CheckLayout.svelte';
  import type { Shown } from '../framing/frames.ts';
  import { BRUSHES } from '../painting/brushes.ts';
  import Palette from '../painting/Palette.svelte';
  import PairsCheck from './PairsCheck.svelte';
  import { t } from './text.ts';

  interface Props {
    picture: Shown;
    corrections: Corrections;
    /** About the other field's pairs. */
    warning?: string;
  }
  const { picture, corrections, warning }: Props = $props();
  const { field, doubtful, offer, found } = $derived(corrections);
  let kind: Cell = $state('R');
  let cursor: number | undefined = $state();
  let surface: HTMLElement;

  /** The picture, laid so that its cells are level with the board's. */
  const placing = $derived.by(() => {
    const { x, y, width, height } = found.frame;
    return `translate(0 ${CELL}) scale(${WIDTH / width} ${(VISIBLE_ROWS * CELL) / height}) translate(${-x} ${-y})`;
  });

  /** Not on a press, which may be the start of a scroll. */
  function onclick(event: MouseEvent): void {
    const { column, row } = pointedAt(surface, event);
    if (isInField(column, row)) corrections.correct(indexAt(column, row), kind);
  }

  function onkeydown(event: KeyboardEvent): void {
    const at = cursor ?? doubtful[0] ?? 0;
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (!way && event.key !== 'Enter') return;
    event.preventDefault();
    if (cursor === undefined) return void (cursor = at);
    if (!way) return corrections.correct(at, kind);
    const [column, row] = [columnOf(at) + way[0], rowOf(at) + way[1]];
    if (isInField(column, row)) cursor = indexAt(column, row);
  }

  /** The page's own keys rest while a dialog is open. */
  function onhotkey(event: KeyboardEvent): void {
    const isCovered = [...document.querySelectorAll('dialog[open]')].at(-1) !== surface.closest('dialog');
    if (isCovered || isTextEntry(event.target)) return;
    const key = event.key.toLowerCase();
    if (!event.ctrlKey && !event.metaKey) kind = BRUSHES.find((brush) => brush[1] === key)?.[0] ?? kind;
    else if (key === 'z' && !event.shiftKey) {
      event.preventDefault();
      corrections.undo();
    }
  }
</script>

<svelte:window onkeydown={onhotkey} />
<div class="field-check">
  <CheckLayout>
    {#snippet pair()}
      <svg role="img" aria-label={t.picture} viewBox={viewBoxOf()}>
        <image href={picture.url} width={picture.width} height={picture.height} transform={placing} />
      </svg>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
      <div bind:this={surface} role="application" aria-label={t.result} tabindex="0" {onclick} {onkeydown}>
        <Board
          {field}
          label="{words.field}: {rowsOfField(field).join(' ')}"
          marks={{ glow: doubtful, cursor }}
        />
        <p class="unseen" aria-live="polite">
          {#if cursor !== undefined}{words.cellAt(columnOf(cursor), rowOf(cursor))}: {words.cells[
              field[cursor]
            ]}{/if}
        </p>
      </div>
    {/snippet}
    <Palette inRow painter={{ brush: kind, pick: (cell) => (kind = cell) }} />
    <div class="setting">
      {#if offer}
        <button onclick={() => corrections.correctAllAlike()}>
          {t.allAlike(offer.cells.length, words.cells[offer.from], words.cells[offer.to])}
        </button>
      {:else}
        <p class="muted" role="status">{doubtful.length ? t.doubtful(doubtful.length) : ''} {t.help}</p>
      {/if}
      <IconButton
        icon={Undo}
        label={words.undo}
        disabled={!corrections.canUndo}
        onclick={() => corrections.undo()}
      />
    </div>
    <PairsCheck {corrections} {warning} />
  </CheckLayout>
</div>

<style>
  .field-check {
    --pair: min(100%, max(180px, 100dvh - 410px));
  }
  svg {
    border-radius: 8px;
    background: var(--well);
  }
  [role='application'] {
    cursor: crosshair;
  }
  @media (min-width: 560px) {
    .field-check {
      --pair: min(58%, max(180px, 100dvh - 220px));
    }
  }
  @media (min-height: 560px) {
    :global(main dialog):has(.field-check) {
      width: 820px;
    }
  }
  .setting > :global(.icon) {
    flex: none;
  }
</style>
